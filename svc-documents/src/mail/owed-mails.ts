import type { OrderSnapshot } from '@rigshop/contracts/orders';

export type MailKind =
  | 'placed'
  | 'paid'
  | 'invoice'
  | 'shipped'
  | 'ready_for_pickup'
  | 'cancelled'
  | 'shop_order_placed'
  | 'shop_payment_claimed';

/** The mails that an order in this state should have had. The invoice's mail comes with the invoice. */
export function owedMails({ paymentState, fulfilmentState, wasPaid }: OrderSnapshot): MailKind[] {
  const owed: MailKind[] = ['placed', 'shop_order_placed'];
  if (wasPaid) owed.push('paid');
  if (fulfilmentState === 'cancelled') return [...owed, 'cancelled'];
  if (paymentState === 'claimed') owed.push('shop_payment_claimed');

  if (fulfilmentState === 'shipped' || fulfilmentState === 'delivered') owed.push('shipped');
  if (fulfilmentState === 'ready_for_pickup') owed.push('ready_for_pickup');
  return owed;
}

export function isForShop(kind: MailKind): boolean {
  return kind.startsWith('shop_');
}
