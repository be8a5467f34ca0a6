/** What a read shows and a write changes. After a write, a page asks again for the reads that share a topic with it. */
export type Topic =
  | 'products'
  | 'buying'
  | 'services'
  | 'settings'
  | 'orders'
  | 'coupons'
  | 'messages'
  | 'payments'
  | 'documents'
  | 'received'
  | 'mails'
  | 'problems'
  | 'staff'
  | 'session';

/** What a change leads to a moment later, by events: a payment pays its order, which gets an invoice and a mail. */
export const LEADS_TO: Partial<Record<Topic, Topic[]>> = {
  payments: ['orders', 'documents', 'mails'],
  orders: ['payments', 'products', 'documents', 'mails'],
  documents: ['mails'],
  // A mail is sent by a worker, after the call that queued it.
  mails: ['mails'],
};
