import { z } from 'zod';
import { ONLINE_METHOD_NAMES } from '../payment-providers';
import { growing } from '../wire';

export const orderKind = z.enum(['product', 'service']);

export const onlineMethod = growing(z.enum(ONLINE_METHOD_NAMES));
export type OnlineMethod = z.infer<typeof onlineMethod>;

export const paymentMethod = growing(z.enum(['banktransfer', 'cash', ...onlineMethod.options]));
export type PaymentMethod = z.infer<typeof paymentMethod>;

/** How staff can say that money moved: any way to pay, or a card at the counter. */
export const handMethod = growing(z.enum([...paymentMethod.options, 'card']));
export type HandMethod = z.infer<typeof handMethod>;

/** How an order was paid or refunded. In an `exchange` one order's refund pays for another, and no money moves. */
export const receiptMethod = growing(z.enum([...handMethod.options, 'exchange']));
export type ReceiptMethod = z.infer<typeof receiptMethod>;

export const deliveryMethod = growing(z.enum(['delivery', 'pickup', 'locker']));
export type DeliveryMethod = z.infer<typeof deliveryMethod>;

export const paymentState = z
  .enum(['unpaid', 'failed', 'claimed', 'pending', 'partly_paid', 'paid', 'partly_refunded', 'refunded'])
  .describe("`claimed` is the buyer's word, and `pending` the provider's. A `failed` order is still payable");
export type PaymentState = z.infer<typeof paymentState>;

export const fulfilmentState = z
  .enum([
    'open',
    'confirmed',
    'ready_for_pickup',
    'picked_up',
    'shipped',
    'delivered',
    'refused',
    'lost',
    'cancelled',
  ])
  .describe('`confirmed` is for cash on delivery. A `refused` or `lost` parcel ends the sale');
export type FulfilmentState = z.infer<typeof fulfilmentState>;

export const fulfilmentStep = fulfilmentState.exclude(['open']);
export type FulfilmentStep = z.infer<typeof fulfilmentStep>;

export const parcelEnd = fulfilmentState.extract(['delivered', 'refused', 'lost']);
export type ParcelEnd = z.infer<typeof parcelEnd>;

export const orderStatus = z.enum(['pending', 'completed', 'shipped', 'delivered', 'failed', 'cancelled']);
export type OrderStatus = z.infer<typeof orderStatus>;

export const cancelReason = z.enum(['buyer', 'staff', 'expired']);

export const refundState = z
  .enum(['pending', 'completed', 'failed'])
  .describe('A failed refund is still owed, and waits for staff to try again');

export const returnState = z.enum(['requested', 'received', 'refunded', 'rejected', 'closed']);
export type ReturnState = z.infer<typeof returnState>;

/** What a provider reported that only staff can settle. */
export const paymentAlert = z.enum([
  'provider_mismatch',
  'provider_dispute',
  'provider_problem',
  'paid_after_dispatch',
]);
export type PaymentAlert = z.infer<typeof paymentAlert>;

/** Why an order's VAT may be wrong: what ANAF said of its buyer, or the last day of reverse charge. */
export const vatDoubt = z.enum(['reverse_charge_due', 'reverse_charge_not_due', 'reverse_charge_ended']);
export type VatDoubt = z.infer<typeof vatDoubt>;

export const orderFlag = growing(
  z.enum([
    'address_unclear',
    'town_unknown',
    'locker_gone',
    'awb_outdated',
    'parcel_lost',
    'billing_address_missing',
    'partly_paid',
    'overpaid',
    'paid_but_cancelled',
    'courier_owes',
    'payment_overdue',
    'refund_failed',
    'return_open',
    'till_unfinished',
    ...paymentAlert.options,
    ...vatDoubt.options,
  ]),
);
export type OrderFlag = z.infer<typeof orderFlag>;

/** What an order waits for staff to do. */
export const orderTask = growing(
  z.enum([
    'confirm_payment',
    'decide_money',
    'confirm_order',
    'ship',
    'prepare',
    'fix_address',
    'fix_awb',
    'parcel_failed',
    'parcel_in_locker',
    'parcel_returning',
    'parcel_silent',
    'with_courier',
    'settle_return',
    'settle_claim',
    'call_back',
    'work_on',
    'await_goods',
  ]),
);
export type OrderTask = z.infer<typeof orderTask>;

/** The one thing that staff should do next on an order. `step` is the first of its next steps. */
export const orderAction = z.enum([
  'retry',
  'reopen',
  'cancel',
  'receive',
  'return',
  'surplus',
  'restock',
  'step',
  'payment',
]);
export type OrderAction = z.infer<typeof orderAction>;
