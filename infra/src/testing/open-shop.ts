import { COURIER_NAMES, courierUrlVariable } from '@rigshop/contracts/couriers';
import { PROVIDER_NAMES, urlVariable } from '@rigshop/contracts/payment-providers';
import { rmSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { environmentOf } from '../launcher/environments';
import { nodeServer } from '../launcher/node-server';
import { LOOPBACK, reservePorts } from '../launcher/ports';
import { databaseUrl } from '../launcher/postgres';
import { createShop, type Shop } from '../launcher/shop';
import type { ProcessSpec } from '../launcher/supervisor';
import { SERVERS, shortName, type ServerName } from '../workspaces';
import { testAnaf, type TestAnaf } from './anaf';
import { APP_NAMES, appOf, type App } from './apps';
import { testCouriers, type TestCouriers } from './couriers';
import { testProviders, type TestProviders } from './providers';
import { connectTo, OWNER, type ShopClient } from './shop-client';
import { cloneDatabases, randomNamespace } from './test-database';
import { temporaryFolder, testServerUrls } from './test-servers';
import { injectingVisitor } from './visitor';

export interface TestShop extends ShopClient, Pick<Shop, 'part' | 'run' | 'config' | 'wiring' | 'register'> {
  providers: TestProviders;
  couriers: TestCouriers;
  anaf: TestAnaf;
  /** A server's own address, behind the gateway. */
  urlOf(name: string): string;
  /** Starts a second copy of a server, as a process that shares no memory with the first, and returns its address. */
  replicate(name: ServerName, overrides?: NodeJS.ProcessEnv, as?: string): Promise<string>;
  query<Row extends object>(server: ServerName, statement: string, parameters?: unknown[]): Promise<Row[]>;
  /** Holds a lock in a server's database until released, which stops that server at a chosen statement. */
  lock(server: ServerName, statement: string): Promise<() => Promise<void>>;
  /** Moves an order's deadline into the past. */
  runOutOfTime(orderId: string): Promise<void>;
  close(): Promise<void>;
}

interface Options {
  /** Connects Sameday and FAN to their stand-ins. */
  couriers?: boolean;
  /** Connects ANAF to its stand-in. */
  anaf?: boolean;
  /** The servers that run as the built processes that `npm start` runs, so that a test can kill them. */
  processes?: readonly ServerName[];
  /** Changes how those are started. */
  adapt?: (spec: ProcessSpec) => ProcessSpec;
}

/** These lead to a port where nothing listens, so no test reaches a real service, whatever keys it saves. */
const OUTSIDE_ADDRESSES = [
  'BNR_RATES_URL',
  'COMPANY_LOOKUP_URL',
  'OPENAI_BASE_URL',
  'ANAF_API_URL',
  'ANAF_TOKEN_URL',
  'ANAF_AUTHORIZE_URL',
  ...PROVIDER_NAMES.map(urlVariable),
  ...COURIER_NAMES.map(courierUrlVariable),
];

/** A test's process ends before V8's optimising compiler and its parallel collector have paid for themselves. */
function shortLived(spec: ProcessSpec): ProcessSpec {
  const flags = ['--no-opt', '--single-threaded-gc', '--min-semi-space-size=8', '--max-semi-space-size=8'];
  return { ...spec, args: [...flags, ...spec.args.slice(-1)] };
}

/**
 * Starts the gateway and the servers named. All but the shell run in this process, on cloned databases.
 * A test that gives a `NAMESPACE`, `POSTGRES_URL` or `SHOP_MODE` gets the databases as it finds them.
 * An empty `POSTGRES_URL`, `NATS_URL` or `REDIS_URL` gives the shop one of its own, which a test may stop.
 */
export async function openTestShop(
  named: readonly ServerName[] = SERVERS,
  environment: NodeJS.ProcessEnv = {},
  { couriers = false, anaf = false, processes = [], adapt = (spec) => spec }: Options = {},
): Promise<TestShop> {
  const servers = [...new Set([...named, 'gateway' as const])];
  const inProcess = APP_NAMES.filter((name) => !processes.includes(name));
  const apps = new Map<ServerName, App>();
  const pools = new Map<ServerName, pg.Pool>();

  const runProcess = (server: ServerName, env: NodeJS.ProcessEnv, name: string = server): Promise<void> =>
    shop.run(adapt(shortLived(nodeServer(server, env, name))));

  function runServer(server: ServerName, env: NodeJS.ProcessEnv): Promise<void> {
    const name = inProcess.find((each) => each === server);
    if (!name) return runProcess(server, env);
    const app = appOf(name, env, path.join(shop.config.DATA_DIR, `logs/${name}.log`));
    apps.set(name, app);
    return shop.add(name, app);
  }

  const publicPorts = await reservePorts();
  const shop: Shop = await createShop({
    runServer,
    couriers,
    anaf,
    purchases: false,
    servers,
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
      ...Object.fromEntries(
        OUTSIDE_ADDRESSES.map((name) => [name, `http://${LOOPBACK}:${publicPorts.of('nowhere')}`]),
      ),
      ...environment,
    },
  });
  const isCloned = !['NAMESPACE', 'POSTGRES_URL', 'SHOP_MODE'].some((setting) => setting in environment);
  const dropClones = await cloneDatabases(
    shop.config.NAMESPACE,
    inProcess.filter((name) => isCloned && servers.includes(name)),
  );

  async function close(): Promise<void> {
    for (const pool of pools.values()) await pool.end();
    pools.clear();
    await shop.stop();
    await dropClones();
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
  async function query<Row extends object>(
    server: ServerName,
    statement: string,
    parameters?: unknown[],
  ): Promise<Row[]> {
    const pool =
      pools.get(server) ?? new pg.Pool({ connectionString: databaseAt(server) }).on('error', () => {});
    pools.set(server, pool);
    return (await pool.query<Row>(statement, parameters)).rows;
  }

  const host = `${LOOPBACK}:${shop.config.PORT}`;
  const gateway = apps.get('gateway');
  return {
    ...(await connectTo(
      `http://${host}`,
      OWNER,
      gateway && ((headers) => injectingVisitor(gateway.server, host, headers)),
    )),
    config: shop.config,
    providers: testProviders(shop.desks),
    couriers: testCouriers(shop.depots),
    register: shop.register,
    anaf: testAnaf(shop.anaf),
    part: (name) => shop.part(name),
    run: (spec) => shop.run(spec),
    wiring: () => shop.wiring(),
    urlOf,
    close,
    async replicate(name, overrides, as = 'replica') {
      const replica = `${name}-${as}`;
      const PORT = String(shop.wiring().ports.of(replica));
      await runProcess(name, { ...environmentOf(name, shop.wiring()), PORT, ...overrides }, replica);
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
