import { SetupError } from '@rigshop/service-kit/config';
import { errorCode, errorMessage } from '@rigshop/service-kit/log';
import { SETUP_EXIT_CODE } from '@rigshop/service-kit/run';
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Say } from '../say';
import { endProcess, type ChildRecord } from './data-dir';
import { recordOf } from './process-record';

const SLOW_START_MS = 60_000;
const MAX_FAILED_PROBES = 3;
const MAX_RESTART_DELAY_MS = 10_000;
const MAX_LOG_BYTES = 20 * 1024 * 1024;

/** Something that the launcher runs. */
export interface Part {
  /** Resolves once it answers. */
  start(): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface ProcessSpec extends Pick<SpawnOptions, 'env' | 'uid' | 'gid' | 'detached'> {
  name: string;
  command: string;
  args: string[];
  /** An open file that the process gets as its descriptor 3. */
  descriptor?: number;
  stopSignal?: NodeJS.Signals;
  isReady(): Promise<boolean>;
  /** For a program that can hang for good. One that is found so three times running is killed, reset and run again. */
  watchdog?: { everyMs: number; isStuck(): Promise<boolean>; reset(): void };
}

function openLog(file: string): number {
  if (existsSync(file) && statSync(file).size > MAX_LOG_BYTES) renameSync(file, `${file}.old`);
  return openSync(file, 'a', 0o600);
}

/** On a full disk the shop runs on without the note. */
function writeIfRoom(file: string, text: string, flag: 'w' | 'a'): void {
  try {
    writeFileSync(file, text, { flag });
  } catch (error) {
    if (errorCode(error) !== 'ENOSPC') throw error;
  }
}

function hasEnded({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode !== null || signalCode !== null;
}

/** Runs a process, and runs it again whenever it dies, until it is told to stop. */
export function supervise(spec: ProcessSpec, dataDir: string, say: Say): Part {
  const { name, command, args, descriptor, stopSignal = 'SIGTERM', detached = true, env, uid, gid } = spec;
  const logFile = path.join(dataDir, 'logs', `${name}.log`);
  const recordFile = path.join(dataDir, 'run', `${name}.json`);
  let record: ChildRecord | undefined;
  let collected: Promise<unknown> | undefined;
  let stopped = false;
  let keepAlive = false;
  let restart: NodeJS.Timeout | undefined;
  let quickDeaths = 0;

  function launchLater(): void {
    restart = setTimeout(
      () => {
        try {
          launch();
        } catch (error) {
          say(`${name} could not be started again: ${errorMessage(error)}`);
          quickDeaths++;
          launchLater();
        }
      },
      Math.min(200 * 2 ** quickDeaths, MAX_RESTART_DELAY_MS),
    );
  }

  function launch(): ChildProcess {
    const log = openLog(logFile);
    const began = Date.now();
    // Detached, so that Ctrl-C reaches only the launcher, which stops the parts in order.
    const child = spawn(command, args, {
      env,
      uid,
      gid,
      cwd: '/',
      detached,
      stdio: ['ignore', log, log, descriptor ?? 'ignore'],
    });
    closeSync(log);
    collected = new Promise((resolve) => child.once('close', resolve));
    if (child.pid)
      writeIfRoom(recordFile, JSON.stringify((record = { ...recordOf(child.pid), stopSignal })), 'w');
    child.once('error', (error) => writeIfRoom(logFile, `${error.message}\n`, 'a'));
    child.once('close', (code, signal) => {
      if (!keepAlive || record?.pid !== child.pid) return;
      quickDeaths = Date.now() - began > MAX_RESTART_DELAY_MS ? 0 : quickDeaths + 1;
      say(`${name} stopped (${signal ?? `exit code ${code}`}) and is being started again. See ${logFile}`);
      launchLater();
    });
    if (spec.watchdog) void watch(child, spec.watchdog);
    return child;
  }

  async function watch(child: ChildProcess, watchdog: NonNullable<ProcessSpec['watchdog']>): Promise<void> {
    for (let failed = 0; failed < MAX_FAILED_PROBES; failed = (await watchdog.isStuck()) ? failed + 1 : 0) {
      await sleep(watchdog.everyMs, null, { ref: false });
      if (hasEnded(child)) return;
    }
    say(`${name} has stopped answering`);
    child.once('exit', () => watchdog.reset()).kill('SIGKILL');
  }

  function failureToStart(exitCode: number | null): SetupError {
    const lastLine = readFileSync(logFile, 'utf8').trim().split('\n').at(-1) ?? '';
    return new SetupError(
      exitCode === SETUP_EXIT_CODE ? lastLine : `${name} did not start. ${logFile} ends with:\n${lastLine}`,
    );
  }

  return {
    async start() {
      stopped = false;
      const child = launch();
      // There is no deadline: to cut a long migration or a database's recovery short would only begin it again.
      let noticeAt = Date.now() + SLOW_START_MS;
      while (!(await spec.isReady().catch(() => false))) {
        if (hasEnded(child)) throw failureToStart(child.exitCode);
        if (Date.now() > noticeAt) {
          say(`${name} is still starting, which takes a while after an upgrade or a crash. See ${logFile}`);
          noticeAt = Date.now() + SLOW_START_MS;
        }
        await sleep(150);
      }
      keepAlive = !stopped;
    },
    async stop(signal = stopSignal) {
      [stopped, keepAlive] = [true, false];
      clearTimeout(restart);
      if (record) await endProcess(record, signal);
      // A process that has ended keeps its id until its parent has collected it.
      await collected;
      rmSync(recordFile, { force: true });
    },
  };
}
