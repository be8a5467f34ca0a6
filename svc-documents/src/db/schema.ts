import type { FailedMail, OrderMail } from '@rigshop/contracts/documents';
import type { Day } from '@rigshop/romania/calendar';
import type { Schema } from '@rigshop/service-kit/database';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';
import { ReceivedDocuments } from '../inbox/tables';
import type { InvoiceContent } from '../invoices/invoice-content';
import type { DocumentContent } from '../pdf/document-content';
import { PurchaseOrderCopies } from '../purchase-orders/copies';
import { SalesQuoteCopies } from '../sales-quotes/copies';
import { Filings } from './filings';
import { aboutAnything } from './migrations/about-anything';
import { advances } from './migrations/advances';
import { anaf } from './migrations/anaf';
import { connections } from './migrations/connections';
import { filings } from './migrations/filings';
import { Initial1798156800000 } from './migrations/initial';
import { limitMailsAndProformas } from './migrations/limit-mails-and-proformas';
import { orderEventsTwo } from './migrations/order-events-v2';
import { owedWork } from './migrations/owed-work';
import { purchaseOrders } from './migrations/purchase-orders';
import { receivedDocuments } from './migrations/received-documents';
import { receivedPolls } from './migrations/received-polls';
import { salesQuotes } from './migrations/sales-quotes';
import { OrderCopies } from './order-copies';

const aboutSomething = {
  id: column.uuid({ primary: true }),
  position: column.int({ insert: false, update: false }),
  about: column.text(),
  aboutId: column.text(),
};

export const Documents = table('documents', {
  ...aboutSomething,
  kind: column.text<DocumentContent['kind']>(),
  /** Why it exists. What it is about has one document of a kind per cause. */
  cause: column.text(),
  series: nullable(column.text()),
  number: nullable(column.int()),
  issuedAt: column.time(),
  content: column.jsonb<DocumentContent>(),
  /** Loaded only when asked for by name. */
  pdf: nullable(column.bytes({ select: false })),
  /** When it is next queued. Null once it has its PDF. */
  dueAt: nullable(column.time()),
  /** Set on a version that is made again on request, and so need not be stored for long. */
  keepUntil: nullable(column.time()),
  fileBy: nullable(column.text<Day>()),
  filedAt: nullable(column.time()),
  filingReference: column.text(),
});
export type DocumentRow = Omit<RowOf<typeof Documents>, 'pdf'>;

/** An invoice or a storno. */
export interface FiscalRow extends DocumentRow {
  kind: 'invoice' | 'storno';
  content: InvoiceContent;
  fileBy: Day;
}

export type MailKind = FailedMail['kind'];

export const Mails = table('mails', {
  ...aboutSomething,
  /** What it is written from, when this service keeps no copy of what it is about. */
  message: nullable(column.jsonb()),
  kind: column.text<MailKind>(),
  /** Why it is owed, such as a refund's id. There is one mail of a kind per cause. */
  cause: column.text(),
  /** 0, or which repeat of that mail someone asked for. */
  copy: column.int(),
  /** The attachment. */
  documentId: nullable(column.uuid()),
  state: column.text<OrderMail['state']>(),
  attempts: column.int(),
  /** How often the server was given all of it and never said whether it took it. */
  unanswered: column.int(),
  /** When it passed the limit on mails to one recipient, or staff sent it past that. */
  admittedAt: nullable(column.time()),
  /** A hash of the mailbox whose allowance it uses. Cleared after a day, or once its order proves real. */
  allowance: nullable(column.text()),
  /** It waits for room in that allowance. */
  heldUntil: nullable(column.time()),
  /** A code, never the server's sentence, which can quote the address. */
  lastError: nullable(column.text()),
  /** It was refused, and staff have dealt with that. */
  dismissed: column.boolean(),
  createdAt: column.time(),
  /** When it is next queued. Null while it is held or waits for its attachment, and once it is settled. */
  dueAt: nullable(column.time()),
  sentAt: nullable(column.time()),
});
export type MailRow = RowOf<typeof Mails>;

export const schema: Schema = {
  entities: [
    OrderCopies,
    Documents,
    Filings,
    Mails,
    ReceivedDocuments,
    PurchaseOrderCopies,
    SalesQuoteCopies,
  ],
  migrations: [
    Initial1798156800000,
    limitMailsAndProformas,
    owedWork,
    aboutAnything,
    orderEventsTwo,
    connections,
    anaf,
    filings,
    receivedDocuments,
    receivedPolls,
    purchaseOrders,
    salesQuotes,
    advances,
  ],
};
