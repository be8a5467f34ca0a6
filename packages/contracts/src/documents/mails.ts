import { z } from 'zod';
import { route, routesOf } from '../route';
import { growing, instant, localized, orderParams, paging } from '../wire';

/** The mails that are listed with an order or a job. */
const orderMailKind = growing(
  z.enum([
    'booked',
    'claim_opened',
    'booking_moved',
    'booking_reminder',
    'job_missed',
    'job_received',
    'job_quote',
    'job_approved',
    'job_declined',
    'job_awaiting_parts',
    'job_ready',
    'job_note',
    'placed',
    'edited',
    'repriced',
    'advance_asked',
    'reminder',
    'terms_granted',
    'debt_reminder',
    'part_paid',
    'paid',
    'expired',
    'reopened',
    'cancelled',
    'goods_late',
    'ready_for_pickup',
    'shipped',
    'refused',
    'lost',
    'parcel_undelivered',
    'return_awb',
    'sent_back',
    'refunded',
    'withdrawal',
    'return_received',
    'return_rejected',
    'return_closed',
    'proforma',
    'invoice',
    'storno',
    'warranty',
    'link',
    'shop_order_placed',
    'shop_booking',
    'shop_booking_changed',
    'shop_quote_answered',
    'shop_payment_claimed',
    'shop_withdrawal',
    'shop_money',
  ]),
);

export const purchaseMailKind = growing(z.enum(['purchase_order', 'purchase_order_ended']));

export const salesQuoteMailKind = growing(
  z.enum(['sales_quote', 'sales_quote_withdrawn', 'shop_sales_quote_request']),
);

export const orderMail = z.object({
  id: z.uuid(),
  kind: orderMailKind,
  name: localized.describe('The kind, as staff read it'),
  state: z
    .enum(['pending', 'sent', 'refused', 'outdated'])
    .describe('`outdated` was dropped unsent, because the order had moved on'),
  attempts: z.int(),
  lastError: z.string().nullable().describe('The code of the last failure'),
  heldUntil: instant
    .nullable()
    .describe('It waits, because its recipient has had many mails about unpaid orders'),
  createdAt: instant,
  sentAt: instant.nullable(),
});
export type OrderMail = z.infer<typeof orderMail>;

const failedMail = orderMail.omit({ sentAt: true, heldUntil: true }).extend({
  kind: growing(
    z.enum([
      ...orderMailKind.options,
      ...purchaseMailKind.options,
      ...salesQuoteMailKind.options,
      'shop_contact_message',
      'contact_reply',
      'staff_link',
      'shop_e_factura',
    ]),
  ),
  orderId: z.string().nullable().describe('Null for a contact message or its reply'),
  to: z.string().nullable().describe('Null for a mail to the shop'),
});
export type FailedMail = z.infer<typeof failedMail>;

export const mailRoutes = routesOf('documents', ['mails'], {
  listFailedMails: route('GET /api/admin/failed-mails', {
    permission: 'documents.manage',
    summary:
      'List the mails that were refused, or whose last try failed, newest first. Only an owner gets those to suppliers',
    query: paging,
    reply: z.array(failedMail),
  }),
  retryMail: route('POST /api/admin/failed-mails/:id/retry', {
    params: z.object({ id: z.uuid() }),
    permission: 'documents.manage',
    summary: 'Try a failed mail now',
  }),
  dismissMail: route('POST /api/admin/failed-mails/:id/dismiss', {
    params: z.object({ id: z.uuid() }),
    permission: 'documents.manage',
    summary: 'Give a failed mail up, and take it off the list',
  }),
  mailLink: route('POST /api/mails/:orderId/link', {
    access: 'reader',
    permission: 'documents.manage',
    rate: 'mail',
    summary: "Mail the order's signed link to its own address, at most once in five minutes",
  }),
  listMails: route('GET /api/admin/mails/:orderId', {
    permission: 'orders.read',
    summary: "List an order's mails with their states, newest first",
    query: paging,
    reply: z.array(orderMail),
  }),
  resendMail: route('POST /api/admin/mails/:orderId/:id/resend', {
    permission: 'documents.manage',
    summary: 'Send a mail again. One that is still waiting is tried at once instead',
    params: orderParams.extend({ id: z.uuid() }),
    reply: orderMail,
  }),
});
