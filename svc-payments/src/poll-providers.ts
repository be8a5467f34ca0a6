import { PROVIDER_NAMES, type ProviderName } from '@rigshop/contracts/payment-providers';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { actOnNotice } from './attempts/webhooks';
import type { Dependencies } from './dependencies';
import { ProviderError } from './providers/provider';

const AFTER_SILENCE_MS = 15_000;
const AFTER_ANSWER_MS = 10 * 60_000;

/**
 * Asks at the start, at once with new keys, and then now and again. A refusal, such as the sandbox's to list
 * disputes, is an answer too.
 */
function pollSlowly(dependencies: Dependencies, provider: ProviderName): Poller {
  const { providers, log, now } = dependencies;
  const dueAt = new WeakMap<object, number>();
  const poller = startPoller({ name: `Asking ${provider}`, everyMs: AFTER_SILENCE_MS, log }, async () => {
    const polls = Object.entries(providers.get(provider)?.polls ?? {}).map(async ([name, poll]) => {
      if (now().getTime() < (dueAt.get(poll) ?? 0)) return;
      try {
        for (const notice of await poll(now())) await actOnNotice(dependencies, provider, notice);
      } catch (err) {
        if (!(err instanceof ProviderError) || err.refusal === null) throw err;
        log.warn({ err }, `${name} was refused`);
      }
      dueAt.set(poll, now().getTime() + AFTER_ANSWER_MS);
    });
    // The round ends only once all have, also when one fails.
    await Promise.allSettled(polls);
    await Promise.all(polls);
  });
  providers.onChange(() => poller.wake());
  return poller;
}

export function pollProviders(dependencies: Dependencies): Poller[] {
  return PROVIDER_NAMES.map((provider) => pollSlowly(dependencies, provider));
}
