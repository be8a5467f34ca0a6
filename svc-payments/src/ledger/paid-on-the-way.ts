import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { parcelOf, isRamburs } from '@rigshop/contracts/order-rules';
import type { Sql } from '@rigshop/service-kit/database';
import { takesOnlinePayment } from '../attempts/transitions';
import type { LedgerRow } from '../db/schema';
import { raiseAlert } from './alerts';
import { lockBook, uncorrectedReceipts } from './book';

function warn(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  const detail = parcelOf(order).trackingNumber ?? '';
  return raiseAlert(sql, { orderId: order.id, cause: 'dispatch', kind: 'paid_after_dispatch', detail }, now);
}

/** The courier's own payout is recorded as cash, or else after the delivery. */
function bypassesCourier(
  { method, recordedAt }: LedgerRow,
  { details, handedOverAt }: OrderSnapshot,
): boolean {
  return isRamburs(details) && method !== 'cash' && (!handedOverAt || recordedAt < new Date(handedOverAt));
}

/** For an order that has just become paid. Only ramburs leaves unpaid, so the courier is about to collect it again. */
export async function warnIfPaidOnTheWay(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  if (!order.leftAt) return;
  const last = uncorrectedReceipts(await lockBook(sql, order.id)).at(-1);
  if (last && (last.attemptId ? takesOnlinePayment(order) : bypassesCourier(last, order)))
    await warn(sql, order, now);
}

/** The courier still collects all that was due when the parcel left. */
export async function warnIfPartPaidOnTheWay(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  const { leftAt, fulfilmentState, amountPaid } = order;
  if (!leftAt || fulfilmentState !== 'shipped' || amountPaid === 0) return;
  const receipts = uncorrectedReceipts(await lockBook(sql, order.id));
  if (receipts.some((receipt) => receipt.recordedAt > new Date(leftAt) && bypassesCourier(receipt, order)))
    await warn(sql, order, now);
}
