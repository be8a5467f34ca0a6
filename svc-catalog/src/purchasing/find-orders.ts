import type { ListedPurchaseOrder, PurchaseOrder, PurchaseOrderQuery } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { dayOf } from '@rigshop/romania/calendar';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { findSuppliers } from '../suppliers/find-suppliers';

type Timed<View, Field extends keyof View> = Omit<View, Field> & Record<Field, Date>;
type Heading = Omit<PurchaseOrder, 'lines' | 'receipts'>;

const ORDERS = 'purchase_orders AS orders JOIN suppliers ON suppliers.id = supplier_id';
/** `$1` is today. */
const IS_LATE = "state = 'open' AND expected_on < $1";
const OUTSTANDING = "CASE state WHEN 'open' THEN greatest(quantity - received, 0) ELSE 0 END";

export async function readHeadings(sql: Sql, ids: number[]): Promise<Heading[]> {
  const found = await rows<Timed<Heading, 'createdAt'>>(
    sql,
    `SELECT orders.id, number, supplier_id AS "supplierId", suppliers.name AS "supplierName", email AS "supplierEmail",
       state, orders.created_at AS "createdAt", expected_on::text AS "expectedOn", ${IS_LATE} AS "isLate",
       orders.currency, orders.note, times_sent AS "timesSent", counted.*
     FROM ${ORDERS}, LATERAL (
       SELECT sum(quantity) AS units, sum(${OUTSTANDING}) AS outstanding,
         CASE WHEN every(cost IS NOT NULL) THEN sum(round(cost::numeric * quantity, 2))::float8 END AS total
       FROM purchase_order_lines WHERE purchase_order_id = orders.id) AS counted
     WHERE orders.id = ANY ($2) ORDER BY orders.id DESC`,
    [dayOf(new Date()), ids],
  );
  return found.map(withIsoTimes);
}

async function suppliersNamed(sql: Sql, search: string): Promise<number[]> {
  const ids: number[] = [];
  for (const show of search ? ([undefined, 'archived'] as const) : []) {
    const found = await findSuppliers(sql, { search, show, limit: Infinity, offset: 0 });
    ids.push(...found.rows.map(({ id }) => id));
  }
  return ids;
}

export async function listPurchaseOrders(
  sql: Sql,
  { state, supplierId, search = '', limit, offset }: PurchaseOrderQuery,
): Promise<Page<ListedPurchaseOrder>> {
  const matching = `FROM ${ORDERS}
    WHERE ($2::text IS NULL OR state = $2 OR ($2 = 'late' AND ${IS_LATE})) AND ($3::int IS NULL OR supplier_id = $3)
      AND (strpos(number, upper($4)) > 0 OR supplier_id = ANY ($5))`;
  const filters = [dayOf(new Date()), state, supplierId, search, await suppliersNamed(sql, search)];
  const ids = await values<number>(sql, `SELECT orders.id ${matching} ORDER BY 1 DESC LIMIT $6 OFFSET $7`, [
    ...filters,
    limit,
    offset,
  ]);
  const [total = 0] = await values<number>(sql, `SELECT count(*) ${matching}`, filters);
  return { rows: await readHeadings(sql, ids), total };
}

export async function readPurchaseOrder(sql: Sql, id: number, language: Language): Promise<PurchaseOrder> {
  const [heading] = await readHeadings(sql, [id]);
  if (!heading) throw notFound('Purchase order');
  const lines = await rows<PurchaseOrder['lines'][number]>(
    sql,
    `SELECT product_id AS "productId", name ->> $2 AS name, sku, gtin, needs_serial IS TRUE AS "needsSerial",
       supplier_code AS "supplierCode", quantity, received, ${OUTSTANDING} AS outstanding, cost,
       unit_cost / 100::float8 AS "unitCost"
     FROM purchase_order_lines AS line JOIN products ON products.id = product_id
     JOIN purchase_orders ON purchase_orders.id = purchase_order_id
     WHERE purchase_order_id = $1 ORDER BY line.id`,
    [id, language],
  );
  const receipts = await rows<Timed<PurchaseOrder['receipts'][number], 'receivedAt'>>(
    sql,
    `SELECT id, number, document_number AS "documentNumber", received_at AS "receivedAt",
       reversed_at IS NOT NULL AS "isReversed"
     FROM goods_receipts WHERE id IN (SELECT receipt_id FROM goods_receipt_orders WHERE purchase_order_id = $1) ORDER BY id`,
    [id],
  );
  return { ...heading, lines, receipts: receipts.map(withIsoTimes) };
}
