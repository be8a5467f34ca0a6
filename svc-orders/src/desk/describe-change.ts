import { COURIERS } from '@rigshop/contracts/couriers';
import type { HistoryEvent, Shipment } from '@rigshop/contracts/orders';
import { hasLeft, serialsOf } from '@rigshop/contracts/order-rules';
import { isReverseCharged } from '@rigshop/contracts/reverse-charge';
import { formatLei } from '@rigshop/money';
import { isDeepStrictEqual } from 'node:util';
import { awaitsGoods } from '../backorders/awaited';
import type { Order } from '../lifecycle/order';
import { unsentLines } from '../shipments/unsent';

export interface HistoryNote {
  what: HistoryEvent;
  detail: string;
}

type Candidate = [applies: boolean, what: HistoryEvent, detail?: string];

function trackingOf({ courier, trackingNumber }: Shipment): string {
  return [courier, trackingNumber].filter(Boolean).join(' ');
}

function ofShipments(before: Order, { shipments }: Order): Candidate[] {
  return shipments.map((shipment) => {
    const [known, tracking] = [
      before.shipments.find(({ number }) => number === shipment.number),
      trackingOf(shipment),
    ];
    if (known?.state === shipment.state)
      return [trackingOf(known) !== tracking, 'parcel_corrected', tracking];
    return [true, shipment.state, shipment.state === 'shipped' || shipments.length > 1 ? tracking : ''];
  });
}

function ofAwbs(before: Order, { awbs }: Order): Candidate[] {
  return awbs.flatMap(({ id, state, purpose, courier, number }): Candidate[] => {
    const was = before.awbs.find((each) => each.id === id)?.state;
    const tracking = `${COURIERS[courier].name} ${number}`;
    const isNew = was === 'making' && state === 'made';
    return [
      [isNew && purpose === 'return', 'return_awb_made', tracking],
      [isNew && purpose === 'send_back', 'sent_back', tracking],
      [was !== state && state === 'cancelled', 'awb_cancelled', tracking],
    ];
  });
}

function stepOf({ fulfilmentState: state, cancelReason }: Order): HistoryEvent {
  if (state === 'open') return 'reopened';
  return state === 'cancelled' && cancelReason === 'expired' ? 'expired' : state;
}

/** What one change did, as staff would tell it. Money is in the ledger, and a job's steps on its own timeline. */
export function describeChange(before: Order, after: Order): HistoryNote[] {
  const differs = (part: (order: Order) => unknown): boolean => !isDeepStrictEqual(part(before), part(after));
  const edit = after.edits[before.edits.length];
  // Once goods leave, their shipments tell it.
  const moved = differs((order) => order.fulfilmentState) && !edit && !hasLeft(before) && !hasLeft(after);
  const { account, details, returns, job, advance } = after;
  const attempt = differs((order) => order.account.attempt) && account.attempt;
  const isGranted = !before.paymentTerms && !!after.paymentTerms;

  const candidates: Candidate[] = [
    [moved && !job && !isGranted, stepOf(after)],
    [isGranted, 'terms_granted'],
    [!!before.paymentTerms && !after.paymentTerms, 'terms_revoked'],
    [differs((order) => order.debtReminder), 'debt_reminder_sent'],
    ...ofShipments(before, after),
    ...ofAwbs(before, after),
    [
      differs(awaitsGoods) && !differs(({ holdId }) => holdId) && !differs(unsentLines),
      awaitsGoods(after) ? 'goods_missing' : 'goods_arrived',
    ],
    [
      differs((order) => order.details.paymentMethod) && !isGranted,
      'payment_method_chosen',
      details.paymentMethod,
    ],
    [
      differs((order) => order.advance) && !!advance?.amount,
      'advance_asked',
      formatLei(advance?.amount ?? 0),
    ],
    [differs((order) => order.advance) && !advance?.amount, 'advance_dropped'],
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
    [
      differs(({ lines }) => isReverseCharged(lines)),
      isReverseCharged(after.lines) ? 'reverse_charge_applied' : 'reverse_charge_removed',
    ],
    [
      !!before.buyerVat?.doubt && after.buyerVat?.doubt === null && !differs(({ total }) => total),
      'vat_kept',
    ],
    [differs((order) => order.details.shippingAddress), 'shipping_address_set'],
    [differs((order) => order.details.billingAddress), 'billing_address_set'],
    [differs((order) => order.lines.flatMap((line) => serialsOf(line, 'sold', 'returned'))), 'serials_set'],
    [differs((order) => order.lines.map(({ restocked }) => restocked).filter(Boolean)), 'restocked'],
    [differs((order) => order.job?.slotRevision), 'slot_moved', job?.slot?.start],
    ...returns.map(({ id, state }, at): Candidate => [
      state !== before.returns[at]?.state,
      id === edit?.returnId ? 'part_withdrawn' : `return_${state}`,
    ]),
  ];
  return candidates.filter(([applies]) => applies).map(([, what, detail = '']) => ({ what, detail }));
}
