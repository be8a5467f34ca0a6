import type { Bani } from '@rigshop/money';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { raiseVersion } from '../catalogue-version';
import { valueMovements, type Pricing } from '../costs/value-log';
import { changedStock, type Reason } from './movements';

export interface StockLine {
  productId: number;
  /** To the free units. */
  change: number;
  /** Of all the units that arrive, net of VAT. Without it they come in at the average. */
  cost?: Bani;
  /** The movement that brought these units in, at whose cost they leave. */
  undoes?: number;
}

/**
 * Moves goods on or off the shelf, all lines or none, and gives each line's movement. A product whose stock is not
 * tracked stays so, and only learns its cost.
 */
export async function moveStock(
  sql: Sql,
  lines: StockLine[],
  { cause, staffEmail, note = '' }: Reason,
): Promise<number[]> {
  const products = await rows<{ id: number; stock: number | null }>(
    sql,
    'SELECT id, stock FROM products WHERE id = ANY ($1) ORDER BY id FOR NO KEY UPDATE',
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
