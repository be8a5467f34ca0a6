import type { ContactMessage, OrderSnapshot } from '@rigshop/contracts/orders';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema } from 'typeorm';
import type { InvoiceContent } from '../invoices/invoice-content';
import type { MailKind } from '../mail/owed-mails';
import { Initial1798156800000 } from './migrations/initial';

/** The newest revision of an order that has been heard of. */
interface OrderCopyRow {
  id: string;
  revision: number;
  snapshot: OrderSnapshot;
  /** Its invoice is owed, and waits for the company's details in the settings. */
  awaitsSeller: boolean;
}

export const OrderCopies = new EntitySchema<OrderCopyRow>({
  name: 'order_copies',
  columns: {
    id: { type: 'text', primary: true },
    revision: { type: 'int' },
    snapshot: { type: 'jsonb' },
    awaitsSeller: { type: 'boolean', name: 'awaits_seller' },
  },
});

export interface DocumentRow {
  id: string;
  orderId: string;
  kind: 'invoice' | 'proforma';
  /** Why it exists. An order has one document of a kind per cause. */
  cause: string;
  series: string | null;
  number: number | null;
  content: InvoiceContent;
  pdf: Buffer | null;
  /** When it is next queued. Null once it has its PDF. */
  dueAt: Date | null;
}

export const Documents = new EntitySchema<DocumentRow>({
  name: 'documents',
  columns: {
    id: { type: 'uuid', primary: true },
    orderId: { type: 'text', name: 'order_id' },
    kind: { type: 'text' },
    cause: { type: 'text' },
    series: { type: 'text', nullable: true },
    number: { type: 'int', nullable: true },
    content: { type: 'jsonb' },
    pdf: { type: 'bytea', nullable: true },
    dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
  },
});

export interface MailRow {
  id: string;
  /** A mail is about an order, or else passes on a message from the contact form. */
  orderId: string | null;
  message: ContactMessage | null;
  kind: MailKind | 'shop_contact_message';
  cause: string;
  /** The attachment. */
  documentId: string | null;
  state: 'pending' | 'sent' | 'refused';
  attempts: number;
  /** A code, never the server's sentence, which can quote the address. */
  lastError: string | null;
  /** When it is next queued. Null while it waits for its attachment, and once it is settled. */
  dueAt: Date | null;
  sentAt: Date | null;
}

export const Mails = new EntitySchema<MailRow>({
  name: 'mails',
  columns: {
    id: { type: 'uuid', primary: true },
    orderId: { type: 'text', name: 'order_id', nullable: true },
    message: { type: 'jsonb', nullable: true },
    kind: { type: 'text' },
    cause: { type: 'text' },
    documentId: { type: 'uuid', name: 'document_id', nullable: true },
    state: { type: 'text' },
    attempts: { type: 'int' },
    lastError: { type: 'text', name: 'last_error', nullable: true },
    dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
    sentAt: { type: 'timestamptz', name: 'sent_at', nullable: true },
  },
});

export const schema: Schema = {
  entities: [OrderCopies, Documents, Mails],
  migrations: [Initial1798156800000],
};
