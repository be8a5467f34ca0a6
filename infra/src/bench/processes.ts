import { readdirSync, readFileSync } from 'node:fs';

/** Empty for a process that has ended meanwhile. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

export function descendants(parent: number): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({ pid, of: Number(/^PPid:\s+(\d+)/m.exec(readProc(pid, 'status'))?.[1]) }));
  const below = (above: number): number[] =>
    parents.filter(({ of }) => of === above).flatMap(({ pid }) => [pid, ...below(pid)]);
  return below(parent);
}

function total(pids: number[], measure: (pid: number) => number): number {
  return pids.reduce((sum, pid) => sum + measure(pid), 0);
}

/** Memory that processes share is divided among them. Linux only. */
export function pssMiB(pids: number[]): number {
  const kib = total(pids, (pid) => Number(/^Pss: +(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0));
  return Math.round(kib / 1024);
}

/** The processor time of processes and of their ended children, which Linux counts in hundredths of a second. */
export function cpuMs(pids: number[]): number {
  const times = (pid: number): string[] =>
    readProc(pid, 'stat').split(') ').at(-1)?.split(' ').slice(11, 15) ?? [];
  return 10 * total(pids, (pid) => times(pid).reduce((sum, ticks) => sum + Number(ticks), 0));
}
