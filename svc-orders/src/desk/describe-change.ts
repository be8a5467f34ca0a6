import type { HistoryEvent } from '@rigshop/contracts/orders';
import { parcelOf, serialsOf } from '@rigshop/contracts/order-rules';
import { isDeepStrictEqual } from 'node:util';
import type { Order } from '../lifecycle/order';

export interface HistoryNote {
  what: HistoryEvent;
  detail: string;
}

type Candidate = [applies: boolean, what: HistoryEvent, detail?: string];

function trackingOf(order: Order): string {
  const { courier, trackingNumber } = parcelOf(order);
  return [courier, trackingNumber].filter(Boolean).join(' ');
}

function stepOf({ fulfilmentState: state, cancelReason }: Order): HistoryEvent {
  if (state === 'open') return 'reopened';
  return state === 'cancelled' && cancelReason === 'expired' ? 'expired' : state;
}

/** What one change did, as staff would tell it. Money is in the ledger, and a job's steps on its own timeline. */
export function describeChange(before: Order, after: Order): HistoryNote[] {
  const differs = (part: (order: Order) => unknown): boolean => !isDeepStrictEqual(part(before), part(after));
  const moved = differs((order) => order.fulfilmentState);
  const { account, details, returns, job } = after;
  const attempt = differs((order) => order.account.attempt) && account.attempt;

  const candidates: Candidate[] = [
    [moved && !job, stepOf(after), after.fulfilmentState === 'shipped' ? trackingOf(after) : ''],
    [!moved && differs(trackingOf), 'parcel_corrected', trackingOf(after)],
    [differs((order) => order.details.paymentMethod), 'payment_method_chosen', details.paymentMethod],
    [after.term.claimed && !before.term.claimed, 'payment_claimed'],
    [attempt === 'pending', 'payment_in_review'],
    [attempt === 'failed', 'payment_failed'],
    ...account.alerts.map((alert): Candidate => [
      !before.account.alerts.includes(alert),
      'provider_alert',
      alert,
    ]),
    [
      differs(({ details: buyer }) => [buyer.fullName, buyer.email, buyer.phone, buyer.company]),
      'buyer_corrected',
    ],
    [differs((order) => order.details.shippingAddress), 'shipping_address_set'],
    [differs((order) => order.details.billingAddress), 'billing_address_set'],
    [differs((order) => order.lines.flatMap((line) => serialsOf(line, 'sold', 'returned'))), 'serials_set'],
    [differs((order) => order.lines.map(({ restocked }) => restocked).filter(Boolean)), 'restocked'],
    [differs((order) => order.job?.slotRevision), 'slot_moved', job?.slot?.start],
    ...returns.map(({ state }, at): Candidate => [state !== before.returns[at]?.state, `return_${state}`]),
  ];
  return candidates.filter(([applies]) => applies).map(([, what, detail = '']) => ({ what, detail }));
}
