import type { CheckName, OrderFacts } from '@rigshop/contracts/doctor';
import { sum } from '@rigshop/money';
import { lei } from '@rigshop/service-kit/operations';
import type { ServiceName } from '../services';

export interface Difference {
  text: string;
  /** The service that merely follows another, so that an event on its way to it would explain this. */
  lagging?: ServiceName;
}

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
  const [shown, recorded] = [orders.sale, payments?.ledger ?? { received: 0, refunded: 0 }].map(
    ({ received, refunded }) => `${lei(received)} received and ${lei(refunded)} refunded`,
  );
  if (shown === recorded) return [];
  return [{ text: `Order ${orderId} shows ${shown}, and the ledger has ${recorded}`, lagging: 'orders' }];
}

/** By the ledger, whatever the order has heard. Ramburs is the courier's to collect, and has a list of its own. */
export function goodsAgainstPayments({ orderId, orders, payments }: OrderFacts): Difference[] {
  if (!orders?.sale?.dispatch) return [];
  const { total, dispatch } = orders.sale;
  const { ledger, refunds = [], reversed = [] } = payments ?? {};

  // What was refunded before dispatch should have stayed on the shelf. This is the worth of what did not, and is not back.
  const early = refunds.filter(({ createdAt }) => createdAt < dispatch.leftAt).flatMap(({ lines }) => lines);
  const refundedYetSent = dispatch.lines.map(({ line, restocked: kept }) => {
    const named = early.filter((each) => each.line === line);
    const units = sum(named.map(({ quantity }) => quantity));
    return units > kept ? Math.round((sum(named.map((each) => each.total)) * (units - kept)) / units) : 0;
  });
  // A courier is not asked to collect what seemed paid when the parcel left.
  const wronglyPrepaid = reversed
    .filter(({ receivedAt, reversedAt }) => receivedAt < dispatch.leftAt && dispatch.leftAt < reversedAt)
    .map(({ amount }) => amount);

  const paid = Math.max(ledger?.received ?? 0, dispatch.isRamburs ? total - sum(wronglyPrepaid) : 0);
  const held = paid - sum(refunds.map(({ amount }) => amount));
  const sold = total - sum(refunds.flatMap(({ lines }) => lines.map((each) => each.total)));
  const missing = sold + sum(refundedYetSent) - held;
  return missing > 0 ? [{ text: `The goods of order ${orderId} left with ${lei(missing)} not paid` }] : [];
}

function invoicesAgainstPayments({ orderId, orders, documents }: OrderFacts): Difference[] {
  if (!orders?.sale) return [];
  const { revision, invoiceable } = orders.sale;
  if (documents?.revision !== revision) {
    const text = `Order ${orderId} is at revision ${revision}, and its documents at ${documents?.revision ?? 0}`;
    return [{ text, lagging: 'documents' }];
  }
  if (documents.isExempt || documents.invoiced === invoiceable) return [];
  return [
    {
      text: `Order ${orderId} should be invoiced for ${lei(invoiceable)}, and is for ${lei(documents.invoiced)}`,
    },
  ];
}

/** The checks that need two services. */
export const COMPARISONS: [CheckName, (facts: OrderFacts) => Difference[]][] = [
  ['Holds against orders', holdsAgainstOrders],
  ['Payments against orders', paymentsAgainstOrders],
  ['Goods against payments', goodsAgainstPayments],
  ['Invoices against payments', invoicesAgainstPayments],
];
