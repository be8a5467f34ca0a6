import type { Log } from '@rigshop/service-kit/log';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { AnafError } from '../anaf/anaf';
import type { Dependencies } from '../dependencies';
import { AT_ONCE, fileDue } from './file-due';
import type { Filer } from './filer';
import { paceOf } from './pace';
import { startFiling } from './queue-filings';
import { readSentList } from './read-sent-list';
import { warnOwner } from './warn-owner';

const EVERY_MS = 2000;

export function pollAnaf(dependencies: Dependencies, log: Log): Poller[] {
  const { database, settings, now } = dependencies;
  let restsUntil = 0;

  async function withFiler<T>(work: (filer: Filer) => Promise<T>): Promise<T | undefined> {
    const anaf = await dependencies.anaf();
    return anaf && work({ anaf, pace: paceOf(anaf.service), database, settings, now });
  }

  /** While ANAF fails, one filing at a time finds out whether it is back, so that few uploads are left unsure. */
  async function file(filer: Filer): Promise<boolean> {
    if (Date.now() < restsUntil) return false;
    const failures = await fileDue(filer, restsUntil > 0 ? 1 : AT_ONCE);
    if (failures.length === 0) return false;
    const isDown = failures.every((error) => error instanceof AnafError && error.isGeneral);
    restsUntil = isDown ? Date.now() + filer.pace.retryMs / 4 : 0;
    const failure = failures.find(Boolean);
    if (failure) log.warn({ err: failure }, 'A step of an e-Factura failed and will be tried again');
    return !isDown;
  }

  /** A first reading may have minutes of downloads before it, which a process that is stopping leaves to the next. */
  function list(stopping: AbortSignal): Promise<void> {
    return withFiler(async (filer) => {
      await startFiling(database.manager, filer.anaf, now());
      await readSentList(filer, stopping);
    });
  }

  return [
    startPoller({ name: 'Filing with ANAF', everyMs: EVERY_MS, log }, () => withFiler(file)),
    startPoller({ name: "Reading ANAF's list of sent invoices", everyMs: EVERY_MS, log }, list),
    startPoller({ name: 'Warning of e-Factura deadlines', everyMs: 600_000, log }, () =>
      warnOwner(dependencies),
    ),
  ];
}
