import { HAS_LEFT, type Check, type Finding } from './finding';

/** Holds of one family share their units, so a family counts as its largest. */
export const stockAgainstHolds: Check = async (cluster) => {
  const wrong = await cluster.query<{
    id: number;
    reserved: number;
    sold: number;
    held: number;
    gone: number;
  }>(
    'catalog',
    `WITH needs AS (
       SELECT state, (line ->> 'id')::int AS id, max((line ->> 'quantity')::int - coalesce(restocked[at], 0)) AS units
       FROM holds, jsonb_array_elements(lines) WITH ORDINALITY AS each (line, at)
       WHERE state <> 'released' AND line ->> 'type' = 'product'
       GROUP BY 1, 2, coalesce(family, holds.id))
     SELECT * FROM (
       SELECT id, reserved, sold, coalesce(sum(units) FILTER (WHERE state = 'held'), 0)::int AS held,
         coalesce(sum(units) FILTER (WHERE state = 'consumed'), 0)::int AS gone
       FROM products LEFT JOIN needs USING (id) GROUP BY id) AS counted
     WHERE (reserved, sold) <> (held, gone)`,
  );
  return wrong.map(({ id, reserved, sold, held, gone }) => ({
    text: `Product ${id} counts ${reserved} reserved and ${sold} sold, and its holds count ${held} and ${gone}`,
  }));
};

export const stockAgainstItsLog: Check = async (cluster) => {
  const wrong = await cluster.query<{ id: number; stock: number; logged: number }>(
    'catalog',
    `SELECT products.id, coalesce(stock, 0) AS stock, coalesce(sum(stock_change), 0)::int AS logged
     FROM products LEFT JOIN stock_movements ON product_id = products.id
     GROUP BY products.id HAVING coalesce(stock, 0) <> coalesce(sum(stock_change), 0)`,
  );
  return wrong.map(({ id, stock, logged }) => ({
    text: `Product ${id} has ${stock} free, and its movements add up to ${logged}`,
  }));
};

export const holdsAgainstOrders: Check = async (cluster) => {
  // Holds are read first: each belongs to a checkout that was written before it.
  const holds = await cluster.query<{ id: string; state: string }>('catalog', 'SELECT id, state FROM holds');
  const checkouts = await cluster.query<{
    id: string;
    underWay: boolean;
    holdId: string | null;
    hasGoods: boolean;
    due: string;
  }>(
    'orders',
    `SELECT id, stage IN ('placing', 'reholding') AS "underWay", hold_id AS "holdId",
       pricing -> 'lines' @> '[{"type": "product"}]' AS "hasGoods",
       CASE WHEN fulfilment_state = 'cancelled' THEN 'released' WHEN ${HAS_LEFT} THEN 'consumed' ELSE 'held' END AS due
     FROM checkouts LEFT JOIN orders USING (id)`,
  );
  const stateOf = new Map(holds.map(({ id, state }) => [id, state]));
  const checkoutOf = new Map(checkouts.map((checkout) => [checkout.id, checkout]));
  const finding = (orderId: string, text: string): Finding => ({
    text,
    awaits: { orderId, consumer: 'catalog' },
  });

  const wrong = checkouts
    .filter(({ holdId, hasGoods, due }) => hasGoods && stateOf.get(holdId ?? '') !== due)
    .map(({ id, holdId, due }) =>
      finding(id, `Order ${id}'s stock should be ${due}, and is ${stateOf.get(holdId ?? '') ?? 'not held'}`),
    );
  const stray = holds.flatMap(({ id, state }) => {
    const [orderId = ''] = id.split('-');
    const checkout = checkoutOf.get(orderId);
    const isNeeded = state !== 'held' || checkout?.underWay || checkout?.holdId === id;
    return isNeeded ? [] : [finding(orderId, `Hold ${id} keeps stock that no order needs`)];
  });
  return [...wrong, ...stray];
};
