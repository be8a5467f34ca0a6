import type { AnafService } from '@rigshop/contracts/documents';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';
import type { Letterhead } from '../letterhead';

export type Parties = Pick<Letterhead, 'seller' | 'buyer'>;

/**
 * `unsure` is written before an upload, and stays if no index comes back. `failed` is ANAF's `nok` until its reasons
 * are read, since one of them is that it has the document already.
 */
export type FilingStep = 'waiting' | 'unsure' | 'sent' | 'failed' | 'rejected' | 'accepted';

/** One try to file a document with one of ANAF's services. A rejected one stays, and the next is a new row. */
export const Filings = table('filings', {
  id: column.uuid({ primary: true }),
  position: column.int({ insert: false, update: false }),
  documentId: column.uuid(),
  service: column.text<AnafService>(),
  /** False for a live shop's trial at the test service. */
  counts: column.boolean(),
  isCurrent: column.boolean(),
  state: column.text<FilingStep>(),
  /** Why it was not sent when its turn came. */
  awaits: nullable(column.text<'address' | 'invoice'>()),
  /** They stand in for the document's own, after a rejection. */
  parties: nullable(column.jsonb<Parties>()),
  /** Frozen before the first upload, and all that is ever sent. */
  xml: nullable(column.bytes({ select: false })),
  /** It is uploaded only once ANAF's list has been read up to this time, and lacks it. */
  clearAt: nullable(column.time()),
  sentAt: nullable(column.time()),
  uploadIndex: nullable(column.text()),
  downloadId: nullable(column.text()),
  /** ANAF's archive, untouched: the sealed invoice, or the errors. */
  zip: nullable(column.bytes({ select: false })),
  errors: column.texts(),
  /** Of its present step, in a row. */
  failures: column.int(),
  /** Null once there is nothing more to do. */
  dueAt: nullable(column.time()),
});
export type FilingRow = Omit<RowOf<typeof Filings>, 'xml' | 'zip'>;
