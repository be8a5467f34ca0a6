import { MAX_PRICE, type BulkChange, type ChangeToMany } from '@rigshop/contracts/catalog';
import { percentOf, plus, toBani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { raiseVersion } from '../catalogue-version';
import type { ProductRow } from '../db/schema';
import { given, withStatus } from './edits';
import { idsMatching, readProducts } from './find-for-staff';
import { changedFields, updateProducts } from './save-products';

function applied(row: ProductRow, { status, pricePercent = 0, ...plain }: ChangeToMany): ProductRow {
  const price = plus(row.price, percentOf(row.price, pricePercent));
  if (price < 1 || price > toBani(MAX_PRICE))
    throw new ApiError(422, 'price_out_of_range', `The price of ${row.name.en} would be out of range`);
  return { ...row, ...given(plain), ...(status && withStatus(status)), price };
}

/** Answers with the ids of the products that it changed. The caller edits alone. */
export async function changeMany(
  sql: Sql,
  { ids, matching, change }: BulkChange,
  now: Date,
): Promise<number[]> {
  const products = await readProducts(sql, ids ? [...new Set(ids)] : await idsMatching(sql, matching ?? {}));
  const edits = products
    .map((before) => ({ before, after: applied(before, change) }))
    .filter((edit) => changedFields(edit).length > 0);
  await updateProducts(sql, edits, now);
  await raiseVersion(sql);
  return edits.map(({ after }) => after.id);
}
