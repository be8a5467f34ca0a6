import type { StaffFilters, StaffQuery } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { rows, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { PRODUCT_COLUMNS, type ProductRow } from '../db/schema';
import { inBatches } from '../in-batches';
import { conditionsOf, FROM_PRODUCTS, NO_FILTERS, type Conditions } from '../search/conditions';
import { byName, readPage } from './find-products';

const STATUS = {
  published: 'published',
  draft: 'NOT published AND NOT archived',
  archived: 'archived',
  any: 'true',
};
const STOCK = { low: 'stock <= low_stock_level', out: 'stock = 0', untracked: 'stock IS NULL' };
const ORIGIN = { demo: 'demo', own: 'NOT demo' };

function conditionsFor({ search, category, status, stock, origin }: Partial<StaffFilters>): Conditions {
  const scope = [status ? STATUS[status] : 'NOT archived', stock && STOCK[stock], origin && ORIGIN[origin]];
  const filters = { ...NO_FILTERS, search, category: category ? [category] : [] };
  return conditionsOf(filters, scope.filter(Boolean).join(' AND '));
}

export function listForStaff(sql: Sql, query: StaffQuery, language: Language): Promise<Page<ProductRow>> {
  return readPage(sql, query, () => {
    const conditions = conditionsFor(query);
    const order = {
      default: () => [...conditions.relevance(), ...(query.stock === 'low' ? ['stock'] : []), 'id DESC'],
      'name-asc': () => [byName(language)],
      'price-asc': () => ['price'],
      'price-desc': () => ['price DESC'],
      'stock-asc': () => ['stock'],
    }[query.sort]();
    return { conditions, order };
  });
}

export async function idsMatching(sql: Sql, staffFilters: Partial<StaffFilters>): Promise<number[]> {
  const { always, filters, parameters } = conditionsFor(staffFilters);
  const statement = `SELECT id ${FROM_PRODUCTS} WHERE ${always} AND ${filters.category} ORDER BY id`;
  return (await rows<{ id: number }>(sql, statement, parameters)).map(({ id }) => id);
}

export async function readProducts(sql: Sql, ids: number[]): Promise<ProductRow[]> {
  const products: ProductRow[] = [];
  const statement = `SELECT ${PRODUCT_COLUMNS} FROM products WHERE id = ANY ($1) ORDER BY id`;
  await inBatches(ids, async (batch) => products.push(...(await rows<ProductRow>(sql, statement, [batch]))));
  return products;
}
