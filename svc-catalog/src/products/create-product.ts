import type { NewProduct } from '@rigshop/contracts/catalog';
import { toBani } from '@rigshop/money';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { raiseVersion } from '../catalogue-version';
import { Products, type NewProductRow, type ProductRow } from '../db/schema';
import { freeSlug, slugOf } from '../slugs';
import { described } from './edits';
import { insertProducts } from './save-products';

export const MAX_SLUG = 80;

export async function refuseTakenSku(sql: Sql, sku: string, ownId = 0): Promise<void> {
  await sql.query('SELECT pg_advisory_xact_lock(hashtext(lower($1)))', [sku]);
  const taken = await rows(sql, 'SELECT FROM products WHERE lower(sku) = lower($1) AND id <> $2', [
    sku,
    ownId,
  ]);
  if (taken.length > 0)
    throw new ApiError(409, 'sku_taken', 'Another product has this SKU', { sku: 'Already in use' });
}

export async function toNewRow(product: NewProduct, slug: string): Promise<NewProductRow> {
  const { imageUrl, price, previousPrice = price, ...fields } = product;
  if (previousPrice < price)
    throw invalid({ previousPrice: 'An earlier price is shown only when it is above the price' });
  return {
    ...fields,
    ...(await described(product.description)),
    slug,
    imageUrls: imageUrl ? [imageUrl] : [],
    imageAlts: {},
    price: toBani(price),
    previousPrice: previousPrice > price ? toBani(previousPrice) : null,
    reserved: 0,
    sold: 0,
    supplierDays: null,
    archived: false,
    demo: false,
    importKey: null,
  };
}

export async function createProduct(
  sql: Sql,
  product: NewProduct,
  now: Date,
  { demo = false, staffEmail }: { demo?: boolean; staffEmail?: string } = {},
): Promise<ProductRow> {
  if (product.sku !== null) await refuseTakenSku(sql, product.sku);
  const slug = slugOf(product.name.ro, MAX_SLUG);
  await takeTurn(sql, `slug ${slug}`);
  const values = await toNewRow(product, freeSlug(slug, await sql.existsBy(Products, { slug })));
  const [row] = await insertProducts(sql, [{ ...values, demo }], { cause: 'opening', staffEmail }, now);
  if (!row) throw new Error('The product was not inserted');
  await raiseVersion(sql);
  return row;
}
