import type { Order } from '@rigshop/contracts/orders';
import type { PaymentStatus } from '@rigshop/contracts/payments';

/** The one thing that a buyer most needs to know about their order. */
export type OrderMessage =
  | 'expired'
  | 'cancelled'
  | 'refused'
  | 'lost'
  | 'refunded'
  | 'withdrawn'
  | 'paid'
  | 'checking'
  | 'pending'
  | 'cash'
  | 'claimed'
  | 'failed'
  | 'due';

type Facts = Pick<
  Order,
  | 'fulfilmentState'
  | 'cancelReason'
  | 'paymentState'
  | 'paymentMethod'
  | 'amountDue'
  | 'advanceDue'
  | 'withdrawnUnpaid'
  | 'paidToCourier'
>;
type OnlinePayment = Pick<PaymentStatus, 'state' | 'method'> | undefined;

/** Money has left the buyer, or may have. */
export function isUnderWay(payment: OnlinePayment): boolean {
  return payment?.state === 'checking' || payment?.state === 'pending' || payment?.state === 'paid';
}

/** An order hears of a payment a moment after it is made, so the payment's own word comes first. */
export function orderMessageOf(order: Facts, payment: OnlinePayment): OrderMessage {
  const { fulfilmentState, paymentState } = order;
  if (fulfilmentState === 'cancelled') return order.cancelReason === 'expired' ? 'expired' : 'cancelled';
  if (fulfilmentState === 'refused' || fulfilmentState === 'lost') return fulfilmentState;
  if (paymentState === 'refunded') return 'refunded';
  if (order.withdrawnUnpaid) return 'withdrawn';
  if (order.amountDue === 0 || payment?.state === 'paid') return 'paid';
  if (payment?.state === 'checking' || payment?.state === 'pending') return payment.state;
  if (!payment && paymentState === 'pending') return 'pending';
  if (order.paymentMethod === 'cash' && !order.advanceDue) return 'cash';
  if (paymentState === 'claimed') return 'claimed';
  const failed = payment
    ? payment.state === 'declined' && payment.method === order.paymentMethod
    : paymentState === 'failed';
  return failed ? 'failed' : 'due';
}

/** The order's payment state, brought level with what the payment itself says. */
export function paymentStateOf(order: Facts, message: OrderMessage): Order['paymentState'] {
  if (message === 'checking' || message === 'pending') return 'pending';
  // The buyer of a delivered parcel has paid the courier, though the shop may still wait for that money.
  const isOwedByCourier = message === 'cash' && order.paidToCourier;
  if (isOwedByCourier && order.paymentState !== 'partly_refunded') return 'paid';
  return message === 'paid' && order.amountDue > 0 ? 'paid' : order.paymentState;
}
