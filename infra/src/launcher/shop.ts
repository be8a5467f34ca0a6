import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { provide } from '../programs/provide';
import type { Say } from '../say';
import type { Register } from '../stand-ins/companies/register';
import { addDemoPurchases } from '../stand-ins/anaf/demo-purchases';
import type { AnafOffice } from '../stand-ins/anaf/office';
import type { Depots } from '../stand-ins/couriers/routes';
import { demoInbox } from '../stand-ins/inbox';
import { demoProviders, type Desks } from '../stand-ins/providers/server';
import { SERVERS, type ServerName } from '../workspaces';
import { startBackingServers } from './backing-servers';
import { localUrl, readLauncherConfig, type LauncherConfig } from './config';
import { lockDataDir, restoreMarkOf, stopLeftovers } from './data-dir';
import { databaseOf, environmentOf, usesDemoInbox, type Wiring } from './environments';
import { answersOk, nodeServer } from './node-server';
import { refuseTakenPort, reservePorts } from './ports';
import { createDatabases } from './postgres';
import { remoteFiles } from './remote-files';
import { loadOwner, loadSecrets, rememberOwner, type Owner } from './secrets';
import { supervise, type Part, type ProcessSpec } from './supervisor';

const HEALTH_WAIT_MS = 10_000;

export interface ShopOptions {
  environment: NodeJS.ProcessEnv;
  say: Say;
  liveReload?: boolean;
  /** False leaves a demo with no courier but those that have keys. */
  couriers?: boolean;
  /** False leaves it without ANAF. */
  anaf?: boolean;
  /** False leaves a demo without its suppliers' invoices. */
  purchases?: boolean;
  /** The servers to run, when not all of them. */
  servers?: readonly ServerName[];
  /** How to run a server, when not as one process from this checkout. */
  runServer?: (name: ServerName, environment: NodeJS.ProcessEnv) => Promise<void>;
}

export interface Shop {
  config: LauncherConfig;
  url: string;
  owner: Owner;
  /** The stand-ins for the payment providers, which answer only in demo mode. */
  desks: Desks;
  /** And those for the couriers. */
  depots: Depots;
  /** And that for ANAF's register of companies. */
  register: Register;
  anaf: AnafOffice;
  /** The servers start once `built` has resolved; their databases and brokers start meanwhile. */
  start(built?: Promise<unknown>): Promise<void>;
  part(name: string): Part;
  /** Starts a part, which then stops with the shop. */
  add(name: string, part: Part): Promise<void>;
  /** Adds a process to those that are supervised, and starts it. */
  run(spec: ProcessSpec): Promise<void>;
  wiring(): Wiring;
  stop(): Promise<void>;
}

async function findChromium({ CHROMIUM_PATH }: LauncherConfig, say: Say): Promise<string | undefined> {
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH))
    say(`PDFs will wait: there is no file at CHROMIUM_PATH, ${CHROMIUM_PATH}`);
  return (
    CHROMIUM_PATH ??
    provide('chromium', say).catch((error: unknown) => {
      say(`PDFs will wait. ${errorMessage(error)}`);
      return undefined;
    })
  );
}

/** Each server is ready before the last of them has found the others. */
async function waitUntilHealthy(url: string, say: Say): Promise<void> {
  const deadline = Date.now() + HEALTH_WAIT_MS;
  while (!(await answersOk(`${url}/api/health`))) {
    if (Date.now() > deadline)
      return say(`Not every part is up yet. ${url}/api/health names those that are not.`);
    await sleep(100);
  }
}

/** Takes DATA_DIR and checks the port. Nothing runs until `start`. */
export async function createShop({
  environment,
  say,
  liveReload = false,
  couriers = true,
  anaf = true,
  purchases = true,
  servers = SERVERS,
  runServer,
}: ShopOptions): Promise<Shop> {
  const config = readLauncherConfig(environment);
  if (existsSync(restoreMarkOf(config.DATA_DIR)))
    throw new SetupError(`A restore into ${config.DATA_DIR} has not finished. Run it again.`);
  const unlock = lockDataDir(config.DATA_DIR);
  await stopLeftovers(config.DATA_DIR, say);
  await refuseTakenPort(config.HOST, config.PORT).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const secrets = loadSecrets(config.DATA_DIR);
  const owner = loadOwner(config, secrets);
  const ports = await reservePorts(config.PORT);
  const url = config.PUBLIC_URL ?? localUrl(config);
  const providers = demoProviders(config.DATA_DIR, ports.of('providers'), {
    secret: secrets.providers,
    publicUrl: url,
    localUrl: localUrl(config),
  });
  if (purchases && config.SHOP_MODE === 'demo') addDemoPurchases(providers.anaf);
  const parts = new Map<string, Part>();
  let wiring: Wiring | undefined;
  let stopped = false;

  async function add(name: string, part: Part): Promise<void> {
    if (stopped) throw new SetupError('The shop was stopped while it was starting.');
    parts.set(name, part);
    await part.start();
  }
  const run: Shop['run'] = (spec) => add(spec.name, supervise(spec, config.DATA_DIR, say));

  async function start(built?: Promise<unknown>): Promise<void> {
    say('Starting PostgreSQL, Redis and NATS');
    const [urls, chromium] = await Promise.all([
      startBackingServers({ config, secrets, ports, say, run }),
      servers.includes('svc-documents') ? findChromium(config, say) : undefined,
      built,
    ]);
    const wired = (wiring = {
      ...urls,
      config,
      secrets,
      owner,
      ports,
      chromium,
      liveReload,
      standsIn: { couriers, anaf },
    });
    await createDatabases(
      urls.POSTGRES_URL,
      servers.flatMap((name) => databaseOf(name, config) ?? []),
    );

    say('Starting the services');
    if (servers.includes('shell')) await add('remotes', remoteFiles(ports.of('remotes')));
    if (config.SHOP_MODE === 'demo') await add('providers', providers);
    if (usesDemoInbox(config))
      await add(
        'inbox',
        demoInbox({
          dataDir: config.DATA_DIR,
          apiPort: ports.of('inbox'),
          smtpPort: ports.of('smtp'),
          password: secrets.smtp,
        }),
      );
    const runOne: ShopOptions['runServer'] = runServer ?? ((name, env) => run(nodeServer(name, env)));
    await Promise.all(servers.map((name) => runOne(name, environmentOf(name, wired))));
    rememberOwner(config.DATA_DIR, owner);
    if (servers.length === SERVERS.length) await waitUntilHealthy(localUrl(config), say);
  }

  /** From the outside in, so that nothing loses what it depends on while it finishes its work. */
  async function stop(): Promise<void> {
    stopped = true;
    const backing = ['postgres', 'redis', 'nats', 'inbox', 'providers', 'remotes'];
    const services = [...parts.keys()].filter((name) => name !== 'gateway' && !backing.includes(name));
    for (const names of [['gateway'], services, backing]) {
      await Promise.all(names.flatMap((name) => parts.get(name)?.stop() ?? []));
    }
    ports.release();
    unlock();
  }

  return {
    config,
    url,
    owner,
    desks: providers.desks,
    depots: providers.depots,
    register: providers.register,
    anaf: providers.anaf,
    start,
    add,
    run,
    stop,
    part(name) {
      const part = parts.get(name);
      if (!part) throw new Error(`${name} is not a part of this shop`);
      return part;
    },
    wiring() {
      if (!wiring) throw new Error('The shop has not started');
      return wiring;
    },
  };
}
