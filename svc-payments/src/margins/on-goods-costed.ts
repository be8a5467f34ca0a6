import { costEvents, type SaleCost } from '@rigshop/contracts/catalog';
import type { Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { markMarginsDue } from './due-margins';

export async function keepGoodsCosts(sql: Sql, { sales }: { sales: SaleCost[] }): Promise<void> {
  await sql.query(
    `INSERT INTO goods_costs AS kept (order_id, product_id, revision, category, units, cost, recovered)
     SELECT * FROM json_to_recordset($1)
       AS sale ("orderId" text, "productId" int, revision bigint, category text, units int, cost bigint, recovered int)
     ORDER BY 1, 2
     ON CONFLICT (order_id, product_id) DO UPDATE SET (revision, category, units, cost, recovered) =
       (excluded.revision, excluded.category, excluded.units, excluded.cost, excluded.recovered)
     WHERE kept.revision < excluded.revision`,
    [JSON.stringify(sales)],
  );
  await markMarginsDue(
    sql,
    sales.map(({ orderId }) => orderId),
  );
}

export const goodsSubscription: Subscription = {
  source: 'catalog',
  topic: 'goods',
  handlers: [on(costEvents.costed, keepGoodsCosts)],
};
