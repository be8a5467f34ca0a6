import { z } from 'zod';
import { event } from '../event';
import { orderRefund } from '../orders/snapshot';
import { paymentAlert, receiptMethod } from '../orders/states';
import { bani } from '../wire';

/** All that is known of an order's money. A reader needs only the highest sequence that it has seen. */
export const accountSnapshot = z.object({
  orderId: z.string(),
  sequence: z.int(),
  totalReceived: bani.describe('Before any refund'),
  lastMethod: receiptMethod.nullable().describe('Of the latest receipt that stands'),
  fiscalReceipt: z.string().nullable(),
  attempt: z.enum(['none', 'pending', 'failed']).describe('How the latest online payment stands, if it does'),
  refunds: z.array(orderRefund),
  alerts: z.array(paymentAlert),
});
export type AccountSnapshot = z.infer<typeof accountSnapshot>;

const entered = accountSnapshot.extend({ paymentId: z.uuid(), method: receiptMethod, amount: bani });

export const paymentEvents = {
  received: event('payment.received', entered),
  refunded: event('payment.refunded', entered),
  corrected: event('payment.corrected', entered),
  updated: event('payment.updated', accountSnapshot),
  lapsed: event(
    'payment.lapsed',
    accountSnapshot.extend({ orderRevision: z.int().describe('Of the `order.overdue` that it answers') }),
  ),
};
