import { cuiDigits } from '@rigshop/romania/identifiers';
import { values, type Sql } from '@rigshop/service-kit/database';
import type { Settings } from '@rigshop/contracts/catalog';
import { AnafError, type Upload } from '../anaf/anaf';
import { Filings, type FilingRow } from '../db/filings';
import { applyStep, lockDocument, recordStep, rejected, type Filer, type StepChange } from './filer';
import { findFileable, reversedInvoice, storedFile, withParties, xmlOf, type Fileable } from './filings';
import { identityOf, numberTaken } from './invoice-identity';
import { HOUR, later } from './pace';
import { buyerKind } from './ubl-parties';

/** A storno follows its invoice. It waits an hour at most for one that ANAF is slow to decide on. */
function holdsStorno({ filedAt, filing }: Fileable, now: Date): boolean {
  if (filedAt || !filing || filing.state === 'accepted') return false;
  return filing.state !== 'sent' || !filing.sentAt || later(filing.sentAt, HOUR) > now;
}

/**
 * A rejection for another invoice at ANAF with this number and year, which a restored shop may have issued again.
 * An owner who has been shown it, and sends the document anyway, decides.
 */
async function numberClash(sql: Sql, filing: FilingRow, { content }: Fileable): Promise<string | undefined> {
  const { number, issuedOn } = identityOf(content);
  const others = await values<string>(
    sql,
    'SELECT upload_index FROM listed_invoices WHERE service = $1 AND number = $2 AND left(issued_on, 4) = $3',
    [filing.service, number, issuedOn.slice(0, 4)],
  );
  if (others.length === 0) return undefined;
  const tries = await sql.findBy(Filings, { documentId: filing.documentId });
  return others.map(numberTaken).find((words) => !tries.some(({ errors }) => errors.includes(words)));
}

/** No authorisation will ever cover a CUI that the company has since corrected. */
function isOfFormerCui({ fault, words }: AnafError, { cui }: Upload, { company }: Settings): boolean {
  return fault === 'rights' && words.length > 0 && cuiDigits(cui) !== cuiDigits(company.cui);
}

/** Commits that an upload is about to be made, with its bytes. Null when none should be. */
async function begin(sql: Sql, filer: Filer, filing: FilingRow, settings: Settings): Promise<Upload | null> {
  const { id, documentId, state, dueAt } = filing;
  const now = filer.now();
  const skip = (change: StepChange): Promise<null> => applyStep(sql, filing, change, now).then(() => null);
  const wait = (awaits: FilingRow['awaits']): Promise<null> =>
    skip({ awaits, dueAt: later(now, filer.pace.retryMs) });

  await lockDocument(sql, documentId);
  // Its claim may have run out, and another replica have taken it.
  if (!dueAt || !(await sql.existsBy(Filings, { id, state, dueAt }))) return null;
  const issued = await findFileable(sql, documentId, settings, filing.service);
  if (issued.filedAt) return skip({ dueAt: null });
  const invoice = await reversedInvoice(sql, issued, settings, filing.service);
  if (invoice && holdsStorno(invoice, now)) return wait('invoice');
  const parties = filing.parties ?? invoice?.filing?.parties ?? null;
  const document = withParties(issued, parties, settings);
  const frozen = await storedFile(sql, filing, 'xml');
  if (!frozen && document.addresses.blockers.length > 0) return wait('address');
  const clash = await numberClash(sql, filing, document);
  if (clash) return skip(rejected([clash]));

  const xml = frozen ?? Buffer.from(xmlOf(document));
  const clearAt = later(now, filer.pace.listedWithinMs);
  await sql.update(
    Filings,
    { id },
    { state: 'unsure', awaits: null, parties, xml, sentAt: now, clearAt, dueAt: clearAt },
  );
  return { xml, cui: document.content.seller.cui, buyer: buyerKind(document.content) };
}

export async function upload(filer: Filer, filing: FilingRow): Promise<void> {
  const { anaf, pace, database, now } = filer;
  const settings = await filer.settings();
  const wanted = await database.transaction((sql) => begin(sql, filer, filing, settings));
  if (!wanted) return;
  const record = (change: StepChange): Promise<void> =>
    recordStep(filer, { ...filing, state: 'unsure' }, change);
  try {
    const uploadIndex = await anaf.upload(wanted);
    await record({ state: 'sent', uploadIndex, dueAt: later(now(), pace.firstCheckMs) });
  } catch (error) {
    if (!(error instanceof AnafError) || error.fault === 'unsure') throw error;
    if (error.fault === 'refused' || isOfFormerCui(error, wanted, settings))
      return record(rejected(error.words));
    // It did not arrive, so all is as it was.
    await record({
      state: filing.state,
      clearAt: filing.clearAt,
      sentAt: filing.sentAt,
      dueAt: filing.dueAt,
    });
    throw error;
  }
}
