import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startBackingServers, type BackingUrls } from '../launcher/backing-servers';
import { lockDataDir } from '../launcher/data-dir';
import { reservePorts } from '../launcher/ports';
import { loadSecrets } from '../launcher/secrets';
import { supervise, type Part, type ProcessSpec } from '../launcher/supervisor';
import { runCommand } from '../run-command';
import { say } from '../say';

export interface TestServers {
  urls: BackingUrls;
  stop(): Promise<void>;
}

declare global {
  /** Jest's set-up and teardown share nothing but the global object. */
  var rigshopTestServers: TestServers | undefined;
}

/** This PostgreSQL is never killed and is thrown away, so it need not wait for the disk or tidy up. */
const THROWAWAY = [
  '-F',
  '--full_page_writes=off',
  '--autovacuum=off',
  '--wal_level=minimal',
  '--max_wal_senders=0',
  '--max_connections=800',
];

export function temporaryFolder(): string {
  return mkdtempSync(path.join(tmpdir(), 'rigshop-test-'));
}

async function startPrivateServers(): Promise<TestServers> {
  const DATA_DIR = temporaryFolder();
  lockDataDir(DATA_DIR);
  const parts: Part[] = [];
  const run = (spec: ProcessSpec): Promise<void> => {
    // Not detached, so that interrupting the tests ends these too.
    const args = spec.name === 'postgres' ? [...spec.args, ...THROWAWAY] : spec.args;
    const part = supervise({ ...spec, args, detached: false }, DATA_DIR, say);
    parts.push(part);
    return part.start();
  };
  const urls = await startBackingServers({
    config: { DATA_DIR },
    secrets: loadSecrets(DATA_DIR),
    ports: await reservePorts(),
    say,
    run,
  });
  return {
    urls,
    async stop() {
      await Promise.all(parts.map((part) => part.stop()));
      rmSync(DATA_DIR, { recursive: true });
    },
  };
}

/** One real PostgreSQL, Redis and NATS for the whole run. Each test shop has its own namespace in them. */
export async function startTestServers(): Promise<void> {
  const dockerAnswers = await runCommand('docker', ['ps', '--quiet'], { timeout: 5000 }).then(
    () => true,
    () => false,
  );
  const servers = dockerAnswers
    ? await (await import('./containers')).startContainers()
    : await startPrivateServers();
  globalThis.rigshopTestServers = servers;
  process.env.RIGSHOP_TEST_SERVERS = JSON.stringify(servers.urls);
}

export function testServerUrls(): BackingUrls {
  return JSON.parse(process.env.RIGSHOP_TEST_SERVERS ?? '') as BackingUrls;
}
