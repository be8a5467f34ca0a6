import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** A process id alone can come to name another process, so it is kept with its start time. */
export interface ProcessRecord {
  pid: number;
  startedAt: string | null;
}

/** Null when there is no such process, or only what is left of one. */
function startTimeOf(pid: number): string | null {
  try {
    if (process.platform !== 'linux')
      return execFileSync('ps', ['-o', 'lstart=', '-p', String(pid)], { encoding: 'utf8' });
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
    return fields[0] === 'Z' ? null : `${boot} ${fields[19]}`;
  } catch {
    return null;
  }
}

export function recordOf(pid: number): ProcessRecord {
  return { pid, startedAt: startTimeOf(pid) };
}

export function isRunning({ pid, startedAt }: ProcessRecord): boolean {
  return typeof startedAt === 'string' && startTimeOf(pid) === startedAt;
}

/** Null for a file that is gone, or was cut short by a crash. */
export function readRecord<T extends ProcessRecord>(file: string): T | null {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as T;
  } catch {
    return null;
  }
}
