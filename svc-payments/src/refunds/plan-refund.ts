import { isSold, type OrderSnapshot, type ReceiptMethod, type RefundedLine } from '@rigshop/contracts/orders';
import type { NewRefund } from '@rigshop/contracts/payments';
import { goesByCourier, isPaidToCourier, sellsNothing, unitsIn } from '@rigshop/contracts/order-rules';
import { least, minus, plus, share, sum, toBani, toRon, type Bani } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import type { AttemptRow, RefundRow } from '../db/schema';
import { balance, uncorrectedReceipts, type Book } from '../ledger/book';
import { offDebt, standsUnpaid } from './off-debt';
import { reducedLines } from './reduction';

export type Money = Pick<Book, 'ledger' | 'attempts' | 'refunds'>;

export type RefundPart = Pick<RefundRow, 'attemptId' | 'provider' | 'method' | 'amount' | 'charge' | 'lines'>;

const NO_PROVIDER = { attemptId: null, provider: null, charge: null };

/** What earlier refunds have left of each line: its units, and their price after any reduction. */
export function refundableLines(order: OrderSnapshot, book: Money): RefundedLine[] {
  const mayOwe = isPaidToCourier(order) || standsUnpaid(order);
  if (sellsNothing(order) || (balance(order, book).outstanding > 0 && !mayOwe)) return [];
  const { lines, delivery } = order;
  const sold: RefundedLine[] = [
    ...lines.flatMap(({ line, type, quantity, total, vat }) =>
      isSold(order, { type }) ? { line, quantity, total, vat } : [],
    ),
    ...(delivery.total > 0
      ? [{ line: 'delivery', quantity: 1, total: delivery.total, vat: delivery.vat } as const]
      : []),
  ];
  const named = book.refunds.flatMap((refund) => refund.lines);
  return sold
    .map(({ line, quantity, total, vat }) => {
      const own = named.filter((each) => each.line === line);
      return {
        line,
        quantity: quantity - unitsIn(own, line),
        total: minus(total, ...own.map((each) => each.total)),
        vat: minus(vat, ...own.map((each) => each.vat)),
      };
    })
    .filter(({ quantity }) => quantity > 0);
}

/** At the price paid. In whatever steps a line is refunded, they add up to its total and to its VAT. */
export function takeUnits(
  { line, quantity: left, total, vat }: RefundedLine,
  quantity: number,
): RefundedLine {
  return { line, quantity, total: share(total, quantity, left), vat: share(vat, quantity, left) };
}

function namedLines(order: OrderSnapshot, book: Money, request: NewRefund): RefundedLine[] {
  const { lines: asked, amount } = request;
  const refundable = refundableLines(order, book);
  if (!request.surplus && refundable.length === 0)
    throw new ApiError(
      409,
      'nothing_to_refund',
      'Lines and amounts are refunded from a paid order that stands. Otherwise return the surplus',
    );
  if (amount) return reducedLines(refundable, toBani(amount), request.line);
  return [...new Set(asked.map(({ line }) => line))].map((line) => {
    const item = refundable.find((each) => each.line === line);
    if (item && unitsIn(asked, line) <= item.quantity) return takeUnits(item, unitsIn(asked, line));
    throw new ApiError(
      409,
      'quantity_exceeded',
      `Line ${line} has ${item?.quantity ?? 0} units left to refund`,
    );
  });
}

type Source = { attempt: AttemptRow; left: Bani; chargeLeft: number };

/** The online payments, latest first, with what is left of each in bani and in the provider's own currency. */
function providerSources({ attempts, refunds }: Money): Source[] {
  const paid = attempts.filter(({ state }) => state === 'paid').toReversed();
  return paid.map((attempt) => {
    const drawn = refunds.filter(({ attemptId }) => attemptId === attempt.id);
    return {
      attempt,
      left: minus(attempt.amount, ...drawn.map(({ amount }) => amount)),
      chargeLeft: attempt.charge.minor - sum(drawn.map(({ charge }) => charge?.minor ?? 0)),
    };
  });
}

/** How much can go back through a provider. */
export function providerBalance(order: OrderSnapshot, book: Money): Bani {
  const { held, outstanding } = balance(order, book);
  return least(
    sum(providerSources(book).map(({ left }) => left)),
    plus(held, isPaidToCourier(order) ? outstanding : 0),
  );
}

/** What a courier collected goes back by transfer, and so does what an exchange paid. */
function handMethod({ details }: OrderSnapshot, book: Money): ReceiptMethod {
  const method = uncorrectedReceipts(book).findLast(({ attemptId }) => !attemptId)?.method ?? 'banktransfer';
  return method === 'exchange' || (method === 'cash' && goesByCourier(details)) ? 'banktransfer' : method;
}

/** Money goes back the way that it came. Euros are a share of those captured, so all refunds add up to exactly those. */
function split(order: OrderSnapshot, book: Money, amount: Bani, byHand?: ReceiptMethod): RefundPart[] {
  const parts: RefundPart[] = [];
  let rest = amount;
  for (const { attempt, left, chargeLeft } of byHand ? [] : providerSources(book)) {
    const taken = least(rest, left);
    if (taken === 0) continue;
    const { id: attemptId, provider, method, charge } = attempt;
    const minor = Math.max(chargeLeft - share(charge.minor, left - taken, attempt.amount), 0);
    parts.push({ attemptId, provider, method, amount: taken, charge: { ...charge, minor }, lines: [] });
    rest = minus(rest, taken);
  }
  if (rest === 0 && parts.length > 0) return parts;
  const method = byHand ?? handMethod(order, book);
  return [...parts, { ...NO_PROVIDER, method, amount: rest, lines: [] }];
}

/** Never more than the buyer has paid: lines need a sale that stands, and a surplus is what is held beyond that. */
export function planRefund(
  order: OrderSnapshot,
  book: Money,
  request: NewRefund,
  dueInExchange: Bani = 0,
): RefundPart[] {
  const lines = namedLines(order, book, request);
  const offSale = sum(lines.map(({ total }) => total));
  const amount = request.surplus
    ? balance(order, book).surplus
    : minus(offSale, offDebt(order, book, offSale));
  if (request.surplus && amount === 0)
    throw new ApiError(409, 'nothing_to_refund', 'No money is held beyond what is owed');
  if (request.expectedAmount !== undefined && toBani(request.expectedAmount) !== amount)
    throw new ApiError(409, 'refund_changed', `The refund would now be ${toRon(amount).toFixed(2)} RON`);
  const credit = least(amount, dueInExchange);
  const parts: RefundPart[] = [
    ...(credit > 0 ? [{ ...NO_PROVIDER, method: 'exchange' as const, amount: credit, lines: [] }] : []),
    ...(credit > 0 && credit === amount ? [] : split(order, book, minus(amount, credit), request.method)),
  ];
  return parts.map((part, index) => (index === 0 ? { ...part, lines } : part));
}
