import { errorMessage, type Log } from './log';

export interface Poller {
  /** Runs the next round now instead of waiting for it. */
  wake(): void;
  /** Resolves once the round under way has finished. */
  stop(): Promise<void>;
}

/**
 * Repeats `round`, one at a time, until stopped. A round that answers true has more to do and runs
 * again at once. A failure is logged when it first appears, and the next round tries again.
 */
export function startPoller(
  { name, everyMs, log }: { name: string; everyMs: number; log: Log },
  round: () => Promise<boolean | void>,
): Poller {
  const stopping = new AbortController();
  let woken = false;
  let endPause = (): void => {};
  let lastFailure = '';

  async function runRound(): Promise<boolean> {
    woken = false;
    try {
      const more = await round();
      lastFailure = '';
      return more === true || woken;
    } catch (err) {
      if (errorMessage(err) !== lastFailure) log.warn({ err }, `${name} failed and will try again`);
      lastFailure = errorMessage(err);
      return false;
    }
  }

  async function loop(): Promise<void> {
    while (!stopping.signal.aborted) {
      if ((await runRound()) || stopping.signal.aborted) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, everyMs);
        endPause = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }

  const finished = loop();
  return {
    wake() {
      woken = true;
      if (!lastFailure) endPause();
    },
    stop() {
      stopping.abort();
      endPause();
      return finished;
    },
  };
}
