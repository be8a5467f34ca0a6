import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { EntitySchema } from 'typeorm';

/**
 * The newest revision of an order that has been heard of. Its row lock guards the order's documents and mails.
 * A job with no order is kept as an order of 0 lei, so that its number answers the same calls.
 */
export interface OrderCopy {
  id: string;
  revision: number;
  snapshot: OrderSnapshot;
  /** The shop's promises when the order was placed. */
  policies: Settings['policies'];
  /** When it was paid or left, whichever came first. */
  chargeableAt: Date | null;
  /** A document is owed, and waits for the company's details in the settings, or for the pause after a restore to end. */
  waits: boolean;
  /** Its invoice fell due while other software did the invoicing, so it never gets one here. */
  invoicedElsewhere: boolean;
  /** The least period that staff set for every item. */
  warrantyMonths: number | null;
}

export const OrderCopies = new EntitySchema<OrderCopy>({
  name: 'order_copies',
  columns: {
    id: { type: 'text', primary: true },
    revision: { type: 'int' },
    snapshot: { type: 'jsonb' },
    policies: { type: 'jsonb' },
    chargeableAt: { type: 'timestamptz', name: 'chargeable_at', nullable: true },
    waits: { type: 'boolean' },
    invoicedElsewhere: { type: 'boolean', name: 'invoiced_elsewhere' },
    warrantyMonths: { type: 'int', name: 'warranty_months', nullable: true },
  },
});
