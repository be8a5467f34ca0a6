import type { AnafService, Received, ReceivedFault, SupplierInvoice } from '@rigshop/contracts/documents';
import type { Day } from '@rigshop/romania/calendar';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';

/** What ANAF has listed for the company: a supplier's invoice, or a buyer's message. */
export const ReceivedDocuments = table('received_documents', {
  id: column.uuid({ primary: true }),
  kind: column.text<'invoice' | 'message'>(),
  /** Which of ANAF's services it came from, unless the owner uploaded it. */
  environment: column.text<AnafService | 'upload'>(),
  /** The company that it came to, in digits. */
  cui: column.text(),
  /** What it is downloaded by. */
  anafId: column.text(),
  uploadIndex: column.text(),
  senderCui: nullable(column.text()),
  /** It came to a live shop from ANAF's test service, and so is no part of the books. */
  isTrial: column.boolean(),
  receivedAt: column.time(),
  /** An invoice's day of issue, once that is read. Otherwise the day when it reached ANAF. */
  day: column.text<Day>(),
  state: column.text<Received['state']>(),
  fault: nullable(column.text<ReceivedFault>()),
  attempts: column.int(),
  /** When it is next downloaded. */
  dueAt: nullable(column.time()),
  /** As ANAF sent it, or an uploaded XML on its own. Loaded only when asked for by name. */
  zip: nullable(column.bytes({ select: false })),
  invoice: nullable(column.jsonb<SupplierInvoice>()),
  message: nullable(column.jsonb<{ text: string; aboutIndex: string | null }>()),
  search: column.text({ select: false }),
  seenAt: nullable(column.time()),
});
export type ReceivedRow = Omit<RowOf<typeof ReceivedDocuments>, 'zip' | 'search'>;
