import { demoValuesIn, PLAUSIBLE, settingAt } from '@rigshop/contracts/demo-values';
import { countRows, emptyTrialTables, type Db } from '@rigshop/service-kit/operations';
import { EVENT_TABLE_RULES } from '@rigshop/service-kit/table-rules';
import { tables } from '../db/tables';
import { makesOwn } from '../products/demo-edits';

interface WorkedOn {
  id: number;
  name: string;
  /** Otherwise only its stock was recorded, so its price is still invented and it must not be on sale. */
  isEdited: boolean;
}

type ReadAudit = (actions: string[]) => Promise<{ action: string; subject: string; field: string | null }[]>;

/** Null before the first start. */
export async function readStage(db: Db): Promise<'demo' | 'going_live' | 'live' | null> {
  const [catalogue] = await db.query<{ stage: 'demo' | 'going_live' | 'live' | null }>(
    'SELECT seeded_as AS stage FROM catalogue',
  );
  return catalogue?.stage ?? null;
}

/** The first version of a demo's settings is the one that it came with. The migrations may not have run yet. */
export async function demoValuesLeft(db: Db): Promise<string[]> {
  const [found] = await db.query<{ latest: object; first: object; confirmed: string[] }>(
    `SELECT (SELECT document FROM settings ORDER BY version DESC LIMIT 1) AS latest, document AS first,
       coalesce(to_jsonb(catalogue) -> 'confirmed_settings', '[]') AS confirmed
     FROM settings, catalogue WHERE settings.version = 1`,
  );
  if (!found) return [];
  return demoValuesIn(found.latest, found.first, found.confirmed).map((path) => {
    const way = PLAUSIBLE.includes(path) ? ' (if this is right, confirm it on the launch list)' : '';
    return `${path}: ${String(settingAt(found.latest, path))}${way}`;
  });
}

/** A demo product is unmarked as it is edited. The first release left its edits only in the audit log. */
export async function sortProducts(
  db: Db,
  readAudit: ReadAudit,
): Promise<{ own: number; demo: number; workedOn: WorkedOn[] }> {
  const edits = (await readAudit(['product.add_image', 'product.change'])).filter(
    ({ action, field }) => action === 'product.add_image' || (field !== null && makesOwn(field)),
  );
  const workedOn = await db.query<WorkedOn>(
    `SELECT id, name ->> 'ro' AS name, id::text = ANY ($1) AS "isEdited" FROM products
     WHERE demo AND (id::text = ANY ($1) OR id IN (
       SELECT product_id FROM stock_movements WHERE hold_id IS NULL AND staff_email IS NOT NULL))
     ORDER BY id`,
    [edits.map(({ subject }) => subject)],
  );
  const own = (await countRows(db, 'products WHERE NOT demo')) + workedOn.length;
  return { own, demo: (await countRows(db, 'products')) - own, workedOn };
}

/** Discards nothing. After it, the catalog starts in neither mode. */
export async function beginGoingLive(db: Db, workedOn: WorkedOn[]): Promise<void> {
  await db.query(
    'UPDATE products SET demo = false, published = published AND id = ANY ($2) WHERE id = ANY ($1)',
    [workedOn.map(({ id }) => id), workedOn.filter(({ isEdited }) => isEdited).map(({ id }) => id)],
  );
  await db.query("UPDATE catalogue SET seeded_as = 'going_live'");
}

/** The movements of goods that the demo's invented suppliers delivered. */
const INVENTED_DELIVERIES = `
  SELECT movement_id FROM goods_receipt_lines JOIN goods_receipts ON goods_receipts.id = receipt_id
  JOIN suppliers ON suppliers.id = supplier_id WHERE suppliers.demo AND reversed_at IS NULL AND movement_id IS NOT NULL`;

/** An average that has one of the demo's costs in it gives way to the last real cost, or is unknown again. */
const FORGET_INVENTED_COSTS = `
  WITH stated AS (
    SELECT moved.product_id, id, stated_cost::float8 / stated_units AS unit_cost,
      staff_email IS NULL OR id IN (${INVENTED_DELIVERIES}) AS is_invented
    FROM stock_values JOIN stock_movements AS moved ON id = movement_id
    WHERE stated_cost IS NOT NULL AND moved.cause IN ('costed', 'received'))
  UPDATE product_costs SET unit_cost = last_real FROM (
    SELECT product_id, (array_agg(unit_cost ORDER BY id DESC) FILTER (WHERE NOT is_invented))[1] AS last_real
    FROM stated GROUP BY 1 HAVING bool_or(is_invented)) AS tried
  WHERE product_costs.product_id = tried.product_id`;

