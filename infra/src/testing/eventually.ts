import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for what happens by event or by worker. The limit is generous, because no test here measures speed. */
export async function eventually<T>(check: () => T | Promise<T>, limitMs = 60_000): Promise<T> {
  const deadline = Date.now() + limitMs;
  // Asking often would take the processor from the work that is awaited.
  for (let pauseMs = 100; ; pauseMs = Math.min(pauseMs * 1.5, 700)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(pauseMs);
    }
  }
}

export function atOnce<T>(count: number, act: (index: number) => PromiseLike<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_item, index) => act(index)));
}
