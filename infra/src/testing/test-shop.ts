import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import pg from 'pg';
import { environmentOf } from '../launcher/environments';
import { nodeServer } from '../launcher/node-server';
import { LOOPBACK, reservePorts } from '../launcher/ports';
import { databaseUrl, withPostgres } from '../launcher/postgres';
import { createShop, type Shop } from '../launcher/shop';
import type { ProcessSpec } from '../launcher/supervisor';
import { SERVERS, shortName, type ServerName } from '../workspaces';
import { testProviders, type TestProviders } from './providers';
import { connectTo, OWNER, type ShopClient } from './shop-client';
import { temporaryFolder, testServerUrls } from './test-servers';

export interface TestShop extends ShopClient, Pick<Shop, 'part' | 'run' | 'config' | 'wiring'> {
  providers: TestProviders;
  /** A server's own address, behind the gateway. */
  urlOf(name: string): string;
  /** Starts a second process of a server, and returns its address. */
  replicate(name: ServerName, overrides?: NodeJS.ProcessEnv): Promise<string>;
  query<Row extends object>(server: ServerName, statement: string, parameters?: unknown[]): Promise<Row[]>;
  /** Holds a lock in a server's database until released, which stops that server at a chosen statement. */
  lock(server: ServerName, statement: string): Promise<() => Promise<void>>;
  /** Moves an order's deadline into the past. */
  runOutOfTime(orderId: string): Promise<void>;
  close(): Promise<void>;
}

/** A test's server ends before V8's optimising compiler and its parallel collector have paid for themselves. */
function shortLived(spec: ProcessSpec): ProcessSpec {
  return {
    ...spec,
    args: [
      '--no-opt',
      '--single-threaded-gc',
      '--min-semi-space-size=8',
      '--max-semi-space-size=8',
      ...spec.args.slice(-1),
    ],
  };
}

export function randomNamespace(): string {
  return `test_${randomBytes(5).toString('hex')}`;
}

/**
 * Starts the built servers as real processes, the way that `npm start` does: the gateway and those named.
 * An empty `NATS_URL` or `REDIS_URL` in `environment` gives the shop one of its own, which a test may stop.
 */
export async function openTestShop(
  servers: readonly ServerName[] = SERVERS,
  environment: NodeJS.ProcessEnv = {},
  /** Changes how a server's process is started. */
  adapt: (spec: ProcessSpec) => ProcessSpec = (spec) => spec,
): Promise<TestShop> {
  const publicPorts = await reservePorts();
  const shop: Shop = await createShop({
    runServer: (name, env) => shop.run(adapt(shortLived(nodeServer(name, env)))),
    servers: [...new Set([...servers, 'gateway' as const])],
    say: () => {},
    environment: {
      ...testServerUrls(),
      NAMESPACE: randomNamespace(),
      DATA_DIR: temporaryFolder(),
      PORT: String(publicPorts.of('gateway')),
      ADMIN_EMAIL: OWNER.email,
      ADMIN_PASSWORD: OWNER.password,
      RATE_LIMITS: environment.SHOP_MODE === 'live' ? 'on' : 'off',
      CHROMIUM_PATH: process.env.CHROMIUM_PATH,
      // Nothing listens there. No test reaches the National Bank itself.
      BNR_RATES_URL: `http://${LOOPBACK}:${publicPorts.of('bnr')}`,
      ...environment,
    },
  });

  async function close(): Promise<void> {
    await shop.stop();
    publicPorts.release();
    rmSync(shop.config.DATA_DIR, { recursive: true });
  }
  await shop.start().catch(async (error: unknown) => {
    await close();
    throw error;
  });

  const urlOf = (name: string): string => `http://${LOOPBACK}:${shop.wiring().ports.of(name)}`;
  const databaseAt = (name: ServerName): string =>
    databaseUrl(shop.wiring().POSTGRES_URL, `${shop.config.NAMESPACE}_${shortName(name)}`);
  const query = <Row extends object>(
    server: ServerName,
    statement: string,
    parameters?: unknown[],
  ): Promise<Row[]> =>
    withPostgres(databaseAt(server), async (client) => (await client.query<Row>(statement, parameters)).rows);

  return {
    ...(await connectTo(`http://${LOOPBACK}:${shop.config.PORT}`)),
    config: shop.config,
    providers: testProviders(shop.desks),
    part: (name) => shop.part(name),
    run: (spec) => shop.run(spec),
    wiring: () => shop.wiring(),
    urlOf,
    close,
    async replicate(name, overrides) {
      const replica = `${name}-replica`;
      const PORT = String(shop.wiring().ports.of(replica));
      await shop.run(
        shortLived(nodeServer(name, { ...environmentOf(name, shop.wiring()), PORT, ...overrides }, replica)),
      );
      return urlOf(replica);
    },
    query,
    async runOutOfTime(orderId) {
      const past = new Date(Date.now() - 1000);
      const statement =
        'UPDATE orders SET term = term || $2, due_at = $3 WHERE id = $1 AND due_at IS NOT NULL';
      await query('svc-orders', statement, [orderId, { remindAt: past, payBy: past }, past]);
    },
    async lock(server, statement) {
      const client = new pg.Client(databaseAt(server));
      await client.connect();
      await client.query(`BEGIN; ${statement}`);
      return () => client.end();
    },
  };
}
