import type { BuyingOffer } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';

export interface Offer extends Omit<BuyingOffer, 'arrivesOn'> {
  productId: number;
  leadDays: number;
}

/** A supplier that lists a product under several codes counts with one, the same in the list and on the order. */
export function readOffers(sql: Sql, productIds: number[]): Promise<Offer[]> {
  return rows(
    sql,
    `SELECT DISTINCT ON (product_id, supplier_id) product_id AS "productId", supplier_id AS "supplierId", code, cost,
       currency, unit_cost / 100::float8 AS "unitCost", stock, is_fresh AS "isFresh", lead_days AS "leadDays"
     FROM product_offers WHERE product_id = ANY ($1)
     ORDER BY product_id, supplier_id, is_fresh DESC, stock IS NOT DISTINCT FROM 0, unit_cost, id`,
    [productIds],
  );
}
