import type { Sql } from '@rigshop/service-kit/database';
import { brandKey, gtinKey, makerKey } from '../product-keys';

const OWN_PRODUCTS = `
  CREATE TEMP TABLE own ON COMMIT DROP AS
  SELECT id, ${gtinKey('gtin')} AS gtin, ${makerKey('maker_code')} AS maker_code,
    ${brandKey("coalesce(brand, maker ->> 'name')")} AS brand
  FROM products WHERE NOT archived AND (gtin IS NOT NULL OR maker_code IS NOT NULL);
  ANALYZE own`;

/** A supplier may give an old code to a new product. Its barcode shows that, or with none its maker's code. */
const IS_REUSED = `
  CASE WHEN listed.gtin IS NOT NULL AND coalesce(offer.gtin, CASE WHEN by_hand THEN linked.gtin END) IS NOT NULL
    THEN ${gtinKey('listed.gtin')} NOT IN (coalesce(${gtinKey('offer.gtin')}, ''), coalesce(linked.gtin, ''))
    ELSE ${makerKey('listed.maker_code')} NOT IN (${makerKey('offer.maker_code')}, coalesce(linked.maker_code, ''))
  END`;

/**
 * A remembered code comes first, then the barcode, and then the maker's code. Whatever names two products, or a
 * product that the row's other codes deny, names none.
 */
const VERDICT = `
  CASE
    WHEN offer.unmatched_for = 'unlinked' THEN 'unlinked'
    WHEN offer.product_id IS NOT NULL THEN CASE WHEN ${IS_REUSED} THEN 'code_reused' ELSE 'remembered' END
    WHEN by_gtin.count > 1 THEN 'shared_gtin'
    WHEN by_gtin.count = 1 THEN CASE
      WHEN by_maker.count > 0 AND by_gtin.maker_code IS DISTINCT FROM by_maker.maker_code THEN 'codes_disagree'
      ELSE 'gtin' END
    WHEN by_maker.count > 1 THEN 'shared_maker_code'
    WHEN listed.gtin IS NOT NULL AND by_maker.gtin IS NOT NULL THEN 'other_gtin'
    WHEN NOT (starts_with(by_maker.brand, ${brandKey('listed.brand')})
      OR starts_with(${brandKey('listed.brand')}, by_maker.brand)) THEN 'other_brand'
    WHEN by_maker.count = 1 THEN 'maker_code'
  END`;

const JUDGE_ROWS = `
  CREATE TEMP TABLE matched ON COMMIT DROP AS
  SELECT *,
    CASE verdict WHEN 'remembered' THEN product_before WHEN 'gtin' THEN gtin_match WHEN 'maker_code' THEN maker_match END AS product_id
  FROM (
    SELECT listed.*, offer.id AS offer_id, offer.product_id AS product_before, offer.unit_cost AS unit_cost_before,
      offer.cost AS cost_before, by_gtin.id AS gtin_match, by_maker.id AS maker_match, ${VERDICT} AS verdict,
      (offer.cost, offer.stock, offer.lead_days, offer.withdrawn)
        IS NOT DISTINCT FROM (listed.cost, listed.stock, listed.lead_days, false) AS is_same
    FROM listed
    LEFT JOIN supplier_offers AS offer ON offer.supplier_id = $1 AND offer.code = listed.code
    LEFT JOIN own AS linked ON linked.id = offer.product_id
    LEFT JOIN (SELECT gtin, count(*), min(id) AS id, min(maker_code) AS maker_code FROM own GROUP BY gtin) AS by_gtin
      ON by_gtin.gtin = ${gtinKey('listed.gtin')}
    LEFT JOIN (
      SELECT maker_code, count(*), min(id) AS id, min(gtin) AS gtin, min(brand) AS brand FROM own GROUP BY maker_code
    ) AS by_maker ON by_maker.maker_code = ${makerKey('listed.maker_code')}
  ) AS judged`;

/** A second row for one product is often a resealed or a bulk unit, at a price that is not the product's. */
const UNDO_RIVALS = `
  UPDATE matched SET product_id = NULL, verdict = 'several_rows'
  WHERE verdict IN ('gtin', 'maker_code') AND product_id IN (
    SELECT product_id FROM (
      SELECT product_id FROM matched
      UNION ALL
      SELECT product_id FROM supplier_offers AS offer WHERE $2 AND supplier_id = $1 AND NOT withdrawn AND NOT by_hand
        AND NOT EXISTS (SELECT FROM matched WHERE offer_id = offer.id)
    ) AS claims GROUP BY product_id HAVING count(*) > 1)`;

/** Makes the transaction's table `matched` from `listed`: each row with its offer so far, its product and its verdict. */
export async function matchRows(sql: Sql, supplierId: number, isPartial: boolean): Promise<void> {
  await sql.query(OWN_PRODUCTS);
  await sql.query(JUDGE_ROWS, [supplierId]);
  await sql.query('ANALYZE matched');
  await sql.query(UNDO_RIVALS, [supplierId, isPartial]);
}
