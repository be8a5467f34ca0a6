import type { ProductQuery } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { words } from '@rigshop/romania/text';
import type { Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { Products, type ProductRow } from '../db/schema';

function ordering(sort: ProductQuery['sort'], language: Language): [string, 'ASC' | 'DESC'] {
  const direction = sort.endsWith('-asc') ? 'ASC' : 'DESC';
  if (sort.startsWith('name')) return [`(product.name ->> '${language}') COLLATE "ro-x-icu"`, direction];
  return [sort.startsWith('price') ? 'product.price' : 'product.featured', direction];
}

export async function listProducts(
  sql: Sql,
  query: ProductQuery,
  language: Language,
): Promise<Page<ProductRow>> {
  const { search = '', category, featured } = query;
  // Words hold only letters and digits, so none of them can act as a LIKE wildcard.
  const patterns = words(search).map((word) => `%${word}%`);
  if (search !== '' && patterns.length === 0) return { rows: [], total: 0 };

  const select = sql.createQueryBuilder(Products, 'product').where('product.published');
  if (patterns.length > 0) select.andWhere('product.searchText LIKE ALL (:patterns)', { patterns });
  if (category !== undefined) select.andWhere('product.category = :category', { category });
  if (featured !== undefined) select.andWhere('product.featured = :featured', { featured });

  const [rows, total] = await select
    .orderBy(...ordering(query.sort, language))
    .addOrderBy('product.id')
    .limit(query.limit)
    .offset(query.offset)
    .getManyAndCount();
  return { rows, total };
}

export async function findProduct(sql: Sql, idOrSlug: string): Promise<ProductRow> {
  const key = /^\d{1,9}$/.test(idOrSlug) ? { id: Number(idOrSlug) } : { slug: idOrSlug };
  const row = await sql.findOneBy(Products, { ...key, published: true });
  if (!row) throw notFound('Product');
  return row;
}
