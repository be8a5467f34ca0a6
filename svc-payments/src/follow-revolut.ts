import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { actOnNotice } from './attempts/webhooks';
import type { Dependencies } from './dependencies';
import { ProviderError } from './providers/provider';

const AFTER_SILENCE_MS = 15_000;
const AFTER_ANSWER_MS = 10 * 60_000;
const DISPUTES_OF_MS = 365 * 86_400_000;

/** Asks at the start and then now and again. A refusal, such as the sandbox's to list disputes, is an answer too. */
function keepAsking({ log, now }: Dependencies, name: string, ask: () => Promise<void>): Poller {
  let dueAt = 0;
  return startPoller({ name, everyMs: AFTER_SILENCE_MS, log }, async () => {
    if (now().getTime() < dueAt) return;
    await ask().catch((err: unknown) => {
      if (!(err instanceof ProviderError) || err.refusal === null) throw err;
      log.warn({ err }, `${name} was refused`);
    });
    dueAt = now().getTime() + AFTER_ANSWER_MS;
  });
}

/** Keeps the shop's webhook registered, and finds the disputes whose webhooks were lost. */
export function followRevolut(dependencies: Dependencies): Poller[] {
  const { revolut } = dependencies.providers;
  if (!revolut) return [];
  const { ownWebhook } = revolut;
  return [
    keepAsking(dependencies, "Registering Revolut's webhook", async () => {
      if (ownWebhook) await ownWebhook.keep(await revolut.subscribe(ownWebhook.url));
    }),
    keepAsking(dependencies, "Reading Revolut's disputes", async () => {
      const since = new Date(dependencies.now().getTime() - DISPUTES_OF_MS);
      for (const notice of await revolut.listDisputes(since))
        await actOnNotice(dependencies, 'revolut', notice);
    }),
  ];
}
