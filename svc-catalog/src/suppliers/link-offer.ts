import type { Offer } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import { raiseVersion } from '../catalogue-version';
import { lockSupplier } from './find-suppliers';
import { makeOwn } from './save-supplier';

/** With no product, a listed offer is never matched again, and one that was set by hand is removed. */
export async function linkOffer(
  sql: Sql,
  { id, supplierId }: Pick<Offer, 'id' | 'supplierId'>,
  productId: number | null,
): Promise<void> {
  await lockSupplier(sql, supplierId);
  if (productId === null) await sql.query('DELETE FROM supplier_offers WHERE id = $1 AND by_hand', [id]);
  else if ((await rows(sql, 'SELECT FROM products WHERE id = $1', [productId])).length === 0)
    throw invalid({ productId: 'There is no such product' });
  await sql.query(
    'UPDATE supplier_offers SET product_id = $2, matched_by = $3, unmatched_for = $4 WHERE id = $1',
    [id, productId, productId === null ? null : 'owner', productId === null ? 'unlinked' : null],
  );
  await makeOwn(sql, supplierId);
  await raiseVersion(sql);
}
