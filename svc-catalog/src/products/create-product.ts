import type { NewProduct } from '@rigshop/contracts/catalog';
import { toBani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import type { Sql } from '@rigshop/service-kit/database';
import { randomBytes } from 'node:crypto';
import { raiseVersion } from '../catalogue-version';
import { Prices, Products, type ProductRow } from '../db/schema';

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

function searchText({ name, shortDescription, category, specifications }: NewProduct): string {
  const texts = [name.ro, name.en, shortDescription.ro, shortDescription.en, category ?? ''];
  return [...new Set(words([...texts, ...Object.values(specifications)].join(' ')))].join(' ');
}

export async function createProduct(sql: Sql, product: NewProduct, now: Date): Promise<ProductRow> {
  const { imageUrl, price, ...fields } = product;
  const values: Omit<ProductRow, 'id'> = {
    ...fields,
    slug: await freeSlug(sql, product.name.ro),
    imageUrls: imageUrl ? [imageUrl] : [],
    price: toBani(price),
    previousPrice: null,
    reserved: 0,
    sold: 0,
    searchText: searchText(product),
  };
  const row = await sql.save(Products, values);
  await sql.insert(Prices, { productId: row.id, price: row.price, since: now });
  await raiseVersion(sql);
  return row;
}
