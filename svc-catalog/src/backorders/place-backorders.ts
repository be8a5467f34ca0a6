import type { BackorderKind } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { addWorkingDays, dayOf, type Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { lockProducts } from '../products/save-products';
import { announceAwaited } from './announce';
import { showSupplierStock, type Source } from './supplier-stock';

const dueIn = (days: number | null): Day | null =>
  days === null ? null : addWorkingDays(dayOf(new Date()), days);

/** The caller holds the products' locks, here and below. */
export async function placeBackorders(
  sql: Sql,
  holdId: string,
  sources: Source[],
  kind: BackorderKind,
): Promise<void> {
  await sql.query(
    `INSERT INTO backorders (hold_id, kind, is_firm, product_id, supplier_id, awaited, days, due_on)
     SELECT $1, $2, $2 = 'repair', * FROM json_to_recordset($3)
       AS source ("productId" int, "supplierId" int, units int, days int, "dueOn" date)
     ON CONFLICT (hold_id, product_id) DO UPDATE SET (awaited, supplier_id, days, due_on) =
       (backorders.awaited + excluded.awaited, excluded.supplier_id, excluded.days, excluded.due_on)`,
    [holdId, kind, JSON.stringify(sources.map((source) => ({ ...source, dueOn: dueIn(source.days) })))],
  );
  await showSupplierStock(
    sql,
    sources.map(({ productId }) => productId),
  );
}

/** What was awaited under one hold is awaited under another of the same order, which keeps its place in the queue. */
export async function moveBackorders(sql: Sql, from: string, to: string): Promise<void> {
  await sql.query(
    `WITH moved AS (DELETE FROM backorders WHERE hold_id = $1 RETURNING *)
     INSERT INTO backorders (hold_id, product_id, kind, supplier_id, days, awaited, arrived, is_firm, due_on, created_at)
     SELECT $2, product_id, kind, supplier_id, days, awaited, arrived, is_firm, due_on, created_at FROM moved
     ON CONFLICT (hold_id, product_id) DO UPDATE SET (awaited, arrived, supplier_id, days, due_on) = (
       backorders.awaited + excluded.awaited, backorders.arrived + excluded.arrived,
       excluded.supplier_id, excluded.days, excluded.due_on)`,
    [from, to],
  );
}

/** Waits for at most so many units of each product from now on. Gives how many fewer that is. */
export async function lowerBackorders(
  sql: Sql,
  holdId: string,
  most: (productId: number, awaited: number) => number,
): Promise<Map<number, number>> {
  const waiting = await rows<{ productId: number; awaited: number }>(
    sql,
    'SELECT product_id AS "productId", awaited FROM backorders WHERE hold_id = $1 AND awaited > 0',
    [holdId],
  );
  const cuts = waiting.map(
    ({ productId, awaited }) => [productId, awaited - Math.max(most(productId, awaited), 0)] as const,
  );
  const fewer = new Map(cuts.filter(([, units]) => units > 0));
  if (fewer.size === 0) return fewer;
  const ids = [...fewer.keys()];
  await sql.query(
    `UPDATE backorders SET awaited = awaited - units FROM unnest($2::int[], $3::int[]) AS cut (product, units)
     WHERE hold_id = $1 AND product_id = product`,
    [holdId, ids, [...fewer.values()]],
  );
  await announceAwaited(sql, holdId, ids);
  await showSupplierStock(sql, ids);
  return fewer;
}

/** Someone who pays at the counter is never asked for more than their word. */
function isFirm({ job, wasPaid, fulfilmentState, details, paymentTerms }: OrderSnapshot): boolean {
  const paysAtCounter = details.paymentMethod === 'cash' && details.deliveryMethod === 'pickup';
  return (
    !!job || wasPaid || !!paymentTerms || paysAtCounter || !['open', 'cancelled'].includes(fulfilmentState)
  );
}

/**
 * The promised days run from when the order is firm. Goods may have come before a new order was stored, so that is
 * told again what it waits for.
 */
export async function followWaitingOrder(sql: Sql, order: OrderSnapshot): Promise<void> {
  const { id, awaited = [], job } = order;
  if (awaited.length === 0) return;
  const ids = awaited.map(({ productId }) => productId);
  await lockProducts(sql, ids);
  const unconfirmed = await rows<{ id: number; days: number | null }>(
    sql,
    `SELECT id, days FROM backorders
     WHERE split_part(hold_id, '-', 1) = $1 AND product_id = ANY ($2) AND awaited > 0 AND NOT is_firm`,
    [id, ids],
  );
  const firmed = isFirm(order) ? unconfirmed : [];
  for (const row of firmed)
    await sql.query('UPDATE backorders SET is_firm = true, due_on = $2, kind = $3 WHERE id = $1', [
      row.id,
      dueIn(row.days),
      job ? 'repair' : 'order',
    ]);
  if (firmed.length > 0 || order.revision === 1) await announceAwaited(sql, id, ids);
}
