import type { NewProduct } from '@rigshop/contracts/catalog';
import { toBani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { randomBytes } from 'node:crypto';
import { raiseVersion } from '../catalogue-version';
import { Prices, Products, type ProductRow } from '../db/schema';
import { indexProduct } from '../search/index-product';

/** A slug of digits alone would read as an id, and one that is taken gets a random tail. */
async function freeSlug(sql: Sql, name: string): Promise<string> {
  const slug = words(name)
    .join('-')
    .replace(/[^a-z0-9-]/g, '')
    .slice(0, 80);
  await sql.query('SELECT pg_advisory_xact_lock(hashtext($1))', [slug]);
  const usable = /[a-z]/.test(slug) && !(await sql.existsBy(Products, { slug }));
  return usable ? slug : `${slug || 'produs'}-${randomBytes(4).toString('hex')}`;
}

async function refuseTakenSku(sql: Sql, sku: string): Promise<void> {
  await sql.query('SELECT pg_advisory_xact_lock(hashtext(lower($1)))', [sku]);
  const taken = await rows(sql, 'SELECT FROM products WHERE lower(sku) = lower($1)', [sku]);
  if (taken.length > 0)
    throw new ApiError(409, 'sku_taken', 'Another product has this SKU', { sku: 'Already in use' });
}

export async function createProduct(sql: Sql, product: NewProduct, now: Date): Promise<ProductRow> {
  const { imageUrl, price, previousPrice = price, ...fields } = product;
  if (previousPrice < price)
    throw invalid({ previousPrice: 'An earlier price is shown only when it is above the price' });
  if (product.sku !== null) await refuseTakenSku(sql, product.sku);
  const values: Omit<ProductRow, 'id'> = {
    ...fields,
    slug: await freeSlug(sql, product.name.ro),
    imageUrls: imageUrl ? [imageUrl] : [],
    price: toBani(price),
    previousPrice: previousPrice > price ? toBani(previousPrice) : null,
    reserved: 0,
    sold: 0,
  };
  const row = await sql.save(Products, values);
  await sql.insert(Prices, { productId: row.id, price: row.price, since: now });
  await indexProduct(sql, row);
  await raiseVersion(sql);
  return row;
}
