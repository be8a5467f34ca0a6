import type { Movement, MovementQuery, NewMovements } from '@rigshop/contracts/catalog';
import type { ErrorCode } from '@rigshop/contracts/error-texts';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { MOST } from '@rigshop/contracts/plain-fields';
import type { Language } from '@rigshop/contracts/wire';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import type { Page } from '@rigshop/service-kit/serve';
import { raiseVersion } from '../catalogue-version';
import { valueMovements } from '../costs/value-log';
import type { ProductRow } from '../db/schema';
import { serveBackorders } from './backorders';
import type { Reason } from './reason';

type Stocked = Pick<ProductRow, 'id' | 'stock'>;

export function changedStock({ id, stock }: Stocked, change: number): number {
  const refusal = (code: ErrorCode, message: string): ApiError =>
    new ApiError(409, code, message, { [`product.${id}`]: message });
  if (stock === null) throw refusal('stock_not_tracked', 'Set a stock before changing it');
  if (stock + change < 0 || stock + change > MOST.count)
    throw refusal('stock_out_of_range', `The stock is ${stock}, and must stay between 0 and ${MOST.count}`);
  return stock + change;
}

/** Sets the free units of products that the caller has locked, and logs each difference. Waiting orders come first. */
export async function setStock(
  sql: Sql,
  targets: Stocked[],
  { cause, staffEmail, note = '' }: Reason,
): Promise<void> {
  const logged = await values<number>(
    sql,
    `WITH differing AS (
       SELECT id, target.stock, coalesce(target.stock, 0) - coalesce(products.stock, 0) AS change
       FROM unnest($1::int[], $2::int[]) AS target (id, stock) JOIN products USING (id)
       WHERE target.stock IS DISTINCT FROM products.stock),
     moved AS (UPDATE products SET stock = differing.stock FROM differing WHERE products.id = differing.id)
     INSERT INTO stock_movements (product_id, cause, stock_change, stock_after, staff_email, note)
     SELECT id, $3, change, stock, $4, $5 FROM differing ORDER BY id RETURNING id`,
    [targets.map(({ id }) => id), targets.map(({ stock }) => stock), cause, staffEmail, note],
  );
  await valueMovements(sql, logged);
  await serveBackorders(
    sql,
    targets.map(({ id }) => id),
  );
}

/** A repeat waits here for the first call's transaction. */
export async function isRepeat(sql: Sql, key: string, request: object): Promise<boolean> {
  const hash = fingerprint(request);
  const claim = 'INSERT INTO stock_requests VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING key';
  if ((await rows(sql, claim, [key, hash])).length > 0) return false;
  const same = await rows(sql, 'SELECT FROM stock_requests WHERE key = $1 AND fingerprint = $2', [key, hash]);
  if (same.length === 0) throw keyReused();
  return true;
}

export async function recordMovements(
  sql: Sql,
  request: NewMovements,
  staff: StaffMember,
  key?: string,
): Promise<void> {
  if (key !== undefined && (await isRepeat(sql, key, request))) return;
  const { cause, note, lines } = request;
  const changes = new Map<number, number>();
  for (const { id, change } of lines) changes.set(id, (changes.get(id) ?? 0) + change);
  const products = await rows<Stocked>(
    sql,
    'SELECT id, stock FROM products WHERE id = ANY ($1) ORDER BY id FOR NO KEY UPDATE',
    [[...changes.keys()]],
  );
  if (products.length < changes.size) throw notFound('Product');
  const targets = products.map((product) => ({
    id: product.id,
    stock: changedStock(product, changes.get(product.id) ?? 0),
  }));
  await setStock(sql, targets, { cause, note, staffEmail: staff.email });
  await raiseVersion(sql);
  await audit(sql, staff, `stock.${cause}`, products.map(({ id }) => id).join(', '), request);
}

export async function listMovements(
  sql: Sql,
  query: MovementQuery,
  language: Language,
): Promise<Page<Movement>> {
  const where = 'WHERE ($1::int IS NULL OR product_id = $1) AND ($2::text IS NULL OR cause = $2)';
  const filters = [query.productId, query.cause];
  const page = await rows<Omit<Movement, 'at'> & { at: Date }>(
    sql,
    `SELECT moved.id, product_id AS "productId", name ->> $3 AS name, at, cause, stock_change AS "stockChange",
       reserved_change AS "reservedChange", sold_change AS "soldChange", stock_after AS stock,
       substring(hold_id FROM '^\\d{8}') AS "orderId", staff_email AS "staffEmail", note
     FROM (SELECT * FROM stock_movements ${where} ORDER BY id DESC LIMIT $4 OFFSET $5) AS moved
     JOIN products ON products.id = product_id ORDER BY moved.id DESC`,
    [...filters, language, query.limit, query.offset],
  );
  const [total = 0] = await values<number>(sql, `SELECT count(*) FROM stock_movements ${where}`, filters);
  return { rows: page.map(withIsoTimes), total };
}
