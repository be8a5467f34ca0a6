import type { Database } from '@rigshop/service-kit/database';
import type { Log } from '@rigshop/service-kit/log';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { askRegister } from './anaf-register';
import { forgetOldAnswers, remember, type Mode } from './memory';
import { claimCall, closeRequests, dropOldRequests, endCall } from './requests';

/** Asks ANAF about all the CUIs that wait, in one call. */
export function startCompanyLookups(database: Database, url: string, mode: Mode, log: Log): Poller {
  async function lookUp(cuis: string[], stopping: AbortSignal): Promise<void> {
    const answers = await askRegister(url, cuis, stopping);
    const checkedAt = new Date();
    await database.transaction(async (sql) => {
      for (const cui of await closeRequests(sql, [...answers.keys()]))
        await remember(sql, { cui, company: answers.get(cui) ?? null, checkedAt }, mode);
    });
  }

  return startPoller({ name: 'Looking up companies', everyMs: 1000, log }, async (stopping) => {
    const cuis = await claimCall(database.manager);
    if (cuis.length > 0) await lookUp(cuis, stopping).finally(() => endCall(database.manager, cuis));
  });
}

export function startForgettingCompanies({ manager }: Database, log: Log): Poller {
  return startPoller({ name: 'Forgetting companies', everyMs: 60_000, log }, async () => {
    await forgetOldAnswers(manager);
    await dropOldRequests(manager);
  });
}
