import { PROVIDER_NAMES } from '@rigshop/contracts/payment-providers';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { actOnNotice } from './attempts/webhooks';
import type { Dependencies } from './dependencies';
import { ProviderError } from './providers/provider';

const AFTER_SILENCE_MS = 15_000;
const AFTER_ANSWER_MS = 10 * 60_000;

/** Asks at the start and then now and again. A refusal, such as the sandbox's to list disputes, is an answer too. */
function pollSlowly({ log, now }: Dependencies, name: string, ask: () => Promise<void>): Poller {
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

export function pollProviders(dependencies: Dependencies): Poller[] {
  return PROVIDER_NAMES.flatMap((provider) =>
    Object.entries(dependencies.providers[provider]?.polls ?? {}).map(([name, poll]) =>
      pollSlowly(dependencies, name, async () => {
        for (const notice of await poll(dependencies.now()))
          await actOnNotice(dependencies, provider, notice);
      }),
    ),
  );
}
