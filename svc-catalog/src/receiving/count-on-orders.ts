import type { Bani } from '@rigshop/money';
import { codeKey } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { groupBy } from '@rigshop/service-kit/group-by';
import { countReceived } from '../purchasing/count-received';

interface Count {
  purchaseOrderId: number;
  productId: number;
  quantity: number;
}

export interface Ordered extends Count {
  unitCost: Bani | null;
}

interface Delivery {
  supplierId: number;
  purchaseOrderId?: number;
  /** The purchase order that the supplier's invoice names. */
  reference?: string | null;
  acceptsExcess: boolean;
  /** By product. */
  units: Map<number, number>;
}

/** A named order takes all of its products' units. Otherwise the open ones take what they await, oldest first. */
export async function findOrdered(
  sql: Sql,
  { supplierId, purchaseOrderId, reference, units, acceptsExcess }: Delivery,
): Promise<Ordered[]> {
  const awaited = await rows<Ordered & { number: string }>(
    sql,
    `SELECT purchase_order_id AS "purchaseOrderId", number, product_id AS "productId", quantity - received AS quantity,
       unit_cost AS "unitCost"
     FROM purchase_order_lines JOIN purchase_orders AS purchase ON purchase.id = purchase_order_id
     WHERE supplier_id = $1 AND product_id = ANY ($3)
       AND coalesce(purchase.id = $2, state = 'open' AND received < quantity) ORDER BY purchase.id`,
    [supplierId, purchaseOrderId, [...units.keys()]],
  );
  // Most likely a colleague has just received the same delivery.
  if (!acceptsExcess && awaited.some(({ productId, quantity }) => quantity <= 0 && units.get(productId)))
    throw new ApiError(409, 'purchase_order_received');
  const isReferred = ({ number }: { number: string }): number =>
    Number(codeKey(number) === codeKey(reference));
  const left = new Map(units);
  return awaited
    .toSorted((a, b) => isReferred(b) - isReferred(a))
    .flatMap((line) => {
      const came = left.get(line.productId) ?? 0;
      const quantity = purchaseOrderId ? came : Math.min(came, line.quantity);
      left.set(line.productId, came - quantity);
      return quantity > 0 ? { ...line, quantity } : [];
    });
}

async function count(sql: Sql, counts: Count[]): Promise<void> {
  for (const [id, lines] of groupBy(counts, ({ purchaseOrderId }) => `${purchaseOrderId}`))
    await countReceived(sql, Number(id), lines);
}

export async function countOnOrders(sql: Sql, receiptId: number, counts: Count[]): Promise<void> {
  await count(sql, counts);
  await sql.query(
    `INSERT INTO goods_receipt_orders SELECT $1, *
     FROM json_to_recordset($2) AS counted ("purchaseOrderId" int, "productId" int, quantity int)`,
    [receiptId, JSON.stringify(counts)],
  );
}

export async function uncountOnOrders(sql: Sql, receiptId: number): Promise<void> {
  const statement = `SELECT purchase_order_id AS "purchaseOrderId", product_id AS "productId", -quantity AS quantity
    FROM goods_receipt_orders WHERE receipt_id = $1`;
  await count(sql, await rows<Count>(sql, statement, [receiptId]));
}
