import type { Happening } from '@rigshop/contracts/orders';
import { isDeepStrictEqual } from 'node:util';
import type { OrderRow } from '../db/schema';

export interface Happened {
  what: Happening;
  detail: string;
}

type Candidate = [applies: boolean, what: Happening, detail?: string];

function parcelOf({ dispatch }: OrderRow): string {
  return [dispatch.courier, dispatch.trackingNumber].filter(Boolean).join(' ');
}

function stepOf({ fulfilmentState: state, cancelReason }: OrderRow): Happening {
  if (state === 'open') return 'reopened';
  return state === 'cancelled' && cancelReason === 'expired' ? 'expired' : state;
}

/** What one change did, as staff would tell it. Money is in the ledger, and a job's steps on its own timeline. */
export function happenings(before: OrderRow, after: OrderRow): Happened[] {
  const differs = (part: (order: OrderRow) => unknown): boolean =>
    !isDeepStrictEqual(part(before), part(after));
  const moved = differs((order) => order.fulfilmentState);
  const { account, details, returns, job } = after;
  const attempt = differs((order) => order.account.attempt) && account.attempt;

  const candidates: Candidate[] = [
    [moved && !job, stepOf(after), after.fulfilmentState === 'shipped' ? parcelOf(after) : ''],
    [!moved && differs(parcelOf), 'parcel_corrected', parcelOf(after)],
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
    [differs((order) => order.dispatch.serials.flat()), 'serials_set'],
    [differs((order) => order.dispatch.restocked.filter(Boolean)), 'restocked'],
    [differs((order) => order.job?.slotRevision), 'slot_moved', job?.slot?.start],
    ...returns.map(({ state }, at): Candidate => [state !== before.returns[at]?.state, `return_${state}`]),
  ];
  return candidates.filter(([applies]) => applies).map(([, what, detail = '']) => ({ what, detail }));
}
