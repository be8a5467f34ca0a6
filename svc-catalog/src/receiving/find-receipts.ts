import type {
  GoodsReceipt,
  ListedReceipt,
  ReceiptCosts,
  ReceiptHeading,
  ReceiptQuery,
} from '@rigshop/contracts/catalog';
import { sum, toRon, type Bani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { servedBy } from '../stock/backorders';

const hasLine = (condition: string): string =>
  `EXISTS (SELECT FROM goods_receipt_lines WHERE receipt_id = receipt.id AND ${condition})`;

export const AWAITS_COSTS = `(reversed_at IS NULL AND ${hasLine('cost IS NULL')})`;
const DIFFERS = hasLine('quantity <> on_paper');
const SHOWN = {
  all: 'true',
  uncosted: AWAITS_COSTS,
  differences: DIFFERS,
  reversed: 'reversed_at IS NOT NULL',
};

const LISTED = `receipt.id, number, supplier_id AS "supplierId", document_number AS "documentNumber",
  (SELECT name FROM suppliers WHERE id = supplier_id) AS "supplierName", received_at AS "receivedAt",
  staff_email AS "staffEmail", reversal_number AS "reversalNumber", ${AWAITS_COSTS} AS "awaitsCosts",
  ${DIFFERS} AS "hasDifferences", (SELECT coalesce(sum(quantity), 0) FROM goods_receipt_lines WHERE receipt_id = receipt.id) AS units`;

type Timed<Row> = Omit<Row, 'receivedAt'> & { receivedAt: Date };

export async function readListed(sql: Sql, ids: number[]): Promise<ListedReceipt[]> {
  const statement = `SELECT ${LISTED} FROM goods_receipts AS receipt WHERE id = ANY ($1) ORDER BY id DESC`;
  return (await rows<Timed<ListedReceipt>>(sql, statement, [ids])).map(withIsoTimes);
}

export async function listReceipts(sql: Sql, query: ReceiptQuery): Promise<Page<ListedReceipt>> {
  const from = `FROM goods_receipts AS receipt
    WHERE ${SHOWN[query.show ?? 'all']} AND coalesce(supplier_id = $1, true) AND search LIKE ALL ($2)`;
  const filters = [query.supplierId, words(query.search ?? '').map((word) => `%${word}%`)];
  const [total = 0] = await values<number>(sql, `SELECT count(*) ${from}`, filters);
  const ids = await values<number>(sql, `SELECT id ${from} ORDER BY id DESC LIMIT $3 OFFSET $4`, [
    ...filters,
    query.limit,
    query.offset,
  ]);
  return { total, rows: await readListed(sql, ids) };
}

type Details = Omit<GoodsReceipt, 'served' | 'reversal'> & {
  reversedAt: Date | null;
  reason: string;
  reversedBy: string;
  movements: number[];
};

export async function readReceipt(sql: Sql, id: number): Promise<GoodsReceipt> {
  const [row] = await rows<Timed<Details>>(
    sql,
    `WITH line AS (SELECT * FROM goods_receipt_lines WHERE receipt_id = $1)
     SELECT ${LISTED}, note, is_partial AS "isPartial", reversed_at AS "reversedAt", reversal_reason AS reason,
       reversed_by AS "reversedBy", to_json(ARRAY(SELECT movement_id FROM line WHERE quantity > 0)) AS movements,
       ARRAY(SELECT json_build_object('id', id, 'productId', product_id, 'name', name, 'sku', sku, 'onPaper', on_paper,
         'quantity', quantity, 'serials', serials, 'isInvoiced', invoice_id IS NOT NULL) FROM line ORDER BY id) AS lines,
       ARRAY(SELECT json_build_object('id', id, 'number', number) FROM incoming_invoices
         WHERE id IN (SELECT invoice_id FROM line) ORDER BY issued_on, number) AS invoices,
       ARRAY(SELECT json_build_object('id', id, 'number', number) FROM purchase_orders
         WHERE id IN (SELECT purchase_order_id FROM goods_receipt_orders WHERE receipt_id = $1) ORDER BY id) AS "purchaseOrders"
     FROM goods_receipts AS receipt WHERE id = $1`,
    [id],
  );
  if (!row) throw notFound('Receipt');
  const { reversedAt: at, reason, reversedBy: staffEmail, movements, ...receipt } = withIsoTimes(row);
  return {
    ...receipt,
    served: await servedBy(sql, movements),
    reversal: at ? { at, reason, staffEmail } : null,
  };
}

export async function readLiveReceipt(sql: Sql, id: number): Promise<GoodsReceipt> {
  const receipt = await readReceipt(sql, id);
  if (receipt.reversal) throw new ApiError(409, 'receipt_reversed');
  return receipt;
}

export async function readHeading(sql: Sql, id: number): Promise<ReceiptHeading> {
  const [heading] = await values<ReceiptHeading>(sql, 'SELECT heading FROM goods_receipts WHERE id = $1', [
    id,
  ]);
  if (!heading) throw notFound('Receipt');
  return heading;
}

const inRon = (cost: Bani | null): number | null => cost && toRon(cost);

export async function readCosts(sql: Sql, id: number): Promise<ReceiptCosts> {
  const [includesVat] = await values<boolean>(sql, 'SELECT includes_vat FROM goods_receipts WHERE id = $1', [
    id,
  ]);
  if (includesVat === undefined) throw notFound('Receipt');
  const lines = await rows<{ id: number; cost: Bani | null; firstCost: Bani | null }>(
    sql,
    'SELECT id, cost, first_cost AS "firstCost" FROM goods_receipt_lines WHERE receipt_id = $1 ORDER BY id',
    [id],
  );
  const changes = await rows<
    Omit<ReceiptCosts['changes'][number], 'at' | 'cost'> & { at: Date; cost: Bani | null }
  >(
    sql,
    `SELECT line_id AS "lineId", at, cause, reference, staff_email AS "staffEmail", change.cost
     FROM goods_cost_changes AS change JOIN goods_receipt_lines AS line ON line.id = line_id
     WHERE receipt_id = $1 ORDER BY change.id`,
    [id],
  );
  const known = lines.flatMap(({ cost }) => cost ?? []);
  return {
    includesVat,
    total: known.length === lines.length ? toRon(sum(known)) : null,
    lines: lines.map((line) => ({ id: line.id, cost: inRon(line.cost), firstCost: inRon(line.firstCost) })),
    changes: changes.map((change) => ({ ...withIsoTimes(change), cost: inRon(change.cost) })),
  };
}
