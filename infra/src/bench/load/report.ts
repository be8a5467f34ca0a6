import { say } from '../../say';
import type { Figures } from './drive';
import { nodeTotal, type ByPart } from './usage';

/** A share of another figure, and its name. */
export type Target = [share: number, name: string, of: Figures | undefined];

function inColumns(name: string, cells: (string | number)[]): string {
  return name.padEnd(32) + cells.map((cell) => String(cell).padStart(9)).join('');
}

function verdict(target: number, holds: boolean): string {
  return `, target ${target}: ${holds ? 'holds' : 'MISSED'}`;
}

export function sayHeading(title: string): void {
  say(`\n${inColumns(title, ['A second', 'p50', 'p99', 'Errors'])}`);
}

export function sayRow(name: string, { perSecond, p50, p99, errors }: Figures, target?: Target): void {
  const [share = 0, against = '', of] = target ?? [];
  const reached = of ? perSecond / of.perSecond : 0;
  const compared = of ? `   ${reached.toFixed(2)} x ${against}${verdict(share, reached >= share)}` : '';
  say(inColumns(name, [perSecond.toFixed(0), `${p50} ms`, `${p99} ms`, errors]) + compared);
}

/** Where the processor's time went, from the first request until the queues were empty. */
export function sayProfile(before: ByPart, after: ByPart, requests: number): void {
  const spent = Object.entries(after).map(
    ([name, ms]) => [name, (ms - (before[name] ?? 0)) / requests] as const,
  );
  const total = spent.reduce((sum, [, ms]) => sum + ms, 0);
  const large = spent.filter(([, ms]) => ms > total / 30).toSorted(([, a], [, b]) => b - a);
  say(`    CPU ms a request: ${large.map(([name, ms]) => `${name} ${ms.toPrecision(2)}`).join(', ')}`);
}

export function sayMemory(sizes: ByPart, targetMiB?: number): void {
  const total = nodeTotal(sizes);
  const parts = Object.entries(sizes).map((size) => size.join(' '));
  say(
    `All Node processes at their largest: ${total} MiB PSS${targetMiB ? verdict(targetMiB, total <= targetMiB) : ''}`,
  );
  say(`    ${parts.join(', ')}`);
}
