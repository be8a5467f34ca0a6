import type { Db } from '@rigshop/service-kit/operations';

/** A purchase order's lines have received what its receipts brought, and its state says so. */
export async function purchaseOrdersAgainstReceipts(db: Db): Promise<string[]> {
  const faults = await db.query<{ text: string }>(
    `WITH brought AS (
       SELECT counted.purchase_order_id, product_id, sum(quantity) AS units
       FROM goods_receipts JOIN goods_receipt_orders AS counted ON receipt_id = goods_receipts.id
       WHERE reversed_at IS NULL GROUP BY 1, 2),
     lines AS (
       SELECT number, state, line.*, coalesce(units, 0) AS units
       FROM purchase_order_lines AS line LEFT JOIN brought USING (purchase_order_id, product_id)
       JOIN purchase_orders ON purchase_orders.id = purchase_order_id)
     SELECT format('Purchase order %s counts %s of product %s as received, and its receipts brought %s',
       number, received, product_id, units) AS text
     FROM lines WHERE received <> greatest(units, 0)
     UNION ALL SELECT format('Purchase order %s is %s, and its lines say otherwise', number, state)
     FROM lines WHERE state IN ('open', 'received') GROUP BY number, state
     HAVING every(received >= quantity) <> (state = 'received') ORDER BY text`,
  );
  return faults.map(({ text }) => text);
}
