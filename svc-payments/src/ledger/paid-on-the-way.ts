import type { Awb, OrderSnapshot, Shipment } from '@rigshop/contracts/orders';
import { awbOf, isRamburs, isVoid } from '@rigshop/contracts/order-rules';
import { plus } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { In } from 'typeorm';
import { takesOnlinePayment } from '../attempts/transitions';
import type { LedgerRow } from '../db/schema';
import { CreditParts } from '../db/statements';
import { raiseAlert } from './alerts';
import { lockBook, uncorrectedReceipts } from './book';

// An order's first parcel is the one that collects its ramburs.

function warn(sql: Sql, { id: orderId, shipments }: OrderSnapshot, now: Date): Promise<void> {
  const detail = shipments[0]?.trackingNumber ?? '';
  return raiseAlert(sql, { orderId, cause: 'dispatch', kind: 'paid_after_dispatch', detail }, now);
}

function precedesDelivery({ recordedAt }: LedgerRow, parcel: Shipment | undefined): boolean {
  return !parcel?.handedOverAt || recordedAt < new Date(parcel.handedOverAt);
}

/** Staff may mark a delivery late, so with a typed tracking number cash is taken for the courier's own payout. */
function bypassesCourier(receipt: LedgerRow, { details, shipments }: OrderSnapshot): boolean {
  return isRamburs(details) && receipt.method !== 'cash' && precedesDelivery(receipt, shipments[0]);
}

/** An AWB says what the courier collects, and when. While its parcel waits in the shop, the order asks for a new one. */
async function warnIfAwbCollectsTooMuch(
  sql: Sql,
  order: OrderSnapshot,
  parcel: Shipment,
  awb: Awb,
  now: Date,
): Promise<void> {
  if (awb.ramburs === 0 || (parcel.state === 'shipped' && awb.stage === 'created')) return;
  const receipts = uncorrectedReceipts(await lockBook(sql, order.id));
  // Cash that came on a statement is the courier's payout, which may be heard of before the delivery.
  const credited = await sql.findBy(CreditParts, { paymentId: In(receipts.map(({ id }) => id)) });
  const isPayout = ({ id, method }: LedgerRow): boolean =>
    method === 'cash' && credited.some(({ paymentId }) => paymentId === id);
  const others = receipts.filter(
    (receipt) => !!receipt.attemptId || (precedesDelivery(receipt, parcel) && !isPayout(receipt)),
  );
  if (plus(awb.ramburs, ...others.map(({ amount }) => amount)) > order.total) await warn(sql, order, now);
}

/** For an order that has just become paid. Off terms only ramburs leaves unpaid, so the courier is about to collect it again. */
export async function warnIfPaidOnTheWay(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  if (!order.leftAt || order.paymentTerms) return;
  const [parcel] = order.shipments;
  const awb = parcel && awbOf(order, parcel);
  if (awb) return warnIfAwbCollectsTooMuch(sql, order, parcel, awb, now);
  const last = uncorrectedReceipts(await lockBook(sql, order.id)).at(-1);
  if (last && (last.attemptId ? takesOnlinePayment(order) : bypassesCourier(last, order)))
    await warn(sql, order, now);
}

/** The courier still collects all that was due when the parcel left. */
export async function warnIfPartPaidOnTheWay(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  const [parcel] = order.shipments;
  if (!parcel || order.amountPaid === 0 || isVoid(order) || order.paymentTerms) return;
  const awb = awbOf(order, parcel);
  if (awb) return warnIfAwbCollectsTooMuch(sql, order, parcel, awb, now);
  if (parcel.state !== 'shipped') return;
  const receipts = uncorrectedReceipts(await lockBook(sql, order.id));
  // An online payment takes the place of ramburs as the order's method.
  const isSecond = (receipt: LedgerRow): boolean => !!receipt.attemptId || bypassesCourier(receipt, order);
  if (receipts.some((receipt) => receipt.recordedAt > new Date(parcel.leftAt) && isSecond(receipt)))
    await warn(sql, order, now);
}
