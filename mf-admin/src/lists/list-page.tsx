import { Form, getPage, useLanguage, useSearchParams, useSubmit } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Select } from '@rigshop/ui/fields';
import { Page } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './list-page.module.css';

const PAGE_SIZE = 25;

/** A filter that is a parameter of the address. The option with an empty value means 'any'. */
export function AddressFilter({
  name,
  label,
  options,
}: {
  name: string;
  label: string;
  options: [value: string, label: string][];
}): ReactNode {
  const [address] = useSearchParams();
  const submit = useSubmit();
  return (
    <Select
      label={label}
      name={name}
      value={address.get(name) ?? ''}
      onChange={({ target }) => void submit(target.form)}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </Select>
  );
}

interface ListProps<Row> {
  title: string;
  path: string;
  /** The parameters of the address that the call takes, which `controls` set. */
  filters: string[];
  controls: ReactNode;
  action?: ReactNode;
  /** On a phone the last stands beside the first. */
  columns: string[];
  /** A phone leaves out the third column. */
  brief?: boolean;
  row: (row: Row) => ReactNode;
  empty: ReactNode;
}

export function ListPage<Row>({
  title,
  path,
  filters,
  controls,
  action,
  columns,
  brief,
  row,
  empty,
}: ListProps<Row>): ReactNode {
  const query = listQuery(useSearchParams()[0], PAGE_SIZE, filters);
  const { data, error, refetch } = useQuery({
    queryKey: ['list', path, query, useLanguage()],
    queryFn: () => getPage<Row>(`${path}?${query}`),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });

  return (
    <Page title={title} size="dense">
      <div className={styles.tools}>
        <Form className={styles.filters}>{controls}</Form>
        {action}
      </div>
      <Failure error={error} onRetry={refetch} />
      {!data && !error && <Loading />}
      {data?.rows.length === 0 && empty}
      {!!data?.rows.length && (
        <table className={styles.table} data-brief={brief}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{data.rows.map(row)}</tbody>
        </table>
      )}
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
    </Page>
  );
}
