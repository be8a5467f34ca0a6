import { z } from 'zod';

const issue = z.string().max(60).nullable().default(null);

/** The ways in which a provider goes wrong. What is left out works. */
export const faults = z.strictObject({
  /** Takes each call and never answers it. */
  hang: z.boolean().default(false),
  /** Answers each call with a 503. */
  down: z.boolean().default(false),
  /** Does the work and then cuts the connection. `charged` is every reply about an order whose money it took. */
  dropReplies: z.array(z.enum(['create', 'charged', 'refund'])).default([]),
  webhooks: z.enum(['send', 'twice', 'lose']).default('send'),
  /** Reports a payment with another amount, currency or reference. */
  tamper: z.enum(['amount', 'currency', 'reference']).nullable().default(null),
  /** The status of a PayPal capture, under HTTP 201. */
  capture: z.enum(['COMPLETED', 'PENDING', 'DECLINED', 'FAILED']).default('COMPLETED'),
  /** Refuses a PayPal capture with this 422 issue. */
  captureIssue: issue,
  /** Refuses to start a Netopia payment with this code, under HTTP 200. */
  startIssue: issue,
  refund: z.enum(['COMPLETED', 'PENDING', 'FAILED']).default('COMPLETED'),
  refundIssue: issue,
  /** Refuses a payment whose delivery address has no postcode. */
  needPostcode: z.boolean().default(false),
  /** As Revolut itself does. The demo runs on an IP address, so it is off unless asked for. */
  refuseLocalRedirect: z.boolean().default(false),
});
export type Faults = z.infer<typeof faults>;
