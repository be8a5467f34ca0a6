import type { PriceListReport } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';

/** How the staged rows stand to the supplier's offers so far. */
export interface Comparison {
  added: number;
  changed: number;
  unchanged: number;
  matched: number;
  unmatched: number;
  /** Offers of earlier lists that count now, and those of them that this one lacks. */
  before: number;
  withdrawn: number;
  /** Rows that had a cost; those whose cost has moved by an eighth; and those where it has doubled or halved. */
  compared: number;
  moved: number;
  leapt: number;
  /** New offers for the shop's products, and those that cost under a quarter or over twice its price. */
  priced: number;
  implausible: number;
  /** Rows whose code was another product's. */
  reused: number;
  /** The last row whose cost has leapt, is implausible, or is the one before without its last decimals. */
  lastStrangeLine: number;
}

const NO_ROWS: Comparison = {
  added: 0,
  changed: 0,
  unchanged: 0,
  matched: 0,
  unmatched: 0,
  before: 0,
  withdrawn: 0,
  compared: 0,
  moved: 0,
  leapt: 0,
  priced: 0,
  implausible: 0,
  reused: 0,
  lastStrangeLine: 0,
};

export async function compareList(sql: Sql, supplierId: number, isPartial: boolean): Promise<Comparison> {
  const [ofRows] = await rows<Partial<Comparison>>(
    sql,
    `SELECT count(*) FILTER (WHERE offer_id IS NULL) AS added,
       count(offer_id) FILTER (WHERE NOT is_same) AS changed, count(*) FILTER (WHERE is_same) AS unchanged,
       count(product_id) AS matched, count(*) - count(product_id) AS unmatched,
       count(step) AS compared, count(*) FILTER (WHERE step > 1.125) AS moved, count(*) FILTER (WHERE step >= 2) AS leapt,
       count(price) AS priced, count(*) FILTER (WHERE unit_cost NOT BETWEEN price / 4.0 AND price * 2.0) AS implausible,
       count(*) FILTER (WHERE verdict = 'code_reused') AS reused,
       coalesce(max(line) FILTER (WHERE step >= 2 OR unit_cost < price / 4.0
         OR cost < cost_before AND cost::numeric IN (trunc(cost_before::numeric), trunc(cost_before::numeric, 1))), 0) AS "lastStrangeLine"
     FROM matched LEFT JOIN products ON products.id = product_id AND offer_id IS NULL,
       greatest(unit_cost::float8 / unit_cost_before, unit_cost_before::float8 / unit_cost) AS step`,
  );
  const [ofOffers] = await rows<Partial<Comparison>>(
    sql,
    `SELECT count(*) AS before, count(*) FILTER (WHERE offer_id IS NULL AND NOT $2) AS withdrawn
     FROM supplier_offers AS offer LEFT JOIN matched ON offer_id = offer.id
     WHERE supplier_id = $1 AND NOT withdrawn AND NOT by_hand`,
    [supplierId, isPartial],
  );
  return { ...NO_ROWS, ...ofRows, ...ofOffers };
}

export function firstChanges(sql: Sql): Promise<PriceListReport['changes']> {
  return rows(
    sql,
    `SELECT line AS row, code, name, product_id AS "productId", cost, cost_before AS "costBefore", stock
     FROM matched WHERE NOT is_same
     ORDER BY product_id IS NULL, abs(ln(unit_cost::float8 / unit_cost_before)) DESC NULLS LAST, line LIMIT 50`,
  );
}
