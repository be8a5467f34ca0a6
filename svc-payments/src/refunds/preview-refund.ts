import type { OrderSnapshot, HandMethod } from '@rigshop/contracts/orders';
import type { NewRefund, RefundDraft, RefundPreview } from '@rigshop/contracts/payments';
import { hasLeft, refundsByTransfer, unitsIn } from '@rigshop/contracts/order-rules';
import { least, minus, most, sum, toBani, toRon, type Bani } from '@rigshop/money';
import { balance } from '../ledger/book';
import { offDebt } from './off-debt';
import { providerBalance, refundableLines, takeUnits, type Money } from './plan-refund';
import { reducible } from './reduction';
import { findReturn, unitsAwaited } from './return-for-refund';

/** A return's own units. When they are all that is left, the law gives the delivery back too. */
function linesOfReturn(order: OrderSnapshot, book: Money, returnId: string): NewRefund['lines'] {
  const request = findReturn(order, returnId);
  const goods = refundableLines(order, book)
    .filter(({ line }) => line !== 'delivery')
    .map(({ line, quantity: left }) => ({
      line,
      left,
      quantity: Math.max(unitsAwaited(request, book, line), 0),
    }));
  const isWhole = goods.every(({ quantity, left }) => quantity >= left);
  return [...goods, { line: 'delivery', quantity: isWhole ? 1 : 0 }];
}

/** What came over the counter goes back over it, and anything else by transfer. */
function methodByHand(order: OrderSnapshot): HandMethod {
  const { details, paidBy, cardOnlyAtCounter } = order;
  if (details.paymentMethod !== 'cash' || refundsByTransfer(details, paidBy, hasLeft(order)))
    return 'banktransfer';
  return cardOnlyAtCounter || paidBy === 'card' ? 'card' : 'cash';
}

/** What a refund would come to. Unlike the refund itself, it lowers a count of units, or an amount, that is no longer there. */
export function previewRefund(
  order: OrderSnapshot,
  book: Money,
  draft: RefundDraft,
  allowed: Bani,
): RefundPreview {
  const asked = draft.lines ?? (draft.returnId ? linesOfReturn(order, book, draft.returnId) : []);
  const kept = refundableLines(order, book);
  const mostReduction = least(reducible(kept, draft.line), allowed);
  const lines = (draft.surplus || draft.amount ? [] : kept).map((item) => ({
    ...takeUnits(item, Math.min(unitsIn(asked, item.line), item.quantity)),
    left: item.quantity,
  }));
  const offSale = draft.amount
    ? least(toBani(draft.amount), mostReduction)
    : sum(lines.map(({ total }) => total));
  const unpaid = offDebt(order, book, offSale);
  const amount = draft.surplus ? balance(order, book).surplus : minus(offSale, unpaid);
  const atProviders = providerBalance(order, book);
  const byProvider = draft.method ? 0 : least(amount, most(atProviders, 0));
  return {
    lines: lines.map(({ line, quantity, left }) => ({ line, quantity, left })),
    amount: toRon(amount),
    mostReduction: toRon(mostReduction),
    offDebt: toRon(unpaid),
    byProvider: toRon(byProvider),
    byHand: toRon(minus(amount, byProvider)),
    suggestedMethod: atProviders > 0 ? null : methodByHand(order),
  };
}
