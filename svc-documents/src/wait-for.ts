import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;

/** Asks until there is an answer or the time is up, for what an event or a worker is about to bring. */
export async function waitFor<T>(limitMs: number, find: () => Promise<T | null>): Promise<T | null> {
  const deadline = Date.now() + limitMs;
  let found = await find();
  while (found === null && Date.now() < deadline) {
    await sleep(POLL_MS);
    found = await find();
  }
  return found;
}
