import type { ProductQuery } from '@rigshop/contracts/catalog';
import type { Language, Paging } from '@rigshop/contracts/wire';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { PRODUCT_COLUMNS, Products, type ProductRow } from '../db/schema';
import { conditionsOf, FROM_PRODUCTS, type Conditions } from '../search/conditions';

export function byName(language: Language): string {
  return `(name ->> '${language}') COLLATE "ro-x-icu"`;
}

function ordering(sort: ProductQuery['sort'], language: Language, { relevance }: Conditions): string[] {
  if (sort === 'default') return [...relevance(), 'stock IS DISTINCT FROM 0 DESC', 'featured DESC'];
  const key = sort.startsWith('name') ? byName(language) : 'price';
  return [`${key} ${sort.endsWith('-asc') ? 'ASC' : 'DESC'}`];
}

/** Plain SQL, because this is the hot path of every search: one statement gives the page and the total. */
export async function readPage(
  sql: Sql,
  { limit, offset }: Paging,
  describe: () => { conditions: Conditions; order: string[] },
): Promise<Page<ProductRow>> {
  const { conditions, order } = describe();
  const { always, filters, bind, parameters } = conditions;
  const page = await rows<ProductRow & { total: number }>(
    sql,
    `WITH page AS (
       SELECT id, count(*) OVER () AS total, row_number() OVER (ORDER BY ${[...order, 'id'].join(', ')}) AS place
       ${FROM_PRODUCTS} WHERE ${[always, ...Object.values(filters)].join(' AND ')}
       ORDER BY place LIMIT ${bind(limit)} OFFSET ${bind(offset)})
     SELECT ${PRODUCT_COLUMNS}, total FROM page JOIN products USING (id) ORDER BY place`,
    parameters,
  );
  if (page.length > 0 || offset === 0) return { rows: page, total: page[0]?.total ?? 0 };
  // A page past the end has no row to carry the total.
  return { rows: [], total: (await readPage(sql, { offset: 0, limit: 1 }, describe)).total };
}

export function listProducts(sql: Sql, query: ProductQuery, language: Language): Promise<Page<ProductRow>> {
  return readPage(sql, query, () => {
    const conditions = conditionsOf(query);
    return { conditions, order: ordering(query.sort, language, conditions) };
  });
}

export async function findProduct(sql: Sql, idOrSlug: string): Promise<ProductRow> {
  const key = /^\d{1,9}$/.test(idOrSlug) ? { id: Number(idOrSlug) } : { slug: idOrSlug.toLowerCase() };
  const row = await sql.findOneBy(Products, { ...key, published: true });
  if (!row) throw notFound('Product');
  return row;
}
