import type { PurchaseOrderState } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';

interface LockedOrder {
  number: string;
  state: PurchaseOrderState;
}

/** Whatever changes a purchase order or its lines holds this lock. */
export async function lockPurchaseOrder(sql: Sql, id: number): Promise<LockedOrder> {
  const [order] = await rows<LockedOrder>(
    sql,
    'SELECT number, state FROM purchase_orders WHERE id = $1 FOR NO KEY UPDATE',
    [id],
  );
  if (!order) throw notFound('Purchase order');
  return order;
}
