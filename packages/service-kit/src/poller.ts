import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage, type Log } from './log';

export interface Poller {
  /** Runs the next round now instead of waiting for it. */
  wake(): void;
  /** Resolves once the round under way has finished. */
  stop(): Promise<void>;
}

interface Pace {
  name: string;
  everyMs: number;
  /** The least pause after a round, so that a stream of wakes is served in batches. */
  restMs?: number;
  log: Log;
}

/**
 * Repeats `round`, one at a time, until stopped. A round that answers true has more to do and runs
 * again at once. A failure is logged when it first appears, and the next round tries again.
 * A long round can watch `stopping` and end early.
 */
export function startPoller(
  { name, everyMs, restMs, log }: Pace,
  round: (stopping: AbortSignal) => Promise<boolean | void>,
): Poller {
  const stopping = new AbortController();
  let woken = false;
  let endPause = (): void => {};
  let lastFailure = '';

  async function runRound(): Promise<boolean> {
    woken = false;
    try {
      const more = await round(stopping.signal);
      lastFailure = '';
      if (more !== true && restMs) await sleep(restMs);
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

/**
 * A poller that takes what is due one item at a time. One that fails is left for the next pass, so it holds up
 * no other. `work` locks its item and looks again whether it is due: another replica may have done it.
 */
export function startItemPoller(
  pace: Pace,
  findDue: () => Promise<string[]>,
  work: (id: string) => Promise<unknown>,
): Poller {
  let left: string[] = [];
  let failures: unknown[] = [];
  return startPoller(pace, async () => {
    if (left.length === 0) [left, failures] = [(await findDue()).toReversed(), []];
    const id = left.pop();
    if (id !== undefined) await work(id).catch((error: unknown) => failures.push(error));
    if (left.length === 0 && failures.length > 0) throw failures[0];
    return left.length > 0;
  });
}
