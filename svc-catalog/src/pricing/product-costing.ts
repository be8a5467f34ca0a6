import type { ProductCosting } from '@rigshop/contracts/catalog';
import { toRon, type Bani } from '@rigshop/money';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { readKnownCosts } from '../costs/known-costs';
import { setUnitCosts } from '../costs/set-unit-costs';
import { lockProduct } from '../products/change-product';
import { readCandidates } from './candidates';
import { priceByRule, type Candidate } from './decide-price';
import { giveRulePrices } from './reprice';
import { readRuleBook, ruleFor, toPriceRule } from './rule-book';
import { marginAt } from './rule-price';

async function readCandidate(sql: Sql, id: number): Promise<Candidate> {
  const [product] = await readCandidates(sql, [id]);
  if (!product) throw notFound('Product');
  return product;
}

const inRon = (bani: Bani | null | undefined): number | null =>
  typeof bani === 'number' ? toRon(bani) : null;

export async function readCosting(sql: Sql, id: number): Promise<ProductCosting> {
  const product = await readCandidate(sql, id);
  const book = await readRuleBook(sql);
  const rule = ruleFor(book, product);
  const known = (await readKnownCosts(sql, [id])).get(id);
  const earned = known && marginAt(product.price, known.borneCost, book.vat);
  const [costNote = null] = await values<string | null>(
    sql,
    'SELECT cost_note FROM product_pricing WHERE product_id = $1',
    [id],
  );
  return {
    unitCost: inRon(known?.unitCost),
    isFromReceipts: known?.isFromReceipts ?? false,
    stockValue: inRon(known?.value),
    costNote,
    margin: inRon(earned?.margin),
    marginPercent: earned?.percent ?? null,
    keptOut: product.keptOut,
    rule: rule ? toPriceRule(rule) : null,
    offerCost: inRon(product.offer),
    rulePrice: inRon(priceByRule(book, product)?.price),
  };
}

/** False when that is its cost already. */
export async function setCost(sql: Sql, id: number, cost: Bani, staffEmail: string): Promise<boolean> {
  await lockProduct(sql, id);
  if ((await readKnownCosts(sql, [id])).get(id)?.unitCost === cost) return false;
  await setUnitCosts(sql, new Map([[id, cost]]), staffEmail);
  return true;
}

export async function keepOut(sql: Sql, id: number, keptOut: boolean): Promise<void> {
  await readCandidate(sql, id);
  await sql.query(
    `WITH withdrawn AS (DELETE FROM price_proposals WHERE product_id = $1 AND $2)
     INSERT INTO product_pricing (product_id, kept_out) VALUES ($1, $2)
     ON CONFLICT (product_id) DO UPDATE SET kept_out = $2`,
    [id, keptOut],
  );
}

/** `price` is the one that the owner saw. The caller edits alone. */
export async function takeRulePrice(sql: Sql, id: number, price: Bani): Promise<void> {
  const wanted = priceByRule(await readRuleBook(sql), await readCandidate(sql, id));
  if (wanted?.price !== price) throw new ApiError(409, 'proposal_changed');
  await giveRulePrices(sql, [{ id, price }]);
}
