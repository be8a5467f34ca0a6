import type { StaffFilters, StaffQuery } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { PRODUCT_COLUMNS, type ProductRow } from '../db/schema';
import { inBatches } from '../in-batches';
import {
  conditionsOf,
  FROM_PRODUCTS,
  NO_FILTERS,
  type Conditions,
  type SortKey,
  type Spelling,
} from '../search/conditions';
import { findPage } from '../search/find-page';
import { byName, readInOrder } from './find-products';

const STATUS = {
  published: 'published',
  draft: 'NOT published AND NOT archived',
  archived: 'archived',
  any: 'true',
};
const STOCK = {
  low: 'keep_in_stock AND stock <= low_stock_level',
  out: 'stock = 0',
  untracked: 'stock IS NULL',
};
const ORIGIN = { demo: 'demo', own: 'NOT demo' };

function conditionsFor(
  { search, category, status, stock, origin }: Partial<StaffFilters>,
  spelling?: Spelling,
): Conditions {
  const scope = [status ? STATUS[status] : 'NOT archived', stock && STOCK[stock], origin && ORIGIN[origin]];
  const filters = { ...NO_FILTERS, search, category: category ? [category] : [] };
  return conditionsOf(filters, scope.filter(Boolean).join(' AND '), spelling);
}

function ordering({ sort, stock }: StaffQuery, language: Language, { relevance }: Conditions): SortKey[] {
  if (sort === 'name-asc') return [[byName(language), 'ASC']];
  if (sort === 'stock-asc') return [['stock', 'ASC']];
  if (sort !== 'default') return [['price', sort === 'price-asc' ? 'ASC' : 'DESC']];
  const scarcest: SortKey[] = stock === 'low' ? [['stock', 'ASC']] : [];
  return [...relevance(), ...scarcest, ['id', 'DESC']];
}

export async function listForStaff(
  sql: Sql,
  query: StaffQuery,
  language: Language,
): Promise<Page<ProductRow>> {
  const found = await findPage(sql, query, (spelling) => {
    const conditions = conditionsFor(query, spelling);
    return { conditions, order: ordering(query, language, conditions) };
  });
  const ids = found.rows.map(({ id }) => id);
  return { ...found, rows: await readInOrder(sql, ids) };
}

export function idsMatching(sql: Sql, staffFilters: Partial<StaffFilters>): Promise<number[]> {
  const { always, filters, parameters } = conditionsFor(staffFilters);
  const statement = `SELECT id ${FROM_PRODUCTS} WHERE ${always} AND ${filters.category} ORDER BY id`;
  return values(sql, statement, parameters);
}

export async function readProducts(sql: Sql, ids: number[]): Promise<ProductRow[]> {
  const products: ProductRow[] = [];
  const statement = `SELECT ${PRODUCT_COLUMNS} FROM products WHERE id = ANY ($1) ORDER BY id`;
  await inBatches(ids, async (batch) => products.push(...(await rows<ProductRow>(sql, statement, [batch]))));
  return products;
}
