import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import { classifiedTables, emptyTrialTables } from '@rigshop/service-kit/operations';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { backUp } from '../backup/back-up';
import { emptyBrokers } from '../backup/empty-brokers';
import { withCluster, withStoppedCluster, type Cluster } from '../launcher/cluster';
import type { LauncherConfig } from '../launcher/config';
import { CONFIG_FILE, writeLiveMode } from '../launcher/config-file';
import { lockDataDir, restoreMarkOf, stopLeftovers } from '../launcher/data-dir';
import type { Say } from '../say';
import { catalog, documents, gateway, orders, SERVICES } from '../services';
import { START_COMMAND } from '../workspaces';
import { STAND_IN_FILES } from '../stand-ins/providers/desk';
import { findObstacles, isInUse } from './obstacles';

const DEMO_FILES = ['nats', 'inbox', ...STAND_IN_FILES];

export interface GoLiveOptions {
  /** Where the backup goes. */
  folder?: string;
  confirmed: boolean;
  /** The operator has backed up the server in POSTGRES_URL with its own tools. */
  backedUp: boolean;
}

type Products = Awaited<ReturnType<typeof catalog.sortProducts>>;

async function describeLoss(cluster: Cluster, { own, demo, workedOn }: Products): Promise<string> {
  return [
    'Going live keeps the settings, the services, the categories, the mail server, the OpenAI key and:',
    `  staff accounts      ${await gateway.countStaff(cluster.of('gateway'))}`,
    `  your own products   ${own} (with PC assembly, and the demo products that you edited)`,
    ...workedOn
      .filter(({ isEdited }) => !isEdited)
      .map(({ name }) => `    as a draft, since only its stock is yours: ${name}`),
    'It discards the test keys that were saved for payments, couriers and ANAF.',
    'It discards payments, mails, messages, the audit log, the invoice counters and:',
    `  demo products       ${demo}`,
    `  orders and jobs     ${await orders.countOrdersAndJobs(cluster.of('orders'))}`,
    `  documents           ${await documents.countDocuments(cluster.of('documents'))}`,
    `  coupons             ${await orders.countCoupons(cluster.of('orders'))}`,
  ].join('\n');
}

async function confirm(say: Say): Promise<void> {
  say('\nType LIVE and press Enter to go on.');
  const lines = createInterface({ input: process.stdin, terminal: false });
  const { value } = (await lines[Symbol.asyncIterator]().next()) as { value?: string };
  lines.close();
  if (value?.trim().toUpperCase() !== 'LIVE') throw new SetupError('Nothing was changed.');
}

/** Discards nothing. After its last statement, the catalog starts in neither mode. */
async function begin(
  cluster: Cluster,
  config: LauncherConfig,
  options: GoLiveOptions,
  say: Say,
): Promise<void> {
  const obstacles = await findObstacles(cluster, config);
  if (obstacles.length > 0) {
    const list = obstacles.map((obstacle) => `- ${obstacle}`).join('\n');
    throw new SetupError(
      `Nothing was changed. Start the demo with ${START_COMMAND}, and first put this right:\n${list}`,
    );
  }
  if (config.POSTGRES_URL && !options.backedUp)
    throw new SetupError('Back up the server at POSTGRES_URL with its own tools, then add --backed-up.');
  for (const [name, { tables }] of SERVICES) await classifiedTables(cluster.of(name), tables);
  const products = await catalog.sortProducts(cluster.of('catalog'), (actions) =>
    gateway.auditedFields(cluster.of('gateway'), actions),
  );
  say(await describeLoss(cluster, products));
  if (!options.confirmed) await confirm(say);
  if (!config.POSTGRES_URL) await backUp(config, options.folder, say);
  await catalog.beginGoingLive(cluster.of('catalog'), products.workedOn);
}

/** Each step can be done again, and the one that opens the shop comes last. */
async function finish(cluster: Cluster, config: LauncherConfig): Promise<void> {
  try {
    for (const [name, { tables }] of SERVICES)
      if (name !== 'catalog') await emptyTrialTables(cluster.of(name), tables);
    await documents.forgetTestKeys(cluster.of('documents'));
    await emptyBrokers(config);
    for (const name of DEMO_FILES) rmSync(path.join(config.DATA_DIR, name), { recursive: true, force: true });
    writeLiveMode(config.DATA_DIR);
    await cluster.transaction('catalog', catalog.finishGoingLive);
  } catch (error) {
    throw new SetupError(`Going live has not finished: ${errorMessage(error)}\nTo finish: rigshop go-live`);
  }
}

function nextSteps({ DATA_DIR, SMTP_URL, PUBLIC_URL }: LauncherConfig, hasSavedMailServer: boolean): string {
  const file = path.join(DATA_DIR, CONFIG_FILE);
  const steps = [
    !PUBLIC_URL && `Set PUBLIC_URL in ${file}, for the links in mails.`,
    `Start the shop as before, with ${START_COMMAND}. It now starts in live mode.`,
    'Sign in, and enter your live keys for payments, couriers and ANAF at /admin/connections.',
    !SMTP_URL && !hasSavedMailServer && 'Connect the mail server there too. Until then no mail is sent.',
    'Check your stock, and finish the list at /admin/settings.',
  ];
  const numbered = steps.filter(Boolean).map((step, at) => `${at + 1}. ${step}`);
  return ['', 'The shop is live.', ...numbered].join('\n');
}

async function turnLive(
  cluster: Cluster,
  config: LauncherConfig,
  options: GoLiveOptions,
  say: Say,
): Promise<void> {
  const inUse = await isInUse(cluster, config);
  const stage = await catalog.readStage(cluster.of('catalog'));
  if (stage === 'live') return say('This shop is already live. Nothing was changed.');
  if (!stage) throw new SetupError(`This shop has never been started. Run ${START_COMMAND} first.`);
  if (inUse) throw new SetupError("The shop's databases are in use. Stop every service first.");
  if (stage === 'demo') await begin(cluster, config, options, say);
  else say('Finishing what was cut short');
  await finish(cluster, config);
  say(nextSteps(config, await documents.hasSavedMailServer(cluster.of('documents'))));
}

/** Turns a stopped demo into a live shop. It never touches one that is live already. */
export async function goLive(config: LauncherConfig, options: GoLiveOptions, say: Say): Promise<void> {
  const { DATA_DIR, POSTGRES_URL } = config;
  if (!POSTGRES_URL && !existsSync(path.join(DATA_DIR, 'postgres/data')))
    throw new SetupError(`There is no shop in ${DATA_DIR}. Set DATA_DIR, or POSTGRES_URL.`);
  if (existsSync(restoreMarkOf(DATA_DIR)))
    throw new SetupError(`A restore into ${DATA_DIR} has not finished. Run it again.`);
  const unlock = lockDataDir(DATA_DIR);
  try {
    await stopLeftovers(DATA_DIR, say);
    const open = POSTGRES_URL ? withCluster : withStoppedCluster;
    await open(config, say, (cluster) => turnLive(cluster, config, options, say));
  } finally {
    unlock();
  }
}
