import { backorderEvents, type AwaitedGoods } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';

export const orderOf = (holdId: string): string => holdId.split('-')[0] ?? holdId;

/** A revision is drawn under its product's lock, which the caller holds. */
export function readAwaited(sql: Sql, orderId: string, productIds: number[]): Promise<AwaitedGoods[]> {
  return rows(
    sql,
    `SELECT product_id AS "productId", sum(awaited)::int AS quantity, max(due_on)::text AS "dueOn",
       nextval('backorder_revisions') AS revision
     FROM backorders WHERE split_part(hold_id, '-', 1) = $1 AND product_id = ANY ($2) GROUP BY 1 ORDER BY 1`,
    [orderId, productIds],
  );
}

export async function announceAwaited(sql: Sql, holdId: string, productIds: number[]): Promise<void> {
  const orderId = orderOf(holdId);
  await publish(sql, backorderEvents.changed, {
    orderId,
    awaited: await readAwaited(sql, orderId, productIds),
  });
}
