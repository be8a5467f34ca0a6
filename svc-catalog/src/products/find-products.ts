import { SLUGS_PER_PAGE, type ProductQuery } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { PRODUCT_COLUMNS, Products, type ProductRow } from '../db/schema';
import { conditionsOf, LISTED, type Conditions, type SortKey } from '../search/conditions';
import { findPage, type Found } from '../search/find-page';

/** On the shelf, then at a supplier, then sold out. */
const AVAILABILITY_RANK = 'CASE WHEN stock = 0 THEN (supplier_days IS NOT NULL)::int ELSE 2 END';

export function byName(language: Language): string {
  return `(name ->> '${language}') COLLATE "ro-x-icu"`;
}

function ordering(sort: ProductQuery['sort'], language: Language, { relevance }: Conditions): SortKey[] {
  if (sort === 'default') return [...relevance(), [AVAILABILITY_RANK, 'DESC'], ['featured', 'DESC']];
  return [[sort.startsWith('name') ? byName(language) : 'price', sort.endsWith('-asc') ? 'ASC' : 'DESC']];
}

export function findListed(sql: Sql, query: ProductQuery, language: Language): Promise<Page<Found>> {
  return findPage(sql, query, (spelling) => {
    const conditions = conditionsOf(query, LISTED, spelling);
    return { conditions, order: ordering(query.sort, language, conditions) };
  });
}

export async function readInOrder(sql: Sql, ids: number[], scope = 'true'): Promise<ProductRow[]> {
  const statement = `SELECT ${PRODUCT_COLUMNS} FROM products WHERE id = ANY ($1) AND ${scope} ORDER BY array_position($1, id)`;
  return ids.length > 0 ? rows(sql, statement, [ids]) : [];
}

export async function findProduct(sql: Sql, idOrSlug: string): Promise<ProductRow> {
  const key = /^\d{1,9}$/.test(idOrSlug) ? { id: Number(idOrSlug) } : { slug: idOrSlug.toLowerCase() };
  const row = await sql.findOneBy(Products, { ...key, published: true });
  if (!row) throw notFound('Product');
  return row;
}

export function slugsAfter(sql: Sql, after: string): Promise<string[]> {
  const statement = `SELECT slug FROM products WHERE published AND slug > $1 ORDER BY slug LIMIT ${SLUGS_PER_PAGE}`;
  return values(sql, statement, [after]);
}
