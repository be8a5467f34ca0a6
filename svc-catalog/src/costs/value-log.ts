import { minus, plus, type Bani } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { inBatches } from '../in-batches';
import { announceSaleCosts } from './announce-costs';
import { NO_STOCK, valueChange, type Lot, type Valuation, type Valued } from './average-cost';

/** What the caller knows of a movement's cost. With neither, it moves at the average. */
export interface Pricing {
  stated?: Lot;
  /** The movement that brought these units in. They leave at its cost. */
  undoes?: number;
}

interface Entry {
  movementId: number;
  productId: number;
  cause: string;
  holdId: string | null;
  sold: number;
  onHand: number;
  statedUnits: number | null;
  statedCost: Bani | null;
  undoes: number | null;
}

type Written = Entry & Valued & { units: number; valueChange: Bani };

const ENTRY = `movement_id AS "movementId", product_id AS "productId", cause, hold_id AS "holdId", sold,
  on_hand AS "onHand", stated_units AS "statedUnits", stated_cost AS "statedCost", undoes`;

const saleKey = ({ holdId, productId }: Pick<Entry, 'holdId' | 'productId'>): string =>
  `${holdId} ${productId}`;

/** The sales and receipts that these entries take back, as they stood before the first of their product's. */
async function undoneLots(sql: Sql, entries: Entry[]): Promise<Map<string, Lot | null>> {
  const holds = entries.flatMap(({ sold, holdId }) => (sold < 0 ? [holdId] : []));
  const receipts = entries.flatMap(({ undoes }) => undoes ?? []);
  if (holds.length + receipts.length === 0) return new Map();
  const lots = await rows<{ key: string; units: number; cost: Bani | null }>(
    sql,
    `SELECT hold_id || ' ' || product_id AS key, sum(sold)::int AS units,
       CASE WHEN count(cost) = count(*) THEN sum(sign(sold)::int * cost)::bigint END AS cost
     FROM stock_values WHERE hold_id = ANY ($1) AND sold <> 0 AND movement_id NOT IN (SELECT unnest($3::bigint[]))
     GROUP BY hold_id, product_id
     UNION ALL
     SELECT movement_id::text, coalesce(stated_units, units), cost FROM stock_values WHERE movement_id = ANY ($2)`,
    [holds, receipts, entries.map(({ movementId }) => movementId)],
  );
  return new Map(lots.map(({ key, units, cost }) => [key, cost === null ? null : { units, cost }]));
}

/** Values entries in their order, each from where the one before it left its product. */
function valueAll(entries: Entry[], now: Map<number, Valuation>, lots: Map<string, Lot | null>): Written[] {
  return entries.map((entry) => {
    const { productId, sold, statedUnits, statedCost, undoes, cause } = entry;
    const before = now.get(productId) ?? NO_STOCK;
    const units = entry.onHand - before.onHand;
    const sale = lots.get(saleKey(entry));
    const undone = sold < 0 ? sale : lots.get(String(undoes));
    const after = valueChange(before, {
      units,
      sold,
      stated: statedUnits && statedCost !== null ? { units: statedUnits, cost: statedCost } : null,
      revalues: cause === 'costed',
      undone: undone && undone.units > 0 ? undone : null,
    });
    now.set(productId, after);
    const { cost } = after;
    if (sold === 0)
      lots.set(String(entry.movementId), cost === null ? null : { units: statedUnits ?? units, cost });
    else if (cost === null || sale === null) lots.set(saleKey(entry), null);
    else
      lots.set(saleKey(entry), {
        units: (sale?.units ?? 0) + sold,
        cost: (sold > 0 ? plus : minus)(sale?.cost ?? 0, cost),
      });
    return { ...entry, ...after, units, valueChange: minus(after.value, before.value) };
  });
}

