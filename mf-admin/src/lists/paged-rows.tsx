import { useSearchParams } from '@rigshop/shell-api';
import type { Call } from '@rigshop/shell-api/client';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { usePage } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ReadState } from './read-state';
import styles from './rows.module.css';

const PAGE_SIZE = 25;

interface PagedRowsProps<Row> {
  toCall: (query: string) => Call<Row[]>;
  everyMs?: number;
  /** Shown when there are rows. */
  above?: ReactNode;
  row: (row: Row) => ReactNode;
  empty?: ReactNode;
}

/** A list inside a panel, at the page that the address names. */
export function PagedRows<Row>({ toCall, everyMs, above, row, empty }: PagedRowsProps<Row>): ReactNode {
  const query = usePage(toCall(listQuery(useSearchParams()[0], PAGE_SIZE, [])), {
    placeholderData: keepPreviousData,
    refetchInterval: everyMs,
  });
  const { rows, total = 0 } = query.data ?? {};
  return (
    <>
      <ReadState query={query} />
      {rows && (rows.length > 0 ? above : empty)}
      {!!rows?.length && <ul className={styles.rows}>{rows.map(row)}</ul>}
      <Pager total={total} pageSize={PAGE_SIZE} />
    </>
  );
}
