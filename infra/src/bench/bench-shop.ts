import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { clusterAt, runningUrl, type Cluster } from '../launcher/cluster';
import { reservePorts } from '../launcher/ports';
import { readRecord } from '../launcher/process-record';
import { launch } from '../testing/launch';
import { signIn, type Call } from './owner-calls';

export const NAMESPACE = 'rigshop';

export const BUYER = {
  fullName: 'Cumpărător de Test',
  email: 'buyer@bench.example',
  phone: '0700000000',
  deliveryMethod: 'delivery',
  paymentMethod: 'banktransfer',
  address: 'Strada Testelor 1',
  city: 'Arad',
  county: 'Arad',
};

export interface OpenShop {
  url: string;
  dataDir: string;
  /** Of the launcher, or of a process that it supervises. */
  pidOf: (name: string) => number;
  /** What it printed until it opened. */
  output: string;
}

export type BenchShop = OpenShop & { call: Call; cluster: Cluster };

/** Runs what `npm start` runs, on a free port, for as long as the work takes. */
export async function whileOpen(
  environment: NodeJS.ProcessEnv & { DATA_DIR: string },
  work: (shop: OpenShop) => unknown,
  checkout?: string,
): Promise<void> {
  const [dataDir, PORT] = [environment.DATA_DIR, String((await reservePorts()).of('shop'))];
  const command = launch({ ...environment, PORT }, checkout);
  const pidOf = (name: string): number =>
    (name === 'launcher' ? command.pid : readRecord(path.join(dataDir, 'run', `${name}.json`))?.pid) ?? -1;
  const close = (): Promise<unknown> => (command.signal('SIGINT'), command.exitCode);
  process.once('SIGINT', () => void close().then(() => process.exit(130)));
  try {
    if (!(await command.opened)) throw new Error(command.output());
    await work({ url: `http://127.0.0.1:${PORT}`, dataDir, pidOf, output: command.output() });
  } finally {
    await close();
  }
}

/** It is removed when the process ends. */
export function newFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'rigshop-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A new demo shop, with rate limits off and PostgreSQL's default durability. */
export function withBenchShop(
  work: (shop: BenchShop) => Promise<void>,
  environment: NodeJS.ProcessEnv = {},
): Promise<void> {
  const [email, password] = ['owner@bench.example', randomUUID()];
  const settings = { NAMESPACE, RATE_LIMITS: 'off', ADMIN_EMAIL: email, ADMIN_PASSWORD: password };
  return whileOpen({ ...settings, ...environment, DATA_DIR: newFolder() }, async (shop) => {
    const cluster = clusterAt(runningUrl(shop.dataDir) ?? '', NAMESPACE);
    await work({ ...shop, cluster, call: await signIn(shop.url, { email, password }) });
  });
}
