import { Form, useSearchParams, useSubmit, useTranslation, type Page as Rows } from '@rigshop/shell-api';
import { Select, TextField, type Labels } from '@rigshop/ui/fields';
import { Page } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { useAddressField } from '@rigshop/ui/use-address-field';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import styles from './list-page.module.css';
import { ReadState } from './read-state';
import { useRows, type RowsCall } from './use-rows';

const PAGE_SIZE = 25;

interface FilterProps {
  name: string;
  label: string;
  /** The label of the empty value. */
  any: string;
  options: Labels;
}

/** A filter that is a parameter of the address. */
export function AddressFilter({ name, label, any, options }: FilterProps): ReactNode {
  const [address] = useSearchParams();
  const submit = useSubmit();
  return (
    <Select
      label={label}
      name={name}
      value={address.get(name) ?? ''}
      onChange={({ target }) => void submit(target.form)}
      options={options}
    >
      <option value="">{any}</option>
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

interface ListProps<Row> extends Pick<ComponentProps<typeof ReadState>, 'meanings'> {
  title: string;
  toCall: (query: string) => RowsCall<Row>;
  /** The parameters of the address that the call takes, which `controls` set. */
  filters: string[];

  intro?: ReactNode;
  controls: ReactNode;
  action?: ReactNode;
  above?: (page: Rows<Row>) => ReactNode;
  below?: (page: Rows<Row>) => ReactNode;
  /** On a phone the last stands beside the first. Without them, the rows are cards and not a table. */
  columns?: string[];
  /** A phone leaves out the third column. */
  brief?: boolean;
  row: (row: Row, at: number, page: Row[]) => ReactNode;
  empty: ReactNode;
  /** Below the pager. */
  footer?: ReactNode;
}

export function ListPage<Row>({
  title,
  toCall,
  filters,
  intro,
  controls,
  action,
  above,
  below,
  columns,
  brief,
  row,
  empty,
  footer,
  meanings,
}: ListProps<Row>): ReactNode {
  const query = useRows(toCall(listQuery(useSearchParams()[0], PAGE_SIZE, filters)), {
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  const { data } = query;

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
      <ReadState query={query} meanings={meanings} />
      {/* What is selected or counted must belong to the filters that are shown. */}
      <div className={styles.found} inert={query.isPlaceholderData}>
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
      </div>
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
      {footer}
    </Page>
  );
}
