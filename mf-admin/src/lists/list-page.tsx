import {
  Form,
  getPage,
  useLanguage,
  useSearchParams,
  useSubmit,
  useTranslation,
  type Page as Rows,
} from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Select, TextField } from '@rigshop/ui/fields';
import { Page } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { useAddressField } from '@rigshop/ui/use-address-field';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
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

export function AddressDay({ name, label }: { name: string; label: string }): ReactNode {
  const submit = useSubmit();
  return (
    <TextField
      type="date"
      label={label}
      {...useAddressField(name)}
      // A year that is half typed is already a date.
      onChange={({ target }) => (target.value === '' || target.value >= '2000') && void submit(target.form)}
    />
  );
}

/** Filters that are seldom needed. They start open when the address has one of their `names`. */
export function MoreFilters({ names, children }: { names: string[]; children: ReactNode }): ReactNode {
  const { t } = useTranslation('admin');
  const [address] = useSearchParams();
  const [startsOpen] = useState(() => names.some((name) => address.get(name)));
  return (
    <details className={styles.more} open={startsOpen}>
      <summary>{t('orders.moreFilters')}</summary>
      <div>{children}</div>
    </details>
  );
}

interface ListProps<Row> {
  title: string;
  path: string;
  /** The parameters of the address that the call takes, which `controls` set. */
  filters: string[];
  /** Parameters of the call that are not in the address. */
  fixed?: Record<string, string>;
  intro?: ReactNode;
  controls: ReactNode;
  action?: ReactNode;
  above?: (page: Rows<Row>) => ReactNode;
  below?: (page: Rows<Row>) => ReactNode;
  /** On a phone the last stands beside the first. Without them, the rows are cards and not a table. */
  columns?: string[];
  /** A phone leaves out the third column. */
  brief?: boolean;
  row: (row: Row) => ReactNode;
  empty: ReactNode;
}

export function ListPage<Row>({
  title,
  path,
  filters,
  fixed,
  intro,
  controls,
  action,
  above,
  below,
  columns,
  brief,
  row,
  empty,
}: ListProps<Row>): ReactNode {
  const chosen = listQuery(useSearchParams()[0], PAGE_SIZE, filters);
  const query = fixed ? `${chosen}&${new URLSearchParams(fixed).toString()}` : chosen;
  const { data, error, refetch } = useQuery({
    queryKey: ['list', path, query, useLanguage()],
    queryFn: () => getPage<Row>(`${path}?${query}`),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });

  return (
    <Page title={title} size="dense">
      {intro}
      <div className={styles.tools}>
        <Form className={styles.filters}>
          {controls}
          {/* Enter sends a form of several fields only when it has a button. */}
          <input type="submit" hidden />
        </Form>
        {action}
      </div>
      <Failure error={error} onRetry={refetch} />
      {!data && !error && <Loading />}
      {data && above?.(data)}
      {data?.rows.length === 0 && empty}
      {!columns && data?.rows.map(row)}
      {columns && !!data?.rows.length && (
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
      {data && below?.(data)}
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
    </Page>
  );
}
