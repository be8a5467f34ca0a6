import { SetupError } from '@rigshop/service-kit/config';
import { afterRestore, newestEvent } from '@rigshop/service-kit/operations';
import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withCluster, withStoppedCluster, type Cluster } from '../launcher/cluster';
import type { LauncherConfig } from '../launcher/config';
import { lockDataDir, restoreMarkOf, stopLeftovers } from '../launcher/data-dir';
import { NOBODY } from '../launcher/postgres';
import { provide } from '../programs/provide';
import { runCommand } from '../run-command';
import type { Say } from '../say';
import { SERVICES } from '../services';
import { COPY_LIMIT_MS } from './back-up';
import { emptyBrokers } from './empty-brokers';
import { SIDE_FILES, verifyBackup, type Manifest } from './manifest';

const NEXT = 'Invoicing and expiry are paused. Start the shop, then run: rigshop resume';

async function pause(cluster: Cluster, since: Date): Promise<void> {
  for (const [name, service] of SERVICES) await afterRestore(cluster.of(name), service, since);
}

async function refuseOtherSetUp(
  { postgresMajor, namespace }: Manifest,
  config: LauncherConfig,
  say: Say,
): Promise<void> {
  if (namespace !== config.NAMESPACE) throw new SetupError(`This backup needs NAMESPACE=${namespace}.`);
  const version = await runCommand(await provide('postgres', say), ['--version']);
  const major = Number(/\d+/.exec(version)?.[0]);
  if (major !== postgresMajor) {
    throw new SetupError(
      `This backup needs PostgreSQL ${postgresMajor}, and this machine has ${major}. Put that version's programs first on the PATH.`,
    );
  }
}

async function unpack(backup: string, dataDir: string): Promise<void> {
  const data = path.join(dataDir, 'postgres/data');
  for (const folder of ['postgres', 'nats'])
    rmSync(path.join(dataDir, folder), { recursive: true, force: true });
  mkdirSync(data, { recursive: true, mode: 0o700 });
  for (const [archive, into] of Object.entries({ 'base.tar.gz': '.', 'pg_wal.tar.gz': 'pg_wal' })) {
    const args = ['-xzf', path.join(backup, archive), '--no-same-owner', '-C', path.join(data, into)];
    await runCommand('tar', args, { timeout: COPY_LIMIT_MS });
  }
  if (process.getuid?.() === 0) await runCommand('chown', ['-R', `${NOBODY.uid}:${NOBODY.gid}`, data]);
  for (const name of SIDE_FILES.filter((each) => existsSync(path.join(backup, each))))
    copyFileSync(path.join(backup, name), path.join(dataDir, name));
}

/** Never overwrites a shop. One that is cut short leaves a mark, which keeps the shop from starting unpaused. */
export async function restore(config: LauncherConfig, name: string, say: Say): Promise<void> {
  const { DATA_DIR } = config;
  if (config.POSTGRES_URL)
    throw new SetupError(
      'A backup restores into DATA_DIR. Unset POSTGRES_URL, or see: rigshop restore --help',
    );
  const backup = path.resolve(name);
  const manifest = await verifyBackup(backup);
  await refuseOtherSetUp(manifest, config, say);

  const unlock = lockDataDir(DATA_DIR);
  try {
    const mark = restoreMarkOf(DATA_DIR);
    const hasShop = ['postgres', 'secrets.json'].some((entry) => existsSync(path.join(DATA_DIR, entry)));
    if (hasShop && !existsSync(mark))
      throw new SetupError(`${DATA_DIR} already holds a shop. Move it aside, or set another DATA_DIR.`);
    writeFileSync(mark, '', { flush: true });
    await stopLeftovers(DATA_DIR, say);
    await unpack(backup, DATA_DIR);
    await withStoppedCluster(config, say, (cluster) => pause(cluster, new Date(manifest.startedAt)));
    await emptyBrokers(config);
    rmSync(mark);
  } finally {
    unlock();
  }
  say(`Restored the shop as it was at ${manifest.startedAt}, into ${DATA_DIR}\n${NEXT}`);
}

/** For a PostgreSQL that its own tools have restored, before any service starts on it. */
export async function restoreInPlace(config: LauncherConfig, say: Say): Promise<void> {
  if (!config.POSTGRES_URL || !config.NATS_URL || !config.REDIS_URL)
    throw new SetupError('Set POSTGRES_URL, NATS_URL and REDIS_URL to the servers of the restored shop.');
  await withCluster(config, say, async (cluster) => {
    // The newest order event is the best sign of when the backup was taken.
    const newest = await newestEvent(cluster.of('orders'));
    await pause(cluster, newest?.at ?? new Date());
  });
  await emptyBrokers(config);
  say(`NATS and Redis are empty.\n${NEXT}`);
}
