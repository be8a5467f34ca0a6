import { MAX_PRICE, type OfferByHand } from '@rigshop/contracts/catalog';
import { toBani } from '@rigshop/money';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { raiseVersion } from '../catalogue-version';
import { Products } from '../db/schema';
import { lockSupplier } from './find-suppliers';
import { leiPerUnit } from './rate';
import { makeOwn } from './save-supplier';

/** Gives the offer's id. */
export async function setOffer(sql: Sql, supplierId: number, given: OfferByHand): Promise<number> {
  const { productId, cost, stock, leadDays } = given;
  const supplier = await lockSupplier(sql, supplierId);
  const product = await sql.findOneBy(Products, { id: productId });
  if (!product) throw invalid({ productId: 'There is no such product' });
  const costInLei = cost * (await leiPerUnit(sql, supplier));
  if (costInLei > MAX_PRICE) throw invalid({ cost: `A unit costs at most ${MAX_PRICE} lei` });

  const [knownCode] = await values<string>(
    sql,
    'SELECT code FROM supplier_offers WHERE supplier_id = $1 AND product_id = $2 ORDER BY withdrawn, id LIMIT 1',
    [supplierId, productId],
  );
  // The mark keeps the shop's SKU from passing for a code in the supplier's list.
  const code = given.code ?? knownCode ?? product.makerCode ?? product.gtin ?? `#${product.sku ?? productId}`;
  await sql.query(
    'DELETE FROM supplier_offers WHERE supplier_id = $1 AND product_id = $2 AND by_hand AND code <> $3',
    [supplierId, productId, code],
  );
  const [saved] = await rows<{ id: number }>(
    sql,
    `INSERT INTO supplier_offers AS offer
       (supplier_id, code, product_id, name, cost, currency, unit_cost, stock, lead_days, matched_by, by_hand)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 'owner', true)
     ON CONFLICT (supplier_id, code) DO UPDATE SET product_id = $3, cost = $5, currency = $6, unit_cost = $7, stock = $8,
       lead_days = $9, matched_by = 'owner', unmatched_for = NULL, demo = false, seen_at = now(), by_hand = offer.by_hand OR offer.withdrawn, withdrawn = false
     WHERE coalesce(offer.product_id, $3) = $3 RETURNING id`,
    [
      supplierId,
      code,
      productId,
      product.name.ro,
      cost,
      supplier.currency,
      Math.max(toBani(costInLei), 1),
      stock,
      leadDays,
    ],
  );
  if (!saved) throw new ApiError(409, 'supplier_code_taken', undefined, { code: 'Already in use' });
  await makeOwn(sql, supplierId);
  await raiseVersion(sql);
  return saved.id;
}
