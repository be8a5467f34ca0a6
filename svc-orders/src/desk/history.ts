import type { StaffMember } from '@rigshop/contracts/gateway';
import type { HistoryEntry } from '@rigshop/contracts/orders';
import type { Paging } from '@rigshop/contracts/wire';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import type { HistoryNote } from './describe-change';

export async function writeHistory(
  sql: Sql,
  orderId: string,
  notes: HistoryNote[],
  staff: StaffMember | null,
): Promise<void> {
  for (const { what, detail } of notes) {
    await sql.query('INSERT INTO order_history (order_id, what, detail, author) VALUES ($1, $2, $3, $4)', [
      orderId,
      what,
      detail,
      staff?.email ?? null,
    ]);
  }
}

/** Checkout writes no row: an order's own time stands for its placing, unless staff entered it. */
const ENTRIES = `(
  SELECT position, at, what, detail, author FROM order_history WHERE order_id = $1
  UNION ALL
  SELECT 0, created_at, 'placed', '', NULL FROM order_listings
  WHERE id = $1 AND NOT EXISTS (SELECT FROM order_history WHERE order_id = $1 AND what = 'placed')) AS entries`;

export async function readHistory(
  sql: Sql,
  orderId: string,
  { limit, offset }: Paging,
): Promise<Page<HistoryEntry>> {
  const [total] = await values<number>(sql, `SELECT count(*) FROM ${ENTRIES}`, [orderId]);
  if (!total) throw notFound('Order');
  const entries = await rows<Omit<HistoryEntry, 'at'> & { at: Date }>(
    sql,
    `SELECT * FROM ${ENTRIES} ORDER BY position DESC LIMIT $2 OFFSET $3`,
    [orderId, limit, offset],
  );
  return { rows: entries.map(withIsoTimes), total };
}
