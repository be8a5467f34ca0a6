import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import { existsSync, realpathSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { withCluster, type Cluster } from '../launcher/cluster';
import type { LauncherConfig } from '../launcher/config';
import { onPath } from '../programs/locate';
import { provide } from '../programs/provide';
import { runCommand } from '../run-command';
import type { Say } from '../say';
import { FORMAT, MANIFEST_FILE, sha256Of, SIDE_FILES, type Manifest } from './manifest';

export const COPY_LIMIT_MS = 6 * 3_600_000;

/** The files of the whole cluster and its log, so that all databases come back as of one instant. Dumps would not. */
async function copyCluster({ url }: Cluster, target: string, say: Say): Promise<void> {
  const beside = path.join(path.dirname(realpathSync(await provide('postgres', say))), 'pg_basebackup');
  const { hostname, port, username, password } = new URL(url);
  const options = ['--format=tar', '--gzip', '--wal-method=stream', '--checkpoint=fast', '--no-password'];
  const program = existsSync(beside) ? beside : (onPath('pg_basebackup') ?? beside);
  const env = {
    PATH: process.env.PATH,
    PGHOST: hostname,
    PGPORT: port,
    PGUSER: username,
    PGPASSWORD: password,
  };
  await runCommand(program, ['-D', target, ...options], { env, timeout: COPY_LIMIT_MS });
}

async function fill(folder: string, cluster: Cluster, config: LauncherConfig, say: Say): Promise<void> {
  const startedAt = new Date().toISOString();
  await copyCluster(cluster, folder, say);
  for (const name of SIDE_FILES.filter((each) => existsSync(path.join(config.DATA_DIR, each)))) {
    const content = await readFile(path.join(config.DATA_DIR, name));
    await writeFile(path.join(folder, name), content, { mode: 0o600, flush: true });
  }
  const manifest: Manifest = {
    format: FORMAT,
    startedAt,
    postgresMajor: Number(await readFile(path.join(config.DATA_DIR, 'postgres/data/PG_VERSION'), 'utf8')),
    namespace: config.NAMESPACE,
    sha256: {},
  };
  for (const name of await readdir(folder)) manifest.sha256[name] = await sha256Of(path.join(folder, name));
  await writeFile(path.join(folder, MANIFEST_FILE), JSON.stringify(manifest, null, 2), { flush: true });
}

/** The folder gets its name only once it is whole. */
export async function backUp(config: LauncherConfig, name: string | undefined, say: Say): Promise<void> {
  if (config.POSTGRES_URL) {
    throw new SetupError(
      "This shop's data is in the server at POSTGRES_URL. Take that server's own physical backup, as docs/operations.md describes.",
    );
  }
  const folder = path.resolve(
    name ?? `backups/${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z`,
  );
  if ((await readdir(folder).catch(() => [])).length > 0)
    throw new SetupError(`${folder} is not empty. Name a new folder.`);

  await withCluster(config, say, async (cluster) => {
    let partial: string | undefined;
    try {
      await mkdir(path.dirname(folder), { recursive: true });
      partial = await mkdtemp(`${folder}.partial-`);
      await fill(partial, cluster, config, say);
      await rename(partial, folder);
    } catch (error) {
      if (partial) await rm(partial, { recursive: true, force: true });
      throw new SetupError(`No backup was made: ${errorMessage(error)}`);
    }
  });
  say(
    `Backed up to ${folder}\nIt holds customers' data and the shop's secrets. Keep a copy away from this machine.`,
  );
}
