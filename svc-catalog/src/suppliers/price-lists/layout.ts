import type { PriceListOptions } from '@rigshop/contracts/catalog';
import { values, type Sql } from '@rigshop/service-kit/database';
import type { KnownColumn } from './list-columns';
import type { Habits } from './objections';

/** How a supplier's last full list was read, with what the owner said about it. */
export interface Layout extends Pick<PriceListOptions, 'sheet' | 'vat' | 'thousands'> {
  columns: KnownColumn[];
  habits: Habits;
}

export async function readLayout(sql: Sql, supplierId: number): Promise<Layout | undefined> {
  const [layout] = await values<Layout | null>(sql, 'SELECT layout FROM price_lists WHERE supplier_id = $1', [
    supplierId,
  ]);
  return layout ?? undefined;
}

/** A list that has applied ends a failure, and the next is due a whole period later. */
export async function recordApplied(sql: Sql, supplierId: number, layout: Layout): Promise<void> {
  await sql.query(
    `INSERT INTO price_lists (supplier_id, layout, applied_at) VALUES ($1, $2, now())
     ON CONFLICT (supplier_id) DO UPDATE SET layout = $2, applied_at = now(), failure = NULL, failed_at = NULL,
       due_at = now() + make_interval(hours => price_lists.every_hours)`,
    [supplierId, JSON.stringify(layout)],
  );
}
