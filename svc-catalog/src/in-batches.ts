import { setImmediate } from 'node:timers/promises';

const BATCH = 250;
const YIELD_EVERY_MS = 4;

/** Told how much of a long piece of work is done, from 0 to 1. It throws to stop the work. */
export type Progress = (done: number) => void;

/** The part of a whole's progress that one of its steps fills. */
export function partOfProgress(progress: Progress | undefined, from: number, to: number): Progress {
  return (done) => progress?.(from + done * (to - from));
}

/** Other requests are served between batches. */
export async function inBatches<T>(
  items: readonly T[],
  work: (batch: T[]) => unknown,
  progress?: Progress,
): Promise<void> {
  for (let at = 0; at < items.length; at += BATCH) {
    if (at > 0) await setImmediate();
    await work(items.slice(at, at + BATCH));
    progress?.(Math.min((at + BATCH) / items.length, 1));
  }
}

/** For work that only computes. A sale waits out one turn at each of its queries, so turns are short. */
export async function eachYielding<T>(
  items: readonly T[],
  work: (item: T) => unknown,
  progress?: Progress,
): Promise<void> {
  let began = performance.now();
  for (const [at, item] of items.entries()) {
    await work(item);
    if ((at + 1) % BATCH === 0 || at + 1 === items.length) progress?.((at + 1) / items.length);
    if (performance.now() - began < YIELD_EVERY_MS) continue;
    await setImmediate();
    began = performance.now();
  }
}
