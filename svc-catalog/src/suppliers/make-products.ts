import {
  MAX_PRICE,
  MAX_PRODUCTS_FROM_OFFERS,
  newProduct,
  type ProductsFromOffers,
  type ProductsMade,
} from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { toBani, toRon, type Bani } from '@rigshop/money';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { raiseVersion } from '../catalogue-version';
import { readCategories } from '../categories/tree';
import { Categories, type NewProductRow } from '../db/schema';
import { CategoryPaths } from '../import/category-paths';
import { inBatches } from '../in-batches';
import { markRuled } from '../pricing/candidates';
import { priceForNewProduct, readRuleBook, type RuleBook } from '../pricing/rule-book';
import { rulePrice } from '../pricing/rule-price';
import { MAX_SLUG, toNewRow } from '../products/create-product';
import { insertProducts } from '../products/save-products';
import { freeSlug, slugOf } from '../slugs';
import { searchOf } from './find-offers';
import { gtinKey, makerKey } from './product-keys';

interface Chosen {
  id: number;
  name: string;
  gtin: string | null;
  makerCode: string | null;
  brand: string | null;
  category: string | null;
  cost: Bani;
  greenStamp: number | null;
  /** The shop has a product with one of its codes, or an earlier row of this choice has one. */
  isKnown: boolean;
}

interface Planned {
  offerId: number;
  product: NewProductRow;
  isRuled: boolean;
}

const isTaken = (column: 'gtin' | 'maker_code', key: (column: string) => string): string => `
  (offer.${column} IS NOT NULL AND (
    ${key(`offer.${column}`)} IN (SELECT ${key(column)} FROM products WHERE ${column} IS NOT NULL AND NOT archived)
    OR row_number() OVER (PARTITION BY ${key(`offer.${column}`)} ORDER BY offer.id) > 1))`;

async function readChosen(sql: Sql, supplierId: number, choice: ProductsFromOffers): Promise<Chosen[]> {
  const search = searchOf(choice.search, 3);
  const chosen = await rows<Chosen>(
    sql,
    `SELECT id, name, gtin, maker_code AS "makerCode", brand, category, unit_cost AS cost, green_stamp AS "greenStamp",
       ${isTaken('gtin', gtinKey)} OR (gtin IS NULL AND ${isTaken('maker_code', makerKey)}) AS "isKnown"
     FROM supplier_offers AS offer
     WHERE supplier_id = $1 AND product_id IS NULL AND NOT withdrawn AND ($2::int[] IS NULL OR id = ANY ($2))
       AND ${search.where}
     ORDER BY id LIMIT ${MAX_PRODUCTS_FROM_OFFERS + 1}`,
    [supplierId, choice.offerIds, ...search.parameters],
  );
  if (chosen.length > MAX_PRODUCTS_FROM_OFFERS) throw new ApiError(422, 'too_many_offers');
  return chosen;
}

function priceOf(book: RuleBook, offer: Chosen, markupPercent?: number): { price: Bani; isRuled: boolean } {
  const ruled = priceForNewProduct(book, offer);
  if (ruled !== null) return { price: ruled, isRuled: true };
  if (markupPercent === undefined)
    throw new ApiError(422, 'markup_needed', undefined, {
      markupPercent: `No price rule covers ${offer.name}`,
    });
  const terms = { markupPercent, rounding: 'none', leastMargin: null, leastMarginPercent: null } as const;
  const costs = { offer: offer.cost, greenStamp: toBani(offer.greenStamp ?? 0), shelf: null };
  return { price: rulePrice(terms, costs, book.vat), isRuled: false };
}

async function insertPlanned(sql: Sql, batch: Planned[], staffEmail: string): Promise<number[]> {
  const products = batch.map(({ product }) => product);
  const saved = await insertProducts(sql, products, { cause: 'import', staffEmail }, new Date());
  const ids = saved.map(({ id }) => id);
  await markRuled(
    sql,
    saved.filter((_product, at) => batch[at]?.isRuled),
  );
  await sql.query(
    `UPDATE supplier_offers SET product_id = made, matched_by = 'owner', unmatched_for = NULL
     FROM unnest($1::int[], $2::int[]) AS link (offer_id, made) WHERE id = offer_id`,
    [batch.map(({ offerId }) => offerId), ids],
  );
  return ids;
}

/** The caller edits alone, and has locked the supplier. An offer that has a product is passed over, so a repeat adds none. */
export async function makeProducts(
  sql: Sql,
  supplierId: number,
  choice: ProductsFromOffers,
  { email }: StaffMember,
): Promise<ProductsMade> {
  const chosen = await readChosen(sql, supplierId, choice);
  const fresh = chosen.filter(({ isKnown, name }) => !isKnown && name !== '');
  const existing = await readCategories(sql);
  if (choice.category && !existing.some(({ slug }) => slug === choice.category))
    throw invalid({ category: 'There is no such category' });
  const paths = new CategoryPaths(existing);
  const offers = fresh.map((offer) => ({
    ...offer,
    category: choice.category ?? paths.resolve(offer.category ?? '', () => {}) ?? null,
  }));
  if (paths.added.length > 0) await sql.insert(Categories, paths.added);

  const book = await readRuleBook(sql);
  const wanted = offers.map(({ name }) => slugOf(name, MAX_SLUG));
  const slugs = new Set(
    await values<string>(sql, 'SELECT slug FROM products WHERE slug = ANY ($1)', [wanted]),
  );
  async function plan(offer: Chosen): Promise<Planned> {
    const { id, cost: _cost, isKnown: _isKnown, ...fields } = offer;
    const { price, isRuled } = priceOf(book, offer, choice.markupPercent);
    if (toRon(price) > MAX_PRICE) throw invalid({ markupPercent: `${offer.name} would cost too much` });
    const own = slugOf(offer.name, MAX_SLUG);
    const slug = freeSlug(own, slugs.has(own));
    slugs.add(slug);
    const product = {
      ...fields,
      price: toRon(price),
      stock: 0,
      keepInStock: false,
      published: choice.published,
    };
    return { offerId: id, product: await toNewRow(newProduct.parse(product), slug), isRuled };
  }
  const productIds: number[] = [];
  await inBatches(offers, async (batch) => {
    const planned: Planned[] = [];
    for (const offer of batch) planned.push(await plan(offer));
    productIds.push(...(await insertPlanned(sql, planned, email)));
  });
  await raiseVersion(sql);
  const known = chosen.filter(({ isKnown }) => isKnown).length;
  return { productIds, known, nameless: chosen.length - known - fresh.length };
}
