import { MAX_PRICE, type WaitReason } from '@rigshop/contracts/catalog';
import { toBani, type Bani } from '@rigshop/money';
import { ruleFor, type RuleBook, type Scope } from './rule-book';
import { dearestCost, marginAt, rulePrice, type Costs } from './rule-price';

export interface Move {
  priceBefore: Bani;
  price: Bani;
  cost: Bani;
  /** Why it waits for approval. */
  reason: WaitReason | null;
}

/** A product, as far as its price goes. */
export interface Candidate extends Scope, Omit<Costs, 'offer'> {
  id: number;
  price: Bani;
  isReduced: boolean;
  archived: boolean;
  keptOut: boolean;
  /** Null with no fresh offer. */
  offer: Bani | null;
  ruledPrice: Bani | null;
  rejectedPrices: Bani[];
  proposal: (Move & { id: number }) | null;
}

/** Null with no rule, no fresh offer, or a price that the shop cannot have. */
export function priceByRule(book: RuleBook, product: Candidate): Pick<Move, 'price' | 'cost'> | null {
  const rule = ruleFor(book, product);
  if (!rule || product.offer === null) return null;
  const costs = { offer: product.offer, greenStamp: product.greenStamp, shelf: product.shelf };
  const price = rulePrice(rule, costs, book.vat);
  return price > toBani(MAX_PRICE) ? null : { price, cost: dearestCost(costs, book.vat) };
}

/**
 * What the rules want for a product's price, which may be the one that it has. Null when they leave it alone.
 * A price that no rule has set yet counts as typed by hand, except in a change that the owner has previewed.
 */
export function decidePrice(book: RuleBook, product: Candidate, isPreviewed = false): Move | null {
  const wanted = product.keptOut || product.archived ? null : priceByRule(book, product);
  if (!wanted) return null;
  const { price: priceBefore, ruledPrice } = product;
  const { price, cost } = wanted;
  const move = (reason: Move['reason']): Move => ({ priceBefore, price, cost, reason });
  if (price === priceBefore) return move(null);
  // The owner has turned this price down, in the queue or by typing over it.
  if (price === ruledPrice || product.rejectedPrices.includes(price)) return null;
  if (marginAt(price, cost, book.vat).margin < 0) return move('below_cost');
  if (Math.abs(price - priceBefore) * 100 > priceBefore * book.maxJumpPercent) return move('jump');
  const isTyped = ruledPrice === null ? !isPreviewed : ruledPrice !== priceBefore;
  return move(isTyped || product.isReduced ? 'typed' : null);
}

export function isAsProposed({ proposal }: Candidate, move: Move | null): boolean {
  const parts = ['priceBefore', 'price', 'cost', 'reason'] as const;
  return proposal !== null && move !== null && parts.every((part) => proposal[part] === move[part]);
}
