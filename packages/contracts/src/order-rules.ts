import { isRomanianTaxNumber } from '@rigshop/romania/tax-numbers';
import { sum, times, type Bani } from '@rigshop/money';
import type { HoldAmendment } from './catalog/holds';
import { COURIERS } from './couriers';
import type { Awb } from './orders/awbs';
import type { OrderLine, OrderUnit, Shipment } from './orders/lines';
import type { OrderSnapshot, RefundedLine } from './orders/snapshot';
import type { FulfilmentState, OrderFlag, ReturnState } from './orders/states';

// Apart from the schemas, so that a front end can ask these without loading zod.

/** The sale is off: nothing is owed for the order, and whatever was paid goes back. */
export const VOID_STATES: FulfilmentState[] = ['cancelled', 'refused', 'lost'];
/** The goods have left the shop. */
export const LEFT_STATES: FulfilmentState[] = ['shipped', 'delivered', 'picked_up', 'refused', 'lost'];
/** The steps that lead on, and not those for when something goes wrong. */
export const USUAL_STEPS: FulfilmentState[] = [
  'confirmed',
  'ready_for_pickup',
  'picked_up',
  'shipped',
  'delivered',
];
export const OPEN_RETURN_STATES: ReturnState[] = ['requested', 'received'];

/** The flags that staff should look into before they pack. */
export const ADDRESS_FLAGS: OrderFlag[] = ['address_unclear', 'town_unknown', 'locker_gone'];

/** The flags that leave staff something to decide about money. */
export const MONEY_FLAGS = [
  'partly_paid',
  'overpaid',
  'paid_but_cancelled',
  'refund_failed',
  'parcel_lost',
  'provider_mismatch',
  'provider_dispute',
  'provider_problem',
  'paid_after_dispatch',
  'reverse_charge_due',
  'reverse_charge_not_due',
  'reverse_charge_ended',
] as const satisfies OrderFlag[];

export function isVoid({ fulfilmentState }: { fulfilmentState: FulfilmentState }): boolean {
  return VOID_STATES.includes(fulfilmentState);
}

export function hasLeft({ fulfilmentState }: { fulfilmentState: FulfilmentState }): boolean {
  return LEFT_STATES.includes(fulfilmentState);
}

export function isOpenReturn({ state }: { state: ReturnState }): boolean {
  return OPEN_RETURN_STATES.includes(state);
}

/** It was shipped with ramburs or on terms, even if that AWB was then cancelled. So its invoice is due, paid or not. */
export function wasSentUnpaid({
  awbs = [],
  paymentTerms,
}: Pick<OrderSnapshot, 'awbs'> & { paymentTerms?: OrderSnapshot['paymentTerms'] | null }): boolean {
  return !!paymentTerms?.dueOn || awbs.some(({ shipment, ramburs }) => shipment !== null && ramburs > 0);
}

/** The AWB that a shipment travels on. One whose number staff have typed over has none. */
export function awbOf<Each extends Awb>({ awbs }: { awbs?: Each[] }, shipment: Shipment): Each | undefined {
  return awbs?.findLast(
    ({ shipment: sent, number, state }) =>
      sent === shipment.number && number === shipment.trackingNumber && state !== 'cancelled',
  );
}

type Sale = Pick<
  OrderSnapshot,
  'fulfilmentState' | 'total' | 'wasPaid' | 'returns' | 'details' | 'job' | 'shipments' | 'awbs' | 'edits'
>;

/** A withdrawal from a part of it is an edit. One that stays open before it is paid or leaves ends the sale. */
export function isEndedByWithdrawal(order: Sale): boolean {
  return !order.wasPaid && order.total > 0 && !isVoid(order) && !hasLeft(order);
}

/** Its buyer withdrew before paying. */
export function isWithdrawnUnpaid(order: Sale): boolean {
  return isEndedByWithdrawal(order) && order.returns.some(isOpenReturn);
}

/** No money is asked for, and whatever comes is owed back. */
export function sellsNothing(order: Sale): boolean {
  return isVoid(order) || isWithdrawnUnpaid(order);
}

/** To an address or to a locker. */
export function goesByCourier({ deliveryMethod }: Pick<Sale['details'], 'deliveryMethod'>): boolean {
  return deliveryMethod !== null && deliveryMethod !== 'pickup';
}

export function isRamburs({
  paymentMethod,
  deliveryMethod,
}: Pick<Sale['details'], 'paymentMethod' | 'deliveryMethod'>): boolean {
  return paymentMethod === 'cash' && goesByCourier({ deliveryMethod });
}

/** Money goes back the way that it came, and what a courier collected goes back by transfer. */
export function refundsByTransfer(
  details: Sale['details'],
  paidBy: string | null,
  hasLeft: boolean,
): boolean {
  return paidBy === 'banktransfer' || paidBy === 'exchange' || (isRamburs(details) && hasLeft);
}

