import type { Cluster } from '../launcher/cluster';
import { ORDERS, YEARS } from './desk-data';

export const PRODUCTS = 50_000;
export const OFFERS_EACH = 3;
const SUPPLIERS = 20;
/** Of the newest orders, and of the newest purchase orders. */
const WAITING = 300;
const OPEN = 40;
const PURCHASE_ORDERS = 5000;
const LINES_EACH = 10;
/** Above the ids of the demo's rows. */
const FIRST = 1000;

/** One in ten is kept in stock, and a fifth of those are low. The rest are sold from their suppliers' stock. */
const CATALOGUE = `
  INSERT INTO products SELECT copy.* FROM generate_series(0, ${PRODUCTS - 1}) AS n, products AS model,
    jsonb_populate_record(model.*, jsonb_build_object('id', ${FIRST} + n, 'slug', 'bench-' || n, 'sku', 'B-' || n, 'gtin', NULL,
      'reserved', 0, 'sold', 0, 'keep_in_stock', n % 10 = 0, 'stock', CASE WHEN n % 10 = 0 THEN n / 10 % 20 ELSE 0 END)) AS copy
  WHERE model.id = 1;
  INSERT INTO suppliers (id, name, lead_days) SELECT ${FIRST} + n, 'Furnizor ' || n, 1 + n % 5 FROM generate_series(0, ${SUPPLIERS - 1}) AS n;
  INSERT INTO supplier_offers (supplier_id, code, product_id, cost, unit_cost, stock)
  SELECT ${FIRST} + (n / 10 + k * 7) % ${SUPPLIERS}, 'C-' || n, ${FIRST} + n, cost, cost * 100, (n / 3 + k) % 12
  FROM generate_series(0, ${PRODUCTS - 1}) AS n, generate_series(1, ${OFFERS_EACH}) AS k, LATERAL (SELECT 100 + (n * k) % 50 AS cost) AS drawn`;

/** Every order once waited for a product, which is the worst case. */
const BACKORDERS = `
  INSERT INTO backorders (hold_id, product_id, awaited, is_firm, due_on)
  SELECT 10000000 + n * 7919::bigint % 89999999, ${FIRST} + n * 31 % ${PRODUCTS}, (n <= ${WAITING})::int, n % 4 > 0, current_date + n % 9
  FROM generate_series(${ORDERS}, 1, -1) AS n`;

const PURCHASES = `
  INSERT INTO purchase_orders (number, supplier_id, state, created_at)
  SELECT 'BENCH-' || n, ${FIRST} + n % ${SUPPLIERS}, CASE WHEN n <= ${OPEN} THEN 'open' ELSE 'received' END,
    now() - n * interval '${YEARS} years' / ${PURCHASE_ORDERS}
  FROM generate_series(${PURCHASE_ORDERS}, 1, -1) AS n;
  INSERT INTO purchase_order_lines (purchase_order_id, product_id, quantity, received, cost, unit_cost)
  SELECT id, ${FIRST} + (id * ${LINES_EACH} + k) * 70 % ${PRODUCTS}, 2, CASE state WHEN 'open' THEN 0 ELSE 2 END, 100, 10000
  FROM purchase_orders, generate_series(1, ${LINES_EACH}) AS k WHERE number LIKE 'BENCH-%';
  INSERT INTO goods_receipts (number, supplier_id, purchase_order_id)
  SELECT number, supplier_id, id FROM purchase_orders WHERE state = 'received' AND number LIKE 'BENCH-%';
  INSERT INTO goods_receipt_lines (receipt_id, product_id, quantity)
  SELECT goods_receipts.id, product_id, quantity FROM goods_receipts JOIN purchase_order_lines USING (purchase_order_id)
  WHERE number LIKE 'BENCH-%'`;

/** The catalog's side of those orders: the products, their offers, and years of buying them. */
export async function fillCatalog(cluster: Cluster): Promise<void> {
  for (const step of [CATALOGUE, BACKORDERS, PURCHASES, 'VACUUM ANALYZE'])
    await cluster.query('catalog', step);
}
