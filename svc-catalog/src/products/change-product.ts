import type { ProductChange } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { toBani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { invalid, notFound } from '@rigshop/service-kit/errors';
import { refuseStale } from '@rigshop/service-kit/stale';
import { raiseVersion } from '../catalogue-version';
import { Products, type ProductRow } from '../db/schema';
import { changedStock, setStock } from '../stock/movements';
import { refuseTakenSku } from './create-product';
import { described, given, withStatus, withTexts, writtenDescription } from './edits';
import { ownIfEdited, updateProducts } from './save-products';
import { toAdminProduct } from './views';

export async function lockProduct(sql: Sql, id: number): Promise<ProductRow> {
  const row = await sql.findOne(Products, { where: { id }, lock: { mode: 'for_no_key_update' } });
  if (!row) throw notFound('Product');
  return row;
}

async function applied(row: ProductRow, change: ProductChange): Promise<ProductRow> {
  const { name, shortDescription, description, price, images, status, published, ...rest } = change;
  const { stock: _stock, stockChange: _stockChange, was: _was, ...plain } = rest;
  return {
    ...row,
    ...given(plain),
    name: withTexts(row.name, name),
    shortDescription: withTexts(row.shortDescription, shortDescription),
    ...(description && (await described(withTexts(writtenDescription(row), description)))),
    ...(price !== undefined && { price: toBani(price) }),
    ...(published !== undefined && { published, archived: row.archived && !published }),
    ...(status && withStatus(status)),
    ...(images && {
      imageUrls: [...new Set(images.map(({ url }) => url))],
      imageAlts: Object.fromEntries(
        images.filter(({ alt }) => alt.ro !== '').map(({ url, alt }) => [url, alt]),
      ),
    }),
  };
}

export async function changeProduct(
  sql: Sql,
  id: number,
  change: ProductChange,
  staff: StaffMember,
  now: Date,
): Promise<ProductRow> {
  if (change.sku) await refuseTakenSku(sql, change.sku, id);
  const before = await lockProduct(sql, id);
  const { texts, ...view } = toAdminProduct(before, 'ro');
  refuseStale(
    { ...view, ...texts },
    { change, was: change.was },
    { byPart: Object.keys(texts), code: 'product_changed' },
  );
  const after = ownIfEdited({ before, after: await applied(before, change) });
  if (after.name.ro === '') throw invalid({ name: 'A product needs a name' });
  await updateProducts(sql, [{ before, after }], now);

  const {
    stockChange,
    stock = stockChange === undefined ? before.stock : changedStock(before, stockChange),
  } = change;
  const cause = stockChange === undefined ? 'stocktake' : 'correction';
  await setStock(sql, [{ id, stock }], { cause, staffEmail: staff.email });
  await raiseVersion(sql);
  return lockProduct(sql, id);
}
