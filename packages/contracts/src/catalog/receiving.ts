import { z } from 'zod';
import { route, routesOf } from '../route';
import { idempotencyHeaders, line, numeric, rowId } from '../wire';

const newReceiptLine = z.strictObject({
  productId: rowId,
  quantity: numeric(z.int().min(1).max(1_000_000)),
  unitCost: numeric(z.number().min(0).max(10_000_000)).optional().describe('Net of VAT'),
  serials: z.array(line(100).min(1)).max(1000).default([]),
});

const newReceipt = z.strictObject({
  supplierId: rowId,
  purchaseOrderId: rowId.optional(),
  documentNumber: line(200).optional().describe("Of the supplier's invoice or delivery note"),
  lines: z.array(newReceiptLine).min(1).max(500),
});
export type NewReceipt = z.infer<typeof newReceipt>;

export const goodsReceiptRoutes = routesOf('catalog', ['buying', 'products'], {
  create: route('POST /api/admin/goods-receipts', {
    permission: 'stock.move',
    summary: 'Receive goods from a supplier, and put them on sale',
    headers: idempotencyHeaders,
    body: newReceipt,
    status: 201,
    reply: z.object({ id: z.int(), number: z.string() }),
  }),
});
