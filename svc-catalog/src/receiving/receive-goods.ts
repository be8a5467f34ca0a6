import type { NewReceipt } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { toBani } from '@rigshop/money';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { shelveSerials } from '../serials/shelve-serials';
import { moveStock } from '../stock/move-stock';

export async function receiveGoods(
  sql: Sql,
  { supplierId, purchaseOrderId, documentNumber, lines }: NewReceipt,
  staff: StaffMember,
): Promise<{ id: number; number: string }> {
  await takeTurn(sql, 'goods receipts');
  const [receipt] = await rows<{ id: number; number: string }>(
    sql,
    `INSERT INTO goods_receipts (number, supplier_id, purchase_order_id, document_number, staff_email)
     SELECT 'NIR-' || lpad((SELECT count(*) + 1 FROM goods_receipts)::text, 6, '0'), id, $2, $3, $4
     FROM suppliers WHERE id = $1 RETURNING id, number`,
    [supplierId, purchaseOrderId, documentNumber, staff.email],
  );
  if (!receipt) throw notFound('Supplier');
  const movements = await moveStock(
    sql,
    lines.map(({ productId, quantity, unitCost }) => ({
      productId,
      change: quantity,
      cost: unitCost === undefined ? undefined : toBani(unitCost * quantity),
    })),
    { cause: 'received', staffEmail: staff.email, note: receipt.number },
  );
  await sql.query(
    `INSERT INTO goods_receipt_lines (receipt_id, product_id, quantity, movement_id)
     SELECT $1, * FROM unnest($2::int[], $3::int[], $4::bigint[])`,
    [receipt.id, lines.map(({ productId }) => productId), lines.map(({ quantity }) => quantity), movements],
  );
  await shelveSerials(sql, receipt.id, lines);
  return receipt;
}
