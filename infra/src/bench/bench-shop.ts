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

export interface BenchShop {
  url: string;
  call: Call;
  dataDir: string;
  cluster: Cluster;
  /** Of the launcher, or of a process that it supervises. */
  pidOf: (name: string) => number;
}

/** Runs a new demo shop as `npm start` does, with rate limits off and PostgreSQL's default durability. */
export async function withBenchShop(work: (shop: BenchShop) => Promise<void>): Promise<void> {
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'rigshop-bench-'));
  const PORT = String((await reservePorts()).of('shop'));
  const [url, email, password] = [`http://127.0.0.1:${PORT}`, 'owner@bench.example', randomUUID()];
  const command = launch({
    DATA_DIR,
    PORT,
    NAMESPACE,
    RATE_LIMITS: 'off',
    ADMIN_EMAIL: email,
    ADMIN_PASSWORD: password,
  });
  async function close(): Promise<void> {
    command.signal('SIGINT');
    await command.exitCode;
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
  const pidOf = (name: string): number =>
    (name === 'launcher' ? command.pid : readRecord(path.join(DATA_DIR, 'run', `${name}.json`))?.pid) ?? -1;

  process.once('SIGINT', () => void close().then(() => process.exit(130)));
  try {
    const postgres = (await command.opened) && runningUrl(DATA_DIR);
    if (!postgres) throw new Error(command.output());
    const call = await signIn(url, { email, password });
    await work({ url, call, dataDir: DATA_DIR, cluster: clusterAt(postgres, NAMESPACE), pidOf });
  } finally {
    await close();
  }
}
