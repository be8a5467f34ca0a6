import type { Cluster } from '../launcher/cluster';
import { copyRows, fillDatabase, PRODUCTS, type Copied } from './desk-data';
import type { Models } from './desk-models';

const CATEGORIES = 40;

const FIGURES = {
  net: 'm.net + n % 997',
  covered_net: 'CASE WHEN n % 25 > 0 THEN m.net + n % 997 ELSE 0 END',
  goods_cost: 'CASE WHEN n % 25 > 0 THEN m.net * 4 / 5 END',
  fees: 'n % 2500',
  margin: 'CASE WHEN n % 25 > 0 THEN m.net + n % 997 - m.net * 4 / 5 - n % 2500 END',
  unknown_lines: '(n % 25 = 0)::int',
};
const ITEM = `CASE WHEN item > 0 THEN 1 + (n * 31 + item * 997) % ${PRODUCTS} ELSE item END`;
const DAY = { day: "c.at AT TIME ZONE 'Europe/Bucharest'" };

/** One order in 25 has an unknown cost. */
const LINES: Copied = [
  'margin_lines',
  'order_id',
  { ...FIGURES, ...DAY, item: ITEM, category: `'category-' || (${ITEM}) % ${CATEGORIES}` },
];

const ORDERS_OF_LINES = `
  INSERT INTO margin_orders (order_id, day, net, covered_net, goods_cost, fees, margin, unknown_lines, fees_with_vat, warranty_cost)
  SELECT order_id, day, sum(net), sum(covered_net), sum(goods_cost), sum(fees), sum(margin), sum(unknown_lines), 0, 0
  FROM margin_lines GROUP BY day, order_id ORDER BY day ON CONFLICT DO NOTHING;
  INSERT INTO sale_items SELECT item, jsonb_build_object('ro', 'Produsul ' || item, 'en', 'Product ' || item), now()
  FROM generate_series(1, ${PRODUCTS}) AS item ON CONFLICT DO NOTHING`;

/** Two sales for each order, and a receipt for every fourth. */
const STOCK_LOG = `
  INSERT INTO stock_values (movement_id, product_id, at, cause, units, on_hand, value, unit_cost)
  SELECT 1000000 + row_number() OVER (ORDER BY at), ids[1 + (n * 31 + line * 997) % ${PRODUCTS}], at,
    CASE line WHEN 3 THEN 'received' ELSE 'consumed' END, CASE line WHEN 3 THEN 8 ELSE -1 END, 1 + n % 17, (1 + n % 17) * 45000, 45000
  FROM copies, generate_series(1, 3) AS line, (SELECT array_agg(id) AS ids FROM products WHERE sku LIKE 'BENCH-%') AS bench
  WHERE line < 3 OR n % 4 = 0`;

/** For the import. */
export function productSheet(): string {
  const rows = Array.from(
    { length: PRODUCTS },
    (_, at) => `BENCH-${at};Produsul ${at};999;Raft ${at % CATEGORIES}`,
  );
  return ['SKU;Denumire;Preț;Categorie', ...rows].join('\n');
}

/** All the orders fall in the last year, and every one has left. */
export async function multiplyMargins(cluster: Cluster, models: Models): Promise<void> {
  const { delivered } = models;
  const left = { ...models, cancelled: delivered, unpaid: delivered, paid: delivered, onBench: delivered };
  const copies = { models: left, taken: Object.values(models), years: 1 };
  await Promise.all([
    fillDatabase(cluster, 'svc-payments', copies, async (db) => {
      await copyRows(db, LINES);
      await db.query(ORDERS_OF_LINES);
    }),
    fillDatabase(cluster, 'svc-catalog', copies, (db) => db.query(STOCK_LOG)),
  ]);
}
