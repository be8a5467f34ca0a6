import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildStale } from '../build/build-stale';
import { reservePorts } from '../launcher/ports';
import { createShop, type Shop } from '../launcher/shop';
import { say } from '../say';
import { signIn, type Call } from './owner-calls';

const SERVERS = ['gateway', 'svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'] as const;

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

/** Runs a new demo shop, without its pages, on a private PostgreSQL with its default settings. */
export async function withBenchShop(work: (call: Call, shop: Shop) => Promise<void>): Promise<void> {
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'rigshop-bench-'));
  const PORT = String((await reservePorts()).of('shop'));
  const [email, password] = ['owner@bench.example', randomUUID()];
  const environment = { DATA_DIR, PORT, RATE_LIMITS: 'off', ADMIN_EMAIL: email, ADMIN_PASSWORD: password };
  const shop = await createShop({ environment, servers: SERVERS, say });
  async function close(): Promise<void> {
    await shop.stop();
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
  process.once('SIGINT', () => void close().then(() => process.exit(130)));
  try {
    await shop.start(buildStale(SERVERS, 'production', say));
    await work(await signIn(shop.url, { email, password }), shop);
  } finally {
    await close();
  }
}
