import type { Offer, OfferQuery } from '@rigshop/contracts/catalog';
import type { Language, Paging } from '@rigshop/contracts/wire';
import { fold } from '@rigshop/romania/text';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';

interface Selection {
  /** Of `offer`, with its parameters from `$1`. */
  where: string;
  parameters: unknown[];
  order: string;
}

const STATE = `CASE WHEN withdrawn OR suppliers.archived THEN 'withdrawn'
  WHEN seen_at > now() - make_interval(hours => fresh_hours) THEN 'fresh' ELSE 'stale' END`;

async function selectOffers(
  sql: Sql,
  { where, parameters, order }: Selection,
  { limit, offset }: Paging,
  language: Language,
): Promise<Page<Offer>> {
  const found = await rows<Omit<Offer, 'seenAt'> & { seenAt: Date }>(
    sql,
    `SELECT offer.id, supplier_id AS "supplierId", suppliers.name AS "supplierName", code, offer.name, offer.gtin,
       offer.maker_code AS "makerCode", offer.brand, offer.category, product_id AS "productId",
       (SELECT name ->> $${parameters.length + 1} FROM products WHERE id = product_id) AS "productName",
       CASE WHEN product_id IS NOT NULL THEN matched_by END AS "matchedBy", unmatched_for AS "unmatchedFor",
       by_hand AS "byHand", cost, offer.currency, unit_cost / 100::float8 AS "unitCost", offer.stock,
       coalesce(offer.lead_days, suppliers.lead_days) AS "leadDays", seen_at AS "seenAt", ${STATE} AS state
     FROM supplier_offers AS offer JOIN suppliers ON suppliers.id = supplier_id
     WHERE ${where} ORDER BY ${order} LIMIT ${limit} OFFSET ${offset}`,
    [...parameters, language],
  );
  const [total = 0] = await values<number>(
    sql,
    `SELECT count(*) FROM supplier_offers AS offer WHERE ${where}`,
    parameters,
  );
  return { rows: found.map(withIsoTimes), total };
}

export async function readOffer(sql: Sql, id: number, language: Language): Promise<Offer> {
  const selection = { where: 'offer.id = $1', parameters: [id], order: 'offer.id' };
  const [offer] = (await selectOffers(sql, selection, { limit: 1, offset: 0 }, language)).rows;
  if (!offer) throw notFound('Offer');
  return offer;
}

export async function offersOfProduct(
  sql: Sql,
  productId: number,
  paging: Paging,
  language: Language,
): Promise<Page<Offer>> {
  if ((await rows(sql, 'SELECT FROM products WHERE id = $1', [productId])).length === 0)
    throw notFound('Product');
  const order = 'state, unit_cost, offer.id';
  return selectOffers(sql, { where: 'product_id = $1', parameters: [productId], order }, paging, language);
}

/** A condition on `offer` that takes the parameter of this number. Each typed word is somewhere in the offer. */
export function searchOf(typed: string | undefined, number: number): Omit<Selection, 'order'> {
  const patterns = fold(typed ?? '')
    .split(' ')
    .filter(Boolean)
    .map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
  const text =
    "concat_ws(' ', offer.code, offer.name, offer.gtin, offer.maker_code, offer.brand, offer.category)";
  const folded = `regexp_replace(normalize(${text}, NFD), '[\\u0300-\\u036f]', '', 'g')`;
  return {
    where: `($${number}::text[] = '{}' OR lower(${folded}) LIKE ALL ($${number}))`,
    parameters: [patterns],
  };
}

const SHOWN: Record<NonNullable<OfferQuery['show']> | 'all', string> = {
  all: 'NOT withdrawn',
  matched: 'NOT withdrawn AND product_id IS NOT NULL',
  unmatched: 'NOT withdrawn AND product_id IS NULL',
  doubtful: "NOT withdrawn AND unmatched_for <> 'unlinked'",
  withdrawn: 'withdrawn',
};

export function offersOfSupplier(
  sql: Sql,
  id: number,
  query: OfferQuery,
  language: Language,
): Promise<Page<Offer>> {
  const search = searchOf(query.search, 2);
  const where = `supplier_id = $1 AND ${SHOWN[query.show ?? 'all']} AND ${search.where}`;
  return selectOffers(
    sql,
    { where, parameters: [id, ...search.parameters], order: 'offer.id' },
    query,
    language,
  );
}
