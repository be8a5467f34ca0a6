import type { FailedMail, OrderMail } from '@rigshop/contracts/documents';
import type { Day } from '@rigshop/romania/calendar';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema } from 'typeorm';
import type { About } from '../about';
import type { InvoiceContent } from '../invoices/invoice-content';
import type { DocumentContent } from '../pdf/document-content';
import { AboutAnything1798606000000 } from './migrations/about-anything';
import { Initial1798156800000 } from './migrations/initial';
import { LimitMailsAndProformas1798594455088 } from './migrations/limit-mails-and-proformas';
import { OrderEventsTwo1798606100000 } from './migrations/order-events-v2';
import { OwedWork1798595100000 } from './migrations/owed-work';
import { OrderCopies } from './order-copies';

export interface DocumentRow extends About {
  id: string;
  position: number;
  kind: DocumentContent['kind'];
  /** Why it exists. What it is about has one document of a kind per cause. */
  cause: string;
  series: string | null;
  number: number | null;
  issuedAt: Date;
  content: DocumentContent;
  /** Loaded only when asked for by name. */
  pdf?: Buffer | null;
  /** When it is next queued. Null once it has its PDF. */
  dueAt: Date | null;
  /** Set on a version that is made again on request, and so need not be stored for long. */
  keepUntil: Date | null;
  fileBy: Day | null;
  filedAt: Date | null;
  filingReference: string;
}

/** An invoice or a storno. */
export interface FiscalRow extends DocumentRow {
  kind: 'invoice' | 'storno';
  content: InvoiceContent;
  fileBy: Day;
}

export const Documents = new EntitySchema<DocumentRow>({
  name: 'documents',
  columns: {
    id: { type: 'uuid', primary: true },
    position: { type: 'int', insert: false, update: false },
    about: { type: 'text' },
    aboutId: { type: 'text', name: 'about_id' },
    kind: { type: 'text' },
    cause: { type: 'text' },
    series: { type: 'text', nullable: true },
    number: { type: 'int', nullable: true },
    issuedAt: { type: 'timestamptz', name: 'issued_at' },
    content: { type: 'jsonb' },
    pdf: { type: 'bytea', nullable: true, select: false },
    dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
    keepUntil: { type: 'timestamptz', name: 'keep_until', nullable: true },
    fileBy: { type: 'text', name: 'file_by', nullable: true },
    filedAt: { type: 'timestamptz', name: 'filed_at', nullable: true },
    filingReference: { type: 'text', name: 'filing_reference' },
  },
});

export type MailKind = FailedMail['kind'];

export interface MailRow extends About {
  id: string;
  position: number;
  /** What it is written from, when this service keeps no copy of what it is about. */
  message: object | null;
  kind: MailKind;
  /** Why it is owed, such as a refund's id. There is one mail of a kind per cause. */
  cause: string;
  /** 0, or which repeat of that mail someone asked for. */
  copy: number;
  /** The attachment. */
  documentId: string | null;
  state: OrderMail['state'];
  attempts: number;
  /** How often the server was given all of it and never said whether it took it. */
  unanswered: number;
  /** A code, never the server's sentence, which can quote the address. */
  lastError: string | null;
  /** It was refused, and staff have dealt with that. */
  dismissed: boolean;
  createdAt: Date;
  /** When it passed the limit on mails to one recipient, or staff sent it past that. */
  admittedAt: Date | null;
  /** A hash of the mailbox whose allowance it uses. Cleared after a day, or once its order proves real. */
  allowance: string | null;
  /** It waits for room in that allowance. */
  heldUntil: Date | null;
  /** When it is next queued. Null while it is held or waits for its attachment, and once it is settled. */
  dueAt: Date | null;
  sentAt: Date | null;
}

export const Mails = new EntitySchema<MailRow>({
  name: 'mails',
  columns: {
    id: { type: 'uuid', primary: true },
    position: { type: 'int', insert: false, update: false },
    about: { type: 'text' },
    aboutId: { type: 'text', name: 'about_id' },
    message: { type: 'jsonb', nullable: true },
    kind: { type: 'text' },
    cause: { type: 'text' },
    copy: { type: 'int' },
    documentId: { type: 'uuid', name: 'document_id', nullable: true },
    state: { type: 'text' },
    attempts: { type: 'int' },
    unanswered: { type: 'int' },
    admittedAt: { type: 'timestamptz', name: 'admitted_at', nullable: true },
    allowance: { type: 'text', nullable: true },
    heldUntil: { type: 'timestamptz', name: 'held_until', nullable: true },
    lastError: { type: 'text', name: 'last_error', nullable: true },
    dismissed: { type: 'boolean' },
    createdAt: { type: 'timestamptz', name: 'created_at' },
    dueAt: { type: 'timestamptz', name: 'due_at', nullable: true },
    sentAt: { type: 'timestamptz', name: 'sent_at', nullable: true },
  },
});

export const schema: Schema = {
  entities: [OrderCopies, Documents, Mails],
  migrations: [
    Initial1798156800000,
    LimitMailsAndProformas1798594455088,
    OwedWork1798595100000,
    AboutAnything1798606000000,
    OrderEventsTwo1798606100000,
  ],
};
