import type { ShelfCount, UnitRecord, UnitView } from '@rigshop/contracts/catalog';
import type { Language, Paging } from '@rigshop/contracts/wire';
import { codeKey } from '@rigshop/romania/text';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { ON_SHELF } from './units';

const MAX_HISTORY = 100;

const VIEWS = `
  SELECT units.id, serial, product_id AS "productId", products.name ->> $1 AS name, state, since, order_id AS "orderId",
    (SELECT json_build_object('id', receipt.id, 'number', number, 'receivedAt', received_at,
       'invoiceNumber', document_number, 'supplier', json_build_object('id', suppliers.id, 'name', suppliers.name))
     FROM goods_receipts AS receipt JOIN suppliers ON suppliers.id = supplier_id WHERE receipt.id = receipt_id) AS receipt
  FROM units JOIN products ON products.id = product_id`;

async function readViews(sql: Sql, rest: string, parameters: unknown[]): Promise<UnitView[]> {
  const found = await rows<Omit<UnitView, 'since'> & { since: Date }>(sql, `${VIEWS} ${rest}`, parameters);
  return found.map(withIsoTimes).map(({ receipt, ...unit }) => ({
    ...unit,
    receipt: receipt && { ...receipt, receivedAt: new Date(receipt.receivedAt).toISOString() },
  }));
}

export async function listUnits(
  sql: Sql,
  { productId, limit, offset }: Paging & { productId: number },
  language: Language,
): Promise<Page<UnitView>> {
  const inShop = `(${ON_SHELF} OR state = 'faulty')`;
  const [total = 0] = await values<number>(
    sql,
    `SELECT count(*) FROM units WHERE product_id = $1 AND ${inShop}`,
    [productId],
  );
  const rest = `WHERE product_id = $2 AND ${inShop} ORDER BY units.id LIMIT $3 OFFSET $4`;
  return { rows: await readViews(sql, rest, [language, productId, limit, offset]), total };
}

export async function lookUpUnit(sql: Sql, serial: string, language: Language): Promise<UnitRecord | null> {
  const [unit] = await readViews(sql, "WHERE serial_key = $2 AND state <> 'removed'", [
    language,
    codeKey(serial),
  ]);
  if (!unit) return null;
  const history = await rows<Omit<UnitRecord['history'][number], 'at'> & { at: Date }>(
    sql,
    `SELECT at, state, cause, order_id AS "orderId", claim_id AS "claimId", note FROM unit_history
     WHERE unit_id = $1 ORDER BY id DESC LIMIT ${MAX_HISTORY}`,
    [unit.id],
  );
  return { ...unit, history: history.map(withIsoTimes) };
}

export async function countShelf(
  sql: Sql,
  productId: number,
): Promise<ShelfCount & { name: string; needsSerial: boolean | null }> {
  const [count] = await rows<ShelfCount & { name: string; needsSerial: boolean | null }>(
    sql,
    `SELECT name ->> 'ro' AS name, needs_serial AS "needsSerial", stock + reserved AS units,
       (SELECT count(*) FROM units WHERE product_id = $1 AND ${ON_SHELF}) AS serials
     FROM products WHERE id = $1`,
    [productId],
  );
  if (!count) throw notFound('Product');
  return count;
}