/**
 * What trial orders took goes back on sale, and what invented suppliers brought leaves, unless the owner has counted
 * or set that stock since.
 */
const UNDO_TRIAL_TRADE = `
  UPDATE products SET reserved = 0, sold = 0, stock = stock - least(stock, (
    SELECT coalesce(sum(stock_change), 0) FROM stock_movements
    WHERE product_id = products.id AND (hold_id IS NOT NULL OR id IN (${INVENTED_DELIVERIES})) AND id > (
      SELECT coalesce(max(id), 0) FROM stock_movements
      WHERE product_id = products.id AND hold_id IS NULL AND cause IN ('opening', 'import', 'stocktake', 'correction'))))`;

const DISCARD_DEMO_PRODUCTS = `
  DELETE FROM images WHERE '/api/images/' || name IN (
    SELECT jsonb_array_elements_text(image_urls) FROM products WHERE demo
    EXCEPT SELECT jsonb_array_elements_text(image_urls) FROM products WHERE NOT demo
    EXCEPT SELECT image_url FROM services)
    AND media_type = 'image/svg+xml' AND NOT EXISTS (SELECT FROM settings WHERE strpos(document::text, name) > 0);
  DELETE FROM product_index USING products WHERE products.id = product_id AND demo;
  DELETE FROM image_fetches USING products WHERE products.id = product_id AND demo;
  DELETE FROM prices USING products WHERE products.id = product_id AND demo;
  DELETE FROM price_rules WHERE demo;
  DELETE FROM products WHERE demo;
  DELETE FROM supplier_offers WHERE demo;
  DELETE FROM suppliers WHERE demo`;

/**
 * A running reduction stays, unless it is measured from or to a price that the shop came with: those are invented.
 * No later one is measured from a trial price.
 */
const SETTLE_PRICES = `
  UPDATE products SET previous_price = NULL FROM prices AS seeded
  WHERE seeded.product_id = products.id AND seeded.since = (SELECT min(since) FROM prices)
    AND seeded.price IN (products.price, previous_price);
  DELETE FROM prices WHERE id NOT IN (SELECT max(id) FROM prices GROUP BY product_id)`;

/** The units open at the cost that their product had come to. */
const OPEN_STOCK_LOG = `
  INSERT INTO stock_movements (product_id, cause, stock_change, stock_after)
  SELECT id, 'opening', coalesce(stock, 0), stock FROM products
  WHERE stock IS NOT NULL OR id IN (SELECT product_id FROM product_costs WHERE unit_cost IS NOT NULL) ORDER BY id;
  UPDATE product_costs SET on_hand = coalesce(stock, 0), value = coalesce(round(stock * unit_cost), 0)
  FROM products WHERE id = product_id;
  INSERT INTO stock_values (movement_id, product_id, at, cause, units, on_hand, value_change, value, unit_cost)
  SELECT id, product_id, at, cause, on_hand, on_hand, value, value, unit_cost
  FROM stock_movements JOIN product_costs USING (product_id)`;

/** The demo's round euro rate overcharges, so one that the owner never changed gives way to the National Bank's. */
const SETTLE_SETTINGS = `
  UPDATE settings SET document = jsonb_set(document, '{payments,euroRateSource}', '"bnr"')
  WHERE document #> '{payments,eurPerRon}' = (SELECT document #> '{payments,eurPerRon}' FROM settings WHERE version = 1);
  DELETE FROM settings WHERE version < (SELECT max(version) FROM settings)`;

/** The last step, in one transaction: the shop is live from its commit. */
export async function finishGoingLive(db: Db): Promise<void> {
  await db.query(UNDO_TRIAL_TRADE);
  await db.query(FORGET_INVENTED_COSTS);
  await emptyTrialTables(db, { ...EVENT_TABLE_RULES, ...tables });
  for (const step of [SETTLE_PRICES, DISCARD_DEMO_PRODUCTS, OPEN_STOCK_LOG, SETTLE_SETTINGS])
    await db.query(step);
  await db.query("UPDATE catalogue SET seeded_as = 'live', version = version + 1");
}
