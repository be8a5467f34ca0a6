import type { Bani } from '@rigshop/money';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { raiseVersion } from '../catalogue-version';
import { valueMovements, type Pricing } from '../costs/value-log';
import { lockProducts } from '../products/save-products';
import { lockUnits } from '../serials/units';
import { reclaimUnits, serveBackorders } from './backorders';
import { changedStock } from './movements';
import type { Reason } from './reason';

export interface StockLine {
  productId: number;
  /** To the free units. */
  change: number;
  /** Of all the units that arrive, net of VAT. Without it they come in at the average. */
  cost?: Bani;
  /** The movement that brought these units in, at whose cost they leave. */
  undoes?: number;
}

/** `moveStock`, with no regard for waiting orders. The caller holds the locks. */
export async function logStock(
  sql: Sql,
  lines: StockLine[],
  { cause, staffEmail, note = '' }: Reason,
): Promise<number[]> {
  const products = await rows<{ id: number; stock: number | null }>(
    sql,
    'SELECT id, stock FROM products WHERE id = ANY ($1)',
    [lines.map(({ productId }) => productId)],
  );
  const stocks = new Map(products.map(({ id, stock }) => [id, stock]));
  const afters = lines.map(({ productId: id, change }) => {
    const stock = stocks.get(id);
    if (stock === undefined) throw notFound('Product');
    stocks.set(id, stock === null ? null : changedStock({ id, stock }, change));
    return stocks.get(id);
  });
  const logged = await values<number>(
    sql,
    `WITH moved AS (
       UPDATE products SET stock = target.stock FROM unnest($4::int[], $5::int[]) AS target (id, stock)
       WHERE products.id = target.id)
     INSERT INTO stock_movements (product_id, cause, stock_change, stock_after, staff_email, note)
     SELECT id, $6, CASE WHEN after IS NULL THEN 0 ELSE change END, after, $7, $8
     FROM unnest($1::int[], $2::int[], $3::int[]) WITH ORDINALITY AS line (id, change, after, at) ORDER BY at RETURNING id`,
    [
      lines.map(({ productId }) => productId),
      lines.map(({ change }) => change),
      afters,
      [...stocks.keys()],
      [...stocks.values()],
      cause,
      staffEmail,
      note,
    ],
  );
  const pricingOf = ({ change, cost, undoes }: StockLine): Pricing =>
    cost === undefined || change <= 0 ? { undoes } : { stated: { units: change, cost } };
  await valueMovements(sql, logged, new Map(lines.map((line, at) => [logged[at] ?? 0, pricingOf(line)])));
  await raiseVersion(sql);
  return logged;
}

/** Reserved units may prove faulty, or never to have come. Their orders then wait for others. */
async function reclaimLacking(sql: Sql, lines: StockLine[]): Promise<void> {
  const lacking = await rows<{ id: number; units: number }>(
    sql,
    `SELECT id, -(stock + sum(change))::int AS units FROM unnest($1::int[], $2::int[]) AS line (id, change)
     JOIN products USING (id) GROUP BY id, stock HAVING stock + sum(change) < 0 ORDER BY id`,
    [lines.map(({ productId }) => productId), lines.map(({ change }) => change)],
  );
  for (const { id, units } of lacking) await reclaimUnits(sql, id, units);
}

/**
 * Moves goods on or off the shelf, all lines or none, and gives each line's movement. Waiting orders get what arrives.
 * A product whose stock is not tracked stays so, and only learns its cost.
 */
export async function moveStock(sql: Sql, lines: StockLine[], reason: Reason): Promise<number[]> {
  const ids = lines.map(({ productId }) => productId);
  await lockProducts(sql, ids);
  // Serials move with the goods, and their lock comes before that of the catalogue's version.
  await lockUnits(sql);
  await reclaimLacking(sql, lines);
  const logged = await logStock(sql, lines, reason);
  await serveBackorders(sql, ids);
  return logged;
}
