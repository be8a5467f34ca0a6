import type pg from 'pg';
import { emptyAllButKept } from './discard';

/** What trial orders took goes back on sale, unless the owner has counted or set that stock since. */
const UNDO_TRIAL_ORDERS = `
  UPDATE products SET reserved = 0, sold = 0, stock = stock - least(stock, (
    SELECT coalesce(sum(stock_change), 0) FROM stock_movements
    WHERE product_id = products.id AND hold_id IS NOT NULL AND id > (
      SELECT coalesce(max(id), 0) FROM stock_movements
      WHERE product_id = products.id AND hold_id IS NULL AND cause NOT IN ('delivery', 'damage'))))`;

const DISCARD_DEMO_PRODUCTS = `
  DELETE FROM images WHERE '/api/images/' || name IN (
    SELECT jsonb_array_elements_text(image_urls) FROM products WHERE demo
    EXCEPT SELECT jsonb_array_elements_text(image_urls) FROM products WHERE NOT demo
    EXCEPT SELECT image_url FROM services)
    AND media_type = 'image/svg+xml' AND NOT EXISTS (SELECT FROM settings WHERE strpos(document::text, name) > 0);
  DELETE FROM product_index USING products WHERE products.id = product_id AND demo;
  DELETE FROM image_fetches USING products WHERE products.id = product_id AND demo;
  DELETE FROM prices USING products WHERE products.id = product_id AND demo;
  DELETE FROM products WHERE demo`;

/**
 * A running reduction stays, unless it is measured from or to a price that the shop came with: those are invented.
 * No later one is measured from a trial price.
 */
const SETTLE_PRICES = `
  UPDATE products SET previous_price = NULL FROM prices AS seeded
  WHERE seeded.product_id = products.id AND seeded.since = (SELECT min(since) FROM prices)
    AND seeded.price IN (products.price, previous_price);
  DELETE FROM prices WHERE id NOT IN (SELECT max(id) FROM prices GROUP BY product_id)`;

const OPEN_STOCK_LOG = `
  INSERT INTO stock_movements (product_id, cause, stock_change, stock_after)
  SELECT id, 'opening', stock, stock FROM products WHERE stock IS NOT NULL ORDER BY id`;

/** The demo's round euro rate overcharges, so one that the owner never changed gives way to the National Bank's. */
const SETTLE_SETTINGS = `
  UPDATE settings SET document = jsonb_set(document, '{payments,euroRateSource}', '"bnr"')
  WHERE document #> '{payments,eurPerRon}' = (SELECT document #> '{payments,eurPerRon}' FROM settings WHERE version = 1);
  DELETE FROM settings WHERE version < (SELECT max(version) FROM settings)`;

/** The last step, in one transaction: the shop is live from its commit. */
export async function openCatalogue(client: pg.Client): Promise<void> {
  await client.query(UNDO_TRIAL_ORDERS);
  await emptyAllButKept(client, 'catalog');
  for (const step of [SETTLE_PRICES, DISCARD_DEMO_PRODUCTS, OPEN_STOCK_LOG, SETTLE_SETTINGS])
    await client.query(step);
  await client.query("UPDATE catalogue SET seeded_as = 'live', version = version + 1");
}
