import type { Supplier } from '@rigshop/contracts/catalog';
import type { Sql } from '@rigshop/service-kit/database';

const MATCHED_BY = "CASE WHEN verdict IN ('gtin', 'maker_code') THEN verdict END";
const UNMATCHED_FOR = 'CASE WHEN matched.product_id IS NULL THEN verdict END';

/** An unmatched offer that is gone has nothing to remember. */
const WITHDRAW = `
  WITH missing AS (
    SELECT id, product_id IS NULL AND unmatched_for IS DISTINCT FROM 'unlinked' AS is_forgotten
    FROM supplier_offers AS offer
    WHERE supplier_id = $1 AND NOT withdrawn AND NOT by_hand AND NOT EXISTS (SELECT FROM matched WHERE offer_id = offer.id)
  ), forgotten AS (DELETE FROM supplier_offers WHERE id IN (SELECT id FROM missing WHERE is_forgotten))
  UPDATE supplier_offers SET withdrawn = true WHERE id IN (SELECT id FROM missing WHERE NOT is_forgotten)`;

/** A list that leaves a description out, as a short one of costs and stock does, keeps the one before. */
const KEPT = ['gtin', 'maker_code', 'brand', 'category', 'green_stamp']
  .map(
    (column) =>
      `${column} = coalesce(matched.${column}, CASE WHEN verdict IS DISTINCT FROM 'code_reused' THEN offer.${column} END)`,
  )
  .join(', ');

const UPDATE_KNOWN = `
  UPDATE supplier_offers AS offer SET ${KEPT}, name = coalesce(nullif(matched.name, ''), offer.name),
    cost = matched.cost, currency = $1, unit_cost = matched.unit_cost, stock = matched.stock, lead_days = matched.lead_days,
    product_id = matched.product_id, unmatched_for = ${UNMATCHED_FOR},
    matched_by = CASE WHEN verdict = 'remembered' THEN matched_by ELSE ${MATCHED_BY} END,
    seen_at = now(), by_hand = false, withdrawn = false, demo = false
  FROM matched WHERE offer.id = offer_id`;

// Not an upsert, which would use up an id for each known row of each list.
const INSERT_NEW = `
  INSERT INTO supplier_offers (supplier_id, currency, code, name, gtin, maker_code, brand, category, cost, unit_cost,
    green_stamp, stock, lead_days, product_id, matched_by, unmatched_for)
  SELECT $1, $2, code, name, gtin, maker_code, brand, category, cost, unit_cost,
    green_stamp, stock, lead_days, product_id, ${MATCHED_BY}, ${UNMATCHED_FOR}
  FROM matched WHERE offer_id IS NULL ORDER BY line`;

const DROP_OUTDATED_BY_HAND = `
  DELETE FROM supplier_offers WHERE supplier_id = $1 AND by_hand AND product_id IN (SELECT product_id FROM matched)`;

/** Writes the table `matched` to the supplier's offers. It takes no lock that a sale waits for. */
export async function writeOffers(sql: Sql, { id, currency }: Supplier, isPartial: boolean): Promise<void> {
  if (!isPartial) await sql.query(WITHDRAW, [id]);
  await sql.query(UPDATE_KNOWN, [currency]);
  await sql.query(INSERT_NEW, [id, currency]);
  await sql.query(DROP_OUTDATED_BY_HAND, [id]);
}
