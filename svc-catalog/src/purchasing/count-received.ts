import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { lockPurchaseOrder } from './lock-order';
import { stateAfterCount, type Count } from './states';

/**
 * Counts a receipt's goods against its purchase order; a reversal's quantities are negative. More may come than was
 * ordered. A product that is not on the order is passed over, and a cancelled order takes no goods.
 */
export async function countReceived(
  sql: Sql,
  purchaseOrderId: number,
  lines: { productId: number; quantity: number }[],
): Promise<void> {
  const { state } = await lockPurchaseOrder(sql, purchaseOrderId);
  if (state === 'cancelled' && lines.some(({ quantity }) => quantity > 0))
    throw new ApiError(409, 'purchase_order_cancelled');
  const counts = await rows<Count>(
    sql,
    `UPDATE purchase_order_lines SET received = greatest(0, received + (
       SELECT coalesce(sum(units), 0) FROM unnest($2::int[], $3::int[]) AS came (product, units) WHERE product = product_id))
     WHERE purchase_order_id = $1 RETURNING quantity, received`,
    [purchaseOrderId, lines.map(({ productId }) => productId), lines.map(({ quantity }) => quantity)],
  );
  await sql.query('UPDATE purchase_orders SET state = $2 WHERE id = $1', [
    purchaseOrderId,
    stateAfterCount(state, counts),
  ]);
}
