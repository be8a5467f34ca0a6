import type { Bani } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { readSettings } from '../settings/settings';
import { netCost } from './borne-cost';

export interface KnownCost {
  /** To the nearest ban, net of VAT, as the owner types it. */
  unitCost: Bani;
  /** The same, with any VAT that the shop cannot deduct. So is the value. */
  borneCost: Bani;
  value: Bani;
  /** A receipt that still stands has stated a cost. */
  isFromReceipts: boolean;
}

/** A product whose cost is unknown is left out. */
export async function readKnownCosts(sql: Sql, ids: number[]): Promise<Map<number, KnownCost>> {
  const costs = await rows<Omit<KnownCost, 'unitCost'> & { id: number }>(
    sql,
    `SELECT product_id AS id, round(unit_cost)::bigint AS "borneCost", value,
       coalesce((SELECT true FROM stock_values WHERE product_id = product_costs.product_id
         AND cause = 'received' AND stated_cost IS NOT NULL LIMIT 1), false) AS "isFromReceipts"
     FROM product_costs WHERE product_id = ANY ($1) AND unit_cost IS NOT NULL`,
    [ids],
  );
  const { invoicing } = await readSettings(sql);
  return new Map(
    costs.map(({ id, ...cost }) => [id, { ...cost, unitCost: netCost(cost.borneCost, invoicing) }]),
  );
}
