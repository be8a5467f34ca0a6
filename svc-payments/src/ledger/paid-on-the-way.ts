import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { awbOf, isRamburs, isVoid } from '@rigshop/contracts/order-rules';
import type { Sql } from '@rigshop/service-kit/database';
import { takesOnlinePayment } from '../attempts/transitions';
import type { LedgerRow } from '../db/schema';
import { raiseAlert } from './alerts';
import { lockBook, uncorrectedReceipts } from './book';

// An order's first parcel is the one that collects its ramburs.

/** While the parcel waits in the shop, the order itself asks for a new AWB. */
async function warn(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  const [parcel] = order.shipments;
  if (parcel?.state === 'shipped' && awbOf(order, parcel)?.stage === 'created') return;
  const detail = parcel?.trackingNumber ?? '';
  await raiseAlert(sql, { orderId: order.id, cause: 'dispatch', kind: 'paid_after_dispatch', detail }, now);
}

/** The courier's own payout is recorded as cash, or else after the delivery. */
function bypassesCourier({ method, recordedAt }: LedgerRow, { details, shipments }: OrderSnapshot): boolean {
  const deliveredAt = shipments[0]?.handedOverAt;
  return isRamburs(details) && method !== 'cash' && (!deliveredAt || recordedAt < new Date(deliveredAt));
}

/** For an order that has just become paid. Only ramburs leaves unpaid, so the courier is about to collect it again. */
export async function warnIfPaidOnTheWay(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  if (!order.leftAt) return;
  const last = uncorrectedReceipts(await lockBook(sql, order.id)).at(-1);
  if (last && (last.attemptId ? takesOnlinePayment(order) : bypassesCourier(last, order)))
    await warn(sql, order, now);
}

/** The courier still collects all that was due when its AWB was made, or when the parcel left. */
export async function warnIfPartPaidOnTheWay(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  const [parcel] = order.shipments;
  const awb = parcel && awbOf(order, parcel);
  if (
    !parcel ||
    order.amountPaid === 0 ||
    isVoid(order) ||
    (awb ? awb.ramburs === 0 : parcel.state !== 'shipped')
  )
    return;
  const since = new Date(awb?.createdAt ?? parcel.leftAt);
  const receipts = uncorrectedReceipts(await lockBook(sql, order.id));
  // An online payment takes the place of ramburs as the order's method.
  const isSecond = (receipt: LedgerRow): boolean => !!receipt.attemptId || bypassesCourier(receipt, order);
  if (receipts.some((receipt) => receipt.recordedAt > since && isSecond(receipt)))
    await warn(sql, order, now);
}
