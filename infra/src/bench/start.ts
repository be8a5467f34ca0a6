import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { reservePorts } from '../launcher/ports';
import { readRecord } from '../launcher/process-record';
import { runCommand } from '../run-command';
import { say } from '../say';
import { launch, type Launch } from '../testing/launch';
import { ROOT, SERVERS } from '../workspaces';
import { pssMiB } from './processes';

const IDLE_MS = 30_000;

function reportMemory(command: Launch, dataDir: string): void {
  const servers = SERVERS.map(
    (name) => [name, readRecord(path.join(dataDir, 'run', `${name}.json`))?.pid] as const,
  );
  const sizes = [['launcher', command.pid] as const, ...servers].map(([name, pid]) => ({
    name,
    size: pssMiB([pid ?? -1]),
  }));
  say(`Idle Node processes: ${sizes.reduce((total, { size }) => total + size, 0).toFixed(0)} MiB PSS`);
  for (const { name, size } of sizes) say(`  ${name.padEnd(14)} ${size.toFixed(0)}`);
}

/** Clones the last commit and starts it twice, with an empty npm cache. Linux only, for the memory figures. */
export async function benchStart(): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'rigshop-bench-'));
  const [checkout, DATA_DIR] = [path.join(folder, 'clone'), path.join(folder, 'data')];
  const PORT = String((await reservePorts()).of('shop'));
  const environment = { ...process.env, DATA_DIR, PORT, npm_config_cache: path.join(folder, 'npm-cache') };

  async function timeStart(
    label: string,
    began: number,
    whileOpen?: (command: Launch) => Promise<void>,
  ): Promise<void> {
    const command = launch(environment, checkout);
    try {
      if (!(await command.opened)) throw new Error(command.output());
      const fetched = [...command.output().matchAll(/^Getting (\w+)/gm)].map(([, name]) => name);
      say(
        `${label}: ${((Date.now() - began) / 1000).toFixed(1)} s${fetched.length > 0 ? `, fetching ${fetched.join(', ')}` : ''}`,
      );
      await whileOpen?.(command);
    } finally {
      command.signal('SIGINT');
      await command.exitCode;
    }
  }

  try {
    const began = Date.now();
    await runCommand('git', ['clone', '--quiet', ROOT, checkout]);
    await timeStart('Clone to open shop', began);
    await timeStart('Second start', Date.now(), async (command) => {
      await sleep(IDLE_MS);
      reportMemory(command, DATA_DIR);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
