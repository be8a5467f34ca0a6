import { SetupError } from '@rigshop/service-kit/config';
import { errorCode, errorMessage } from '@rigshop/service-kit/log';
import { linkSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Say } from '../say';
import { isRunning, readRecord, recordOf, type ProcessRecord } from './process-record';

const STOP_WAIT_MS = 20_000;

export interface ChildRecord extends ProcessRecord {
  stopSignal: NodeJS.Signals;
}

/** A file that is there from the start of a restore to its end. */
export function restoreMarkOf(dataDir: string): string {
  return path.join(dataDir, 'restoring');
}

/** Takes the folder for this process alone, and returns what gives it back. */
export function lockDataDir(dataDir: string): () => void {
  const lock = path.join(dataDir, 'launcher.lock');
  const mine = `${lock}.${process.pid}`;
  try {
    for (const folder of ['logs', 'run'])
      mkdirSync(path.join(dataDir, folder), { recursive: true, mode: 0o700 });
    writeFileSync(mine, JSON.stringify(recordOf(process.pid)));
    const holder = readRecord(lock);
    if (!holder || !isRunning(holder)) rmSync(lock, { force: true });
    // A link appears whole or not at all, so no one reads half a lock.
    linkSync(mine, lock);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST' || !readRecord(lock))
      throw new SetupError(`DATA_DIR cannot be used: ${errorMessage(error)}`);
    rmSync(mine);
    throw new SetupError(
      `A shop is already running on ${dataDir} (process ${readRecord(lock)?.pid}). Stop it, or set another DATA_DIR.`,
    );
  }
  rmSync(mine);
  return () => rmSync(lock, { force: true });
}

export async function endProcess(
  record: ProcessRecord,
  signal: NodeJS.Signals,
  waitMs = STOP_WAIT_MS,
): Promise<void> {
  // SIGINT is PostgreSQL's. SIGQUIT ends its children too, where SIGKILL leaves them to block its next start.
  const signals: NodeJS.Signals[] =
    signal === 'SIGINT' ? [signal, 'SIGQUIT', 'SIGKILL'] : [signal, 'SIGKILL'];
  for (const each of signals) {
    try {
      if (isRunning(record)) process.kill(record.pid, each);
    } catch (error) {
      if (errorCode(error) !== 'ESRCH') throw error;
    }
    const deadline = Date.now() + waitMs;
    while (isRunning(record) && Date.now() < deadline) await sleep(20);
  }
}

/** A launcher that was killed leaves its children running. Each wrote down who it is. */
export async function stopLeftovers(dataDir: string, say: Say): Promise<void> {
  const records = readdirSync(path.join(dataDir, 'run')).flatMap(
    (name) => readRecord<ChildRecord>(path.join(dataDir, 'run', name)) ?? [],
  );
  const running = records.filter(isRunning);
  if (running.length > 0) say('Stopping what the last run left behind');
  await Promise.all(running.map((record) => endProcess(record, record.stopSignal)));
}
