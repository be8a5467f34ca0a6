import { formatLei, type Bani } from '@rigshop/money';
import type { Db } from '@rigshop/service-kit/operations';

/** Holds of one family share their units, so a family counts as its largest. */
export async function stockAgainstHolds(db: Db): Promise<string[]> {
  const wrong = await db.query<Record<'id' | 'reserved' | 'sold' | 'held' | 'gone', number>>(
    `WITH needs AS (
       SELECT state, (line ->> 'id')::int AS id, max((line ->> 'quantity')::int - coalesce(restocked[at], 0)) AS units,
         max(coalesce(waiting[at], 0)) AS waiting
       FROM holds, jsonb_array_elements(lines) WITH ORDINALITY AS each (line, at)
       WHERE state <> 'released' AND line ->> 'type' = 'product'
       GROUP BY 1, 2, coalesce(family, holds.id))
     SELECT * FROM (
       SELECT id, reserved, sold, (coalesce(sum(CASE state WHEN 'held' THEN units ELSE waiting END), 0)
           - (SELECT coalesce(sum(awaited), 0) FROM backorders WHERE product_id = products.id AND awaited > 0))::int AS held,
         coalesce(sum(units - waiting) FILTER (WHERE state = 'consumed'), 0)::int AS gone
       FROM products LEFT JOIN needs USING (id) GROUP BY products.id) AS counted
     WHERE (reserved, sold) <> (held, gone)`,
  );
  const passedOver = await db.query<{ id: number }>(
    `SELECT DISTINCT products.id FROM backorders JOIN products ON products.id = product_id
     WHERE awaited > 0 AND stock IS DISTINCT FROM 0`,
  );
  return [
    ...wrong.map(
      ({ id, reserved, sold, held, gone }) =>
        `Product ${id} counts ${reserved} reserved and ${sold} sold, and its holds count ${held} and ${gone}`,
    ),
    ...passedOver.map(({ id }) => `Product ${id} has free units while an order waits for it`),
  ];
}

export async function stockAgainstItsLog(db: Db): Promise<string[]> {
  const wrong = await db.query<{ id: number; stock: number; logged: number }>(
    `SELECT products.id, coalesce(stock, 0) AS stock, coalesce(sum(stock_change), 0)::int AS logged
     FROM products LEFT JOIN stock_movements ON product_id = products.id
     GROUP BY products.id HAVING coalesce(stock, 0) <> coalesce(sum(stock_change), 0)`,
  );
  return wrong.map(
    ({ id, stock, logged }) => `Product ${id} has ${stock} free, and its movements add up to ${logged}`,
  );
}

export async function stockValueAgainstItsLog(db: Db): Promise<string[]> {
  const wrong = await db.query<
    Record<'id' | 'shelf' | 'valued' | 'units', number> & Record<'value' | 'logged', Bani>
  >(
    `SELECT * FROM (
       SELECT id, coalesce(stock + reserved, 0) AS shelf, coalesce(on_hand, 0) AS valued, coalesce(units, 0)::int AS units,
         coalesce(value, 0)::float8 AS value, coalesce(logged, 0)::float8 AS logged
       FROM products LEFT JOIN product_costs ON product_id = id
       LEFT JOIN (SELECT product_id AS id, sum(units) AS units, sum(value_change) AS logged FROM stock_values GROUP BY 1)
         AS log USING (id)) AS counted
     WHERE (shelf, shelf, value) <> (valued, units, logged) OR (shelf = 0 AND value <> 0)`,
  );
  return wrong.map(
    ({ id, shelf, valued, units, value, logged }) =>
      `Product ${id} has ${shelf} on the shelf and ${valued} valued at ${formatLei(value)}, and its movements add up to ${units} at ${formatLei(logged)}`,
  );
}
