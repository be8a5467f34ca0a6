import type { ProductChange } from '@rigshop/contracts/catalog';
import { toBani, type Bani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { raiseVersion } from '../catalogue-version';
import { Prices, Products, type ProductRow } from '../db/schema';
import { priceBeforeReduction } from './discount';

const MAX_STOCK = 1_000_000;

function changedStock(current: number | null, { stock, stockChange }: ProductChange): number | null {
  if (stock !== undefined) return stock;
  if (stockChange === undefined) return current;
  if (current === null) throw new ApiError(409, 'stock_not_tracked', 'Set a stock before changing it');
  const changed = current + stockChange;
  if (changed < 0 || changed > MAX_STOCK) {
    throw new ApiError(
      409,
      'stock_out_of_range',
      `The stock is ${current}, and must stay between 0 and ${MAX_STOCK}`,
    );
  }
  return changed;
}

async function reprice(
  sql: Sql,
  row: ProductRow,
  price: Bani,
  now: Date,
): Promise<Pick<ProductRow, 'price' | 'previousPrice'>> {
  if (price === row.price) return { price, previousPrice: row.previousPrice };
  const history = await sql.find(Prices, { where: { productId: row.id }, order: { id: 'ASC' } });
  await sql.insert(Prices, { productId: row.id, price, since: now });
  return { price, previousPrice: priceBeforeReduction(history, price, now) };
}

export async function changeProduct(
  sql: Sql,
  id: number,
  change: ProductChange,
  now: Date,
): Promise<ProductRow> {
  const row = await sql.findOne(Products, { where: { id }, lock: { mode: 'for_no_key_update' } });
  if (!row) throw notFound('Product');
  const changes = {
    stock: changedStock(row.stock, change),
    published: change.published ?? row.published,
    ...(await reprice(sql, row, change.price === undefined ? row.price : toBani(change.price), now)),
  };
  await sql.update(Products, { id }, changes);
  await raiseVersion(sql);
  return { ...row, ...changes };
}
