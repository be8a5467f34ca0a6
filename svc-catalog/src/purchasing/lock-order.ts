import type { PurchaseOrderState } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';

interface LockedOrder {
  number: string;
  state: PurchaseOrderState;
  timesSent: number;
  hasEmail: boolean;
}

/** Whatever changes a purchase order or its lines holds this lock. */
export async function lockPurchaseOrder(sql: Sql, id: number): Promise<LockedOrder> {
  const [order] = await rows<LockedOrder>(
    sql,
    `SELECT number, state, times_sent AS "timesSent", coalesce(email, '') <> '' AS "hasEmail"
     FROM purchase_orders AS orders JOIN suppliers ON suppliers.id = supplier_id
     WHERE orders.id = $1 FOR NO KEY UPDATE OF orders`,
    [id],
  );
  if (!order) throw notFound('Purchase order');
  return order;
}