async function write(sql: Sql, entries: Written[]): Promise<void> {
  await inBatches(entries, async (batch) => {
    const changedSales = await rows<{ holdId: string; productId: number }>(
      sql,
      `WITH entry AS (
         SELECT * FROM json_to_recordset($1) AS entry ("movementId" bigint, units int, "statedUnits" int,
           "statedCost" bigint, undoes bigint, cost bigint, "valueChange" bigint, "onHand" int, value bigint, "unitCost" float8)),
       written AS (
         INSERT INTO stock_values AS kept (movement_id, product_id, at, cause, hold_id, sold, units, stated_units,
           stated_cost, undoes, cost, value_change, on_hand, value, unit_cost)
         SELECT id, product_id, at, cause, hold_id, sold_change, units, "statedUnits", "statedCost", undoes, cost,
           "valueChange", "onHand", value, "unitCost"
         FROM entry JOIN stock_movements ON id = "movementId"
         ON CONFLICT (movement_id) DO UPDATE SET (cost, value_change, value, unit_cost) =
           (excluded.cost, excluded.value_change, excluded.value, excluded.unit_cost)
         RETURNING movement_id, hold_id, product_id, sold, cost),
       latest AS (
         INSERT INTO product_costs (product_id, on_hand, value, unit_cost)
         SELECT DISTINCT ON (product_id) product_id, "onHand", value, "unitCost"
         FROM entry JOIN written ON movement_id = "movementId" ORDER BY product_id, movement_id DESC
         ON CONFLICT (product_id) DO UPDATE SET (on_hand, value, unit_cost) =
           (excluded.on_hand, excluded.value, excluded.unit_cost))
       SELECT DISTINCT written.hold_id AS "holdId", written.product_id AS "productId"
       FROM written LEFT JOIN stock_values AS was USING (movement_id)
       WHERE written.sold <> 0 AND (was.movement_id IS NULL OR was.cost IS DISTINCT FROM written.cost)`,
      [JSON.stringify(batch)],
    );
    await announceSaleCosts(sql, changedSales);
  });
}

/**
 * Gives their cost to movements that were just logged. Every movement but a hold and its release comes through here,
 * before its product's reserved units change again. The caller holds the products' locks.
 */
export async function valueMovements(
  sql: Sql,
  ids: number[],
  pricings?: Map<number, Pricing>,
): Promise<void> {
  if (ids.length === 0) return;
  const logged = await rows<Entry & { before: Valuation | null }>(
    sql,
    `SELECT moved.id AS "movementId", moved.product_id AS "productId", cause, hold_id AS "holdId", sold_change AS sold,
       coalesce(stock_after + reserved, 0) AS "onHand",
       (SELECT json_build_object('onHand', on_hand, 'value', value, 'unitCost', unit_cost)
        FROM product_costs WHERE product_id = products.id) AS before
     FROM stock_movements AS moved JOIN products ON products.id = product_id WHERE moved.id = ANY ($1) ORDER BY moved.id`,
    [ids],
  );
  const now = new Map(logged.map(({ productId, before }) => [productId, before ?? NO_STOCK]));
  const entries = logged.map(({ before: _before, ...entry }) => {
    const { stated, undoes = null } = pricings?.get(entry.movementId) ?? {};
    return { ...entry, statedUnits: stated?.units ?? null, statedCost: stated?.cost ?? null, undoes };
  });
  await write(sql, valueAll(entries, now, await undoneLots(sql, entries)));
}

/**
 * Says again what the units of earlier arrivals cost: an invoice came after its goods, or a receipt was a mistake
 * (null). Every movement since is valued anew, so sales made meanwhile get their true cost. The caller holds the
 * products' locks.
 */
export async function restateCosts(
  sql: Sql,
  restated: { movementId: number; lot: Lot | null }[],
): Promise<void> {
  const firsts = await rows<{ productId: number; first: number }>(
    sql,
    `WITH restated AS (
       UPDATE stock_values SET stated_units = said.units, stated_cost = said.cost
       FROM unnest($1::bigint[], $2::int[], $3::bigint[]) AS said (id, units, cost) WHERE movement_id = said.id
       RETURNING product_id, movement_id)
     SELECT product_id AS "productId", min(movement_id) AS first FROM restated GROUP BY 1 ORDER BY 1`,
    [
      restated.map(({ movementId }) => movementId),
      restated.map(({ lot }) => lot?.units),
      restated.map(({ lot }) => lot?.cost),
    ],
  );
  for (const { productId, first } of firsts) {
    const [before = NO_STOCK] = await rows<Valuation>(
      sql,
      `SELECT on_hand AS "onHand", value, unit_cost AS "unitCost" FROM stock_values
       WHERE product_id = $1 AND movement_id < $2 ORDER BY movement_id DESC LIMIT 1`,
      [productId, first],
    );
    const since = await rows<Entry>(
      sql,
      `SELECT ${ENTRY} FROM stock_values WHERE product_id = $1 AND movement_id >= $2 ORDER BY movement_id`,
      [productId, first],
    );
    await write(sql, valueAll(since, new Map([[productId, before]]), await undoneLots(sql, since)));
  }
}
