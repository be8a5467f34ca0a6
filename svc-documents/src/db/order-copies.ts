import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';

/**
 * The newest revision of an order that has been heard of. Its row lock guards the order's documents and mails.
 * A job with no order is kept as an order of 0 lei, so that its number answers the same calls.
 */
export const OrderCopies = table('order_copies', {
  id: column.text({ primary: true }),
  revision: column.int(),
  snapshot: column.jsonb<OrderSnapshot>(),
  /** The shop's promises when the order was placed. */
  policies: column.jsonb<Settings['policies']>(),
  /** When it was paid or left, whichever came first. */
  chargeableAt: nullable(column.time()),
  /** When its receipts came to their present sum. Null while it has never had one. */
  receivedAt: nullable(column.time()),
  /** It was partly paid before the shop invoiced advances, so it gets one invoice for the whole. */
  skipsAdvances: column.boolean(),
  /** A document is owed, and waits for the company's details in the settings, or for the pause after a restore to end. */
  waits: column.boolean(),
  /** Its invoice fell due while other software did the invoicing, so it never gets one here. */
  invoicedElsewhere: column.boolean(),
  /** The least period that staff set for every item. */
  warrantyMonths: nullable(column.int()),
});
export type OrderCopy = RowOf<typeof OrderCopies>;
