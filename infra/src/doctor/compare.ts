import type { CheckName, OrderFacts } from '@rigshop/contracts/doctor';
import { formatLei, minus, most, plus, share, sum } from '@rigshop/money';
import type { ServiceName } from '../services';

export interface Difference {
  text: string;
  /** The service that merely follows another, so that an event on its way to it would explain this. */
  lagging?: ServiceName;
}

const NO_MONEY = { received: 0, refunded: 0 } as const;

function holdsAgainstOrders({ orderId, catalog, orders }: OrderFacts): Difference[] {
  const holds = catalog?.holds ?? [];
  const { stock, holdId } = orders?.sale ?? {};
  const state = holds.find(({ id }) => id === holdId)?.state;
  const stray = holds.filter((hold) => hold.state === 'held' && hold.id !== holdId && !orders?.isPlacing);
  return [
    ...(stock && stock !== state
      ? [`Order ${orderId}'s stock should be ${stock}, and is ${state ?? 'not held'}`]
      : []),
    ...stray.map(({ id }) => `Hold ${id} keeps stock that no order needs`),
  ].map((text) => ({ text, lagging: 'catalog' }));
}

function paymentsAgainstOrders({ orderId, orders, payments }: OrderFacts): Difference[] {
  if (!orders?.sale)
    return payments?.ledger
      ? [{ text: `The ledger has money for order ${orderId}, which does not exist` }]
      : [];
  const [shown, recorded] = [orders.sale, payments?.ledger ?? NO_MONEY].map(
    ({ received, refunded }) => `${formatLei(received)} received and ${formatLei(refunded)} refunded`,
  );
  if (shown === recorded) return [];
  return [{ text: `Order ${orderId} shows ${shown}, and the ledger has ${recorded}`, lagging: 'orders' }];
}

/** By the ledger, whatever the order has heard. Ramburs and what left on terms are yet to be collected, and have a list of their own. */
export function goodsAgainstPayments({ orderId, orders, payments }: OrderFacts): Difference[] {
  if (!orders?.sale?.dispatch) return [];
  const { total, dispatch } = orders.sale;
  const { ledger, refunds = [], reversed = [] } = payments ?? {};

  // What was refunded before dispatch should have stayed on the shelf. This is the worth of what did not, and is not back.
  const early = refunds.filter(({ createdAt }) => createdAt < dispatch.leftAt).flatMap(({ lines }) => lines);
  const refundedYetSent = dispatch.lines.map(({ line, restocked: kept }) => {
    const named = early.filter((each) => each.line === line && each.quantity > 0);
    const units = sum(named.map(({ quantity }) => quantity));
    return units > kept ? share(sum(named.map((each) => each.total)), units - kept, units) : 0;
  });
  // A courier is not asked to collect what seemed paid when the parcel left.
  const wronglyPrepaid = reversed
    .filter(({ receivedAt, reversedAt }) => receivedAt < dispatch.leftAt && dispatch.leftAt < reversedAt)
    .map(({ amount }) => amount);

  // On terms the money may be yet to come, but none may have gone back that never came.
  const paidOut = minus(sum(refunds.map(({ amount }) => amount)), ledger?.received ?? 0);
  if (dispatch.isOnTerms && paidOut > 0)
    return [
      { text: `Order ${orderId} left on terms, and ${formatLei(paidOut)} more went back than came in` },
    ];

  const paid = most(ledger?.received ?? 0, dispatch.isRamburs ? minus(total, ...wronglyPrepaid) : 0);
  const held = minus(paid, ...refunds.map(({ amount }) => amount));
  const sold = minus(total, ...refunds.flatMap(({ lines }) => lines.map((each) => each.total)));
  const missing = dispatch.isOnTerms ? sum(refundedYetSent) : minus(plus(sold, ...refundedYetSent), held);
  return missing > 0
    ? [{ text: `The goods of order ${orderId} left with ${formatLei(missing)} not paid` }]
    : [];
}

function invoicesAgainstPayments({ orderId, orders, documents }: OrderFacts): Difference[] {
  if (!orders?.sale) return [];
  const { revision, advance } = orders.sale;
  if (documents?.revision !== revision) {
    const text = `Order ${orderId} is at revision ${revision}, and its documents at ${documents?.revision ?? 0}`;
    return [{ text, lagging: 'documents' }];
  }
  const invoiceable = plus(orders.sale.invoiceable, documents.skipsAdvances ? 0 : advance);
  if (documents.isExempt || documents.invoiced === invoiceable) return [];
  const [owed, issued] = [formatLei(invoiceable), formatLei(documents.invoiced)];
  return [{ text: `Order ${orderId} should be invoiced for ${owed}, and is for ${issued}` }];
}

/** The checks that need two services. */
export const COMPARISONS: [CheckName, (facts: OrderFacts) => Difference[]][] = [
  ['Holds against orders', holdsAgainstOrders],
  ['Payments against orders', paymentsAgainstOrders],
  ['Goods against payments', goodsAgainstPayments],
  ['Invoices against payments', invoicesAgainstPayments],
];
