import { rows, type Sql } from '@rigshop/service-kit/database';
import { isDeepStrictEqual } from 'node:util';
import { columnOf, Prices, type NewProductRow, type PriceRow, type ProductRow } from '../db/schema';
import { inBatches, partOfProgress, type Progress } from '../in-batches';
import { INDEXED, indexProducts } from '../search/index-products';
import type { Reason } from '../stock/reason';
import { logOpeningStock } from '../stock/opening-stock';
import { makesOwn } from './demo-edits';
import { priceBeforeReduction } from './discount';

export interface Edit {
  before: ProductRow;
  after: ProductRow;
  /** A price that only follows a cost is no promotion, so it is never shown as reduced. */
  isRoutine?: boolean;
}

function toRecord(product: Partial<ProductRow>, fields: (keyof ProductRow)[]): object {
  return Object.fromEntries(fields.map((field) => [columnOf(field), product[field]]));
}

async function logPrices(sql: Sql, products: ProductRow[], now: Date): Promise<void> {
  await sql.query(
    'INSERT INTO prices (product_id, price, since) SELECT *, $3 FROM unnest($1::int[], $2::int[])',
    [products.map(({ id }) => id), products.map(({ price }) => price), now],
  );
}

/** Inserts one batch of products, with their first price, their opening stock and their place in the search. */
export async function insertProducts(
  sql: Sql,
  products: NewProductRow[],
  reason: Reason,
  now: Date,
): Promise<ProductRow[]> {
  const fields = Object.keys(products[0] ?? {}) as (keyof NewProductRow)[];
  const columns = fields.map(columnOf).join(', ');
  const inserted = await rows<{ id: number; slug: string }>(
    sql,
    `INSERT INTO products (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::products, $1) RETURNING id, slug`,
    [JSON.stringify(products.map((product) => toRecord(product, fields)))],
  );
  const ids = new Map(inserted.map(({ id, slug }) => [slug, id]));
  const saved = products.map((product) => ({ ...product, id: ids.get(product.slug) ?? 0 }));
  await logPrices(sql, saved, now);
  await logOpeningStock(sql, [...ids.values()], reason);
  await indexProducts(sql, saved);
  return saved;
}

/** The order of specifications is the order in which they are shown, so it counts as a change. */
export function changedFields({ before, after }: Edit): (keyof ProductRow)[] {
  return (Object.keys(after) as (keyof ProductRow)[]).filter((field) =>
    field === 'specifications'
      ? JSON.stringify(before[field]) !== JSON.stringify(after[field])
      : !isDeepStrictEqual(before[field], after[field]),
  );
}

/** A demo product that someone has worked on is the shop's own, and outlives the demo. */
export function ownIfEdited(edit: Edit): ProductRow {
  const isEdited = edit.after.demo && changedFields(edit).some(makesOwn);
  return isEdited ? { ...edit.after, demo: false } : edit.after;
}

async function endOffers(sql: Sql, edits: Edit[], now: Date): Promise<void> {
  const ended = edits.filter(
    ({ before, after }) => before.published && (!after.published || before.price !== after.price),
  );
  if (ended.length === 0) return;
  await sql.query(
    `UPDATE prices SET offered_until = $2
     WHERE id = ANY (ARRAY(SELECT max(id) FROM prices WHERE product_id = ANY ($1) GROUP BY product_id))`,
    [ended.map(({ after }) => after.id), now],
  );
}

/** A price that no shopper was offered is no price to reduce from. */
async function reprice(sql: Sql, edits: Edit[], now: Date): Promise<void> {
  const repriced = edits.filter(({ before, after }) => before.price !== after.price);
  if (repriced.length === 0) return;
  const measured = repriced.filter(({ before, isRoutine }) => before.published && !isRoutine);
  const history = new Map<number, PriceRow[]>(measured.map(({ after }) => [after.id, []]));
  const past = sql
    .createQueryBuilder(Prices, 'past')
    .where('product_id = ANY (:ids)', { ids: [...history.keys()] });
  for (const entry of await past.orderBy('id').getMany()) history.get(entry.productId)?.push(entry);
  for (const { after } of repriced)
    after.previousPrice = priceBeforeReduction(history.get(after.id) ?? [], after.price, now);
  const products = repriced.map(({ after }) => after);
  await logPrices(sql, products, now);
}

/** Locks are taken in id order, as a sale takes them. */
export async function lockProducts(sql: Sql, ids: number[]): Promise<void> {
  await sql.query('SELECT FROM products WHERE id = ANY ($1) ORDER BY id FOR NO KEY UPDATE', [ids]);
}

async function writeChanges(sql: Sql, edits: Edit[]): Promise<void> {
  const changes = edits.map((edit) => ({
    id: edit.after.id,
    patch: toRecord(edit.after, changedFields(edit)),
  }));
  const columns = [...new Set(changes.flatMap(({ patch }) => Object.keys(patch)))].join(', ');
  if (columns === '') return;
  await sql.query(
    `UPDATE products SET (${columns}) = (SELECT ${columns} FROM json_populate_record(products, patch))
     FROM json_to_recordset($1) AS change (id int, patch json) WHERE products.id = change.id AND products.id = ANY ($2)`,
    [JSON.stringify(changes), changes.map(({ id }) => id)],
  );
}

/**
 * Saves what differs, and sets `after.previousPrice` where the price does. Stock is not its business.
 * The products' own rows come last, because a sale of one waits from there until the commit.
 */
export async function updateProducts(sql: Sql, edits: Edit[], now: Date, progress?: Progress): Promise<void> {
  async function prepare(batch: Edit[]): Promise<void> {
    await endOffers(sql, batch, now);
    await reprice(sql, batch, now);
    const isStale = (edit: Edit): boolean => changedFields(edit).some((field) => INDEXED.includes(field));
    const stale = batch.filter(isStale).map(({ after }) => after);
    await indexProducts(sql, stale);
  }
  const ids = edits.map(({ after }) => after.id);
  await inBatches(edits, prepare, partOfProgress(progress, 0, 0.8));
  await lockProducts(sql, ids);
  await inBatches(edits, (batch) => writeChanges(sql, batch), partOfProgress(progress, 0.8, 1));
}
