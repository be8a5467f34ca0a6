import { isPaused } from '@rigshop/service-kit/pause';
import { AnafError } from '../anaf/anaf';
import { Filings, type FilingRow, type FilingStep } from '../db/filings';
import { claimDue } from './due-filings';
import type { Filer } from './filer';
import { askStatus, keepSealedZip, readErrors, uploadAgain } from './follow-upload';
import { nextDay, nextTry } from './pace';
import { queueNewDocuments } from './queue-filings';
import { upload } from './upload';

export const AT_ONCE = 12;

const STEPS: Record<FilingStep, ((filer: Filer, filing: FilingRow) => Promise<void>) | null> = {
  waiting: upload,
  unsure: uploadAgain,
  sent: askStatus,
  failed: readErrors,
  accepted: keepSealedZip,
  rejected: null,
};

async function takeStep(filer: Filer, filing: FilingRow): Promise<void> {
  const { id, state, dueAt, failures } = filing;
  try {
    await STEPS[state]?.(filer, filing);
  } catch (error) {
    const isUsedUp = error instanceof AnafError && error.fault === 'quota';
    const next = isUsedUp ? nextDay(filer.now()) : nextTry(filer.pace, failures, filer.now());
    // An upload that may have arrived has a later time already, and keeps it.
    if (dueAt)
      await filer.database.manager.update(Filings, { id, dueAt }, { dueAt: next, failures: failures + 1 });
    throw error;
  }
}

/** Takes the next step of up to `limit` filings. Answers with each one's failure, or null. */
export async function fileDue(filer: Filer, limit = AT_ONCE): Promise<unknown[]> {
  const { anaf, database, now } = filer;
  if (await isPaused(database.manager)) return [];
  await queueNewDocuments(database.manager, anaf, now());
  const outcomes = await Promise.allSettled(
    (await claimDue(filer, limit)).map((filing) => takeStep(filer, filing)),
  );
  return outcomes.map((outcome): unknown => (outcome.status === 'rejected' ? outcome.reason : null));
}