/** The buyer has paid, whether or not the courier has passed the money on. The first parcel collects it all. */
export function isPaidToCourier(order: Sale): boolean {
  const hasCollected = (parcel: Shipment): boolean =>
    parcel.state === 'delivered' && awbOf(order, parcel)?.ramburs !== 0;
  return isRamburs(order.details) && order.shipments.some(hasCollected);
}

/** All that a refund is worked out from, so that two readings of an order can be compared. */
export function refundTermsOf(order: Sale): string {
  const returns = order.returns.map(({ state }) => state === 'rejected' || state === 'closed');
  return JSON.stringify([
    isVoid(order),
    order.total,
    order.shipments.length,
    ...(order.edits?.slice(-1).map(({ revision }) => revision) ?? []),
    order.job?.quote?.number,
    order.job?.quote?.state,
    returns,
  ]);
}

/** One that an edit has dropped is still found, with no unit. */
export function lineOf(
  { lines, droppedLines }: Pick<OrderSnapshot, 'lines' | 'droppedLines'>,
  number: RefundedLine['line'],
): OrderLine | undefined {
  return lines.find(({ line }) => line === number) ?? droppedLines?.find(({ line }) => line === number);
}

/** Null for an order that was never edited. */
export function amendmentOf({
  edits = [],
  lines,
}: Pick<OrderSnapshot, 'edits' | 'lines'>): HoldAmendment | null {
  const latest = edits.at(-1);
  if (!latest) return null;
  return {
    revision: latest.revision,
    absorbs: edits.flatMap(({ holdId }) => holdId ?? []),
    lines: lines.map(({ id, type, quantity }) => ({ id, type, quantity })),
  };
}

/** Before any coupon. */
export function listTotal({ unitPrice, quantity }: Pick<OrderLine, 'unitPrice' | 'quantity'>): Bani {
  return times(unitPrice, quantity);
}

/** Staff set its price, so no coupon lowers it. */
export function isAgreed({ type, listPrice }: Pick<OrderLine, 'type' | 'listPrice'>): boolean {
  return type === 'free' || listPrice !== undefined;
}

/** It leaves the shop with its order. A service in a cart is booked by itself. */
export function isHandedOver({ type }: Pick<OrderLine, 'type'>): boolean {
  return type !== 'service';
}

export function isWork({ type, isWork: saysSo }: Pick<OrderLine, 'type' | 'isWork'>): boolean {
  return type === 'service' || !!saysSo;
}

/** How many units of one line these name together. */
export function unitsIn(
  named: Pick<RefundedLine, 'line' | 'quantity'>[],
  line: RefundedLine['line'],
): number {
  return named.reduce((units, each) => units + (each.line === line ? each.quantity : 0), 0);
}

/** What these take off the price, with no goods coming back. */
export function reductionIn(named: Pick<RefundedLine, 'quantity' | 'total'>[]): Bani {
  return sum(named.filter(({ quantity }) => quantity === 0).map(({ total }) => total));
}

/** Of the line's units that are in one of these states. */
export function serialsOf({ units }: OrderLine, ...states: OrderUnit['state'][]): string[] {
  return units.flatMap(({ serial, state }) => (serial !== null && states.includes(state) ? serial : []));
}

/** Whether a claim supplied the unit as another product than its line sold. */
export function isOtherProduct({ id }: OrderLine, { supplied }: OrderUnit): boolean {
  return supplied !== null && supplied.product.id !== id;
}

export type Tracked = Pick<Shipment, 'courier' | 'trackingNumber' | 'trackingUrl'>;

export function trackingUrlOf(pattern: string, trackingNumber: string): string {
  return pattern.replace('{awb}', encodeURIComponent(trackingNumber.replaceAll(' ', '')));
}

export function trackedBy({ courier, number }: Awb): Tracked {
  const { name, trackingUrl } = COURIERS[courier];
  return { courier: name, trackingNumber: number, trackingUrl: number && trackingUrlOf(trackingUrl, number) };
}

/** Its goods do not all leave in one parcel. */
export function isSplit({ shipments, unsent = [] }: Pick<OrderSnapshot, 'shipments' | 'unsent'>): boolean {
  return shipments.length > 1 || unsent.length > 0;
}

/** The courier's details of the latest shipment. */
export function parcelOf({ shipments }: { shipments: Shipment[] }): Tracked {
  const { courier = null, trackingNumber = null, trackingUrl = null } = shipments.at(-1) ?? {};
  return { courier, trackingNumber, trackingUrl };
}

/** The order or the job that an event's data is about, if any. */
export function orderIdIn(data: unknown): string | undefined {
  const about = data as { orderId?: unknown; order?: { id?: unknown }; job?: { id?: unknown } } | null;
  const id = about?.orderId ?? (about?.order ?? about?.job)?.id;
  return typeof id === 'string' ? id : undefined;
}

export interface Payer {
  company: { cui: string } | null;
  billingAddress: { country?: string } | null;
}

/** The buyer's Romanian fiscal code. A consumer has none, and a foreign tax number is none. */
export function cuiOf({ company, billingAddress }: Payer): string | null {
  return company && isRomanianTaxNumber(company.cui, billingAddress) ? company.cui : null;
}
