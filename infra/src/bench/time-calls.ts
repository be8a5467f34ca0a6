import { say } from '../say';
import type { Call } from './owner-calls';

/** An address, or that of a search with its body. */
export type Timed = string | [address: string, body: object];

const WARM_UPS = 3;
const RUNS = 11;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return Math.round(performance.now() - began);
}

/** Prints the median and the slowest time of each named address under /api/admin. */
export async function timeCalls(
  call: Call,
  addresses: Record<string, Timed>,
  targetMs: number,
): Promise<void> {
  const missed: string[] = [];
  say(`\n${'Through the gateway'.padEnd(36)}Median  Slowest of ${RUNS}`);
  for (const [name, given] of Object.entries(addresses)) {
    const [address, body] = typeof given === 'string' ? [given] : given;
    const times: number[] = [];
    while (times.length < WARM_UPS + RUNS) times.push(await timed(() => call(`/api/admin/${address}`, body)));
    const sorted = times.slice(WARM_UPS).toSorted((a, b) => a - b);
    const [median = 0, slowest = 0] = [sorted[(RUNS - 1) / 2], sorted.at(-1)];
    if (median >= targetMs) missed.push(name);
    say(`${name.padEnd(36)}${`${median} ms`.padStart(6)}${`${slowest} ms`.padStart(9)}`);
  }
  say(
    missed.length > 0
      ? `\nNot under ${targetMs} ms: ${missed.join('; ')}`
      : `\nEvery median is under ${targetMs} ms`,
  );
}
