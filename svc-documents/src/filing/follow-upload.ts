import { AnafError, type UploadStatus } from '../anaf/anaf';
import { readHeader } from '../anaf/replies';
import { openSealedZip } from '../anaf/sealed-zip';
import type { FilingRow } from '../db/filings';
import { findFiscal } from '../invoices/find-invoices';
import { recordStep, rejected, type Filer, type StepChange } from './filer';
import { identityOf, isSameInvoice, numberTaken, readIdentity } from './invoice-identity';
import { DAY, later, nextCheck } from './pace';
import { upload } from './upload';

const DUPLICATE = /transmis[aă] anterior cu index\s*=\s*(\d+)/i;

async function download(
  { anaf }: Filer,
  { downloadId }: FilingRow,
): Promise<{ zip: Buffer; file: Buffer } | null> {
  try {
    const zip = await anaf.download(downloadId ?? '');
    return { zip, file: await openSealedZip(zip) };
  } catch (error) {
    if (error instanceof AnafError && error.fault === 'gone') return null;
    throw error;
  }
}

/** Null when ANAF does not know the index. */
function statusOf({ anaf }: Filer, { uploadIndex }: FilingRow): Promise<UploadStatus | null> {
  return anaf.status(uploadIndex ?? '').catch((error: unknown) => {
    if (error instanceof AnafError && error.fault === 'refused') return null;
    throw error;
  });
}

async function nextStep(filer: Filer, filing: FilingRow): Promise<StepChange> {
  const { pace, now } = filer;
  const since = filing.sentAt ?? now();
  const status = await statusOf(filer, filing);
  // An index that ANAF does not know after a day is as good as a lost reply.
  const clearAt = later(now(), pace.listedWithinMs);
  if (!status && later(since, DAY) < now()) return { state: 'unsure', clearAt, dueAt: clearAt };
  if (!status || status.state === 'processing') return { dueAt: nextCheck(pace, since, now()) };
  if (status.state === 'not_taken') return rejected([status.words]);
  return {
    state: status.state === 'accepted' ? 'accepted' : 'failed',
    downloadId: status.downloadId,
    dueAt: now(),
  };
}

export async function askStatus(filer: Filer, filing: FilingRow): Promise<void> {
  await recordStep(filer, filing, await nextStep(filer, filing));
}

/** The list lacks what ANAF is still deciding on, so an index that it once gave is asked about first. */
export async function uploadAgain(filer: Filer, filing: FilingRow): Promise<void> {
  const isKnown = filing.uploadIndex && (await statusOf(filer, filing));
  await (isKnown ? recordStep(filer, filing, { state: 'sent', dueAt: filer.now() }) : upload(filer, filing));
}

/** A duplicate is no rejection: the filing goes on under the earlier index. */
export async function readErrors(filer: Filer, filing: FilingRow): Promise<void> {
  const { zip, file } = (await download(filer, filing)) ?? {};
  const errors = (file && readHeader(file)?.errors) ?? [];
  const earlier = DUPLICATE.exec(errors.join())?.[1];
  const change: StepChange =
    earlier && Number(earlier) !== Number(filing.uploadIndex) && filing.errors.length === 0
      ? { state: 'sent', uploadIndex: earlier, downloadId: null, errors, dueAt: filer.now() }
      : { ...rejected(errors), ...(zip && { zip }) };
  await recordStep(filer, filing, change);
}

/** ANAF does not say what makes a duplicate, so what it sealed is checked to be this document. */
export async function keepSealedZip(filer: Filer, filing: FilingRow): Promise<void> {
  const sealed = await download(filer, filing);
  if (!sealed) return recordStep(filer, filing, { dueAt: null });
  const [document] = await findFiscal(filer.database.manager, { id: filing.documentId });
  const isOurs = document && isSameInvoice(identityOf(document.content), readIdentity(sealed.file));
  const change = isOurs
    ? { zip: sealed.zip, xml: sealed.file, errors: [], dueAt: null }
    : rejected([numberTaken(filing.uploadIndex ?? '')]);
  await recordStep(filer, filing, change);
}
