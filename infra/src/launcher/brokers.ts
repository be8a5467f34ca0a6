import { connectToNats, jetStreamAnswers } from '@rigshop/service-kit/bus';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { accepts, LOOPBACK } from './ports';
import type { ProcessSpec } from './supervisor';

interface Place {
  dataDir: string;
  port: number;
  password: string;
}

/** In a file, because any user of the machine can read a command line. */
function writeConfig(dataDir: string, name: string, lines: string[]): string {
  const file = path.join(dataDir, `${name}.conf`);
  writeFileSync(file, `${lines.join('\n')}\n`, { mode: 0o600 });
  return file;
}

/** It saves nothing: every job is a row in PostgreSQL, and is queued again from there. */
export function privateRedis(
  command: string,
  { dataDir, port, password }: Place,
): { url: string; spec: ProcessSpec } {
  const config = writeConfig(dataDir, 'redis', [
    `bind ${LOOPBACK}`,
    `port ${port}`,
    `requirepass ${password}`,
    `dir ${JSON.stringify(dataDir)}`,
    'save ""',
    'maxmemory-policy noeviction',
  ]);
  return {
    url: `redis://:${password}@${LOOPBACK}:${port}`,
    spec: {
      name: 'redis',
      command,
      args: [config],
      env: { PATH: process.env.PATH },
      isReady: () => accepts(port),
    },
  };
}

/** A server that cannot be reached at all is down or paused, which is not this fault. */
async function jetStreamHangs(url: string): Promise<boolean> {
  const connection = await connectToNats(url).catch(() => null);
  if (!connection) return false;
  const answers = await jetStreamAnswers(connection);
  await connection.close();
  return !answers;
}

/** A full disk leaves JetStream hung and its files half written. It starts again empty, and the outboxes refill it. */
export function privateNats(
  command: string,
  { dataDir, port, password }: Place,
): { url: string; spec: ProcessSpec } {
  const url = `nats://rigshop:${password}@${LOOPBACK}:${port}`;
  const store = path.join(dataDir, 'nats');
  const config = writeConfig(dataDir, 'nats', [
    `listen: "${LOOPBACK}:${port}"`,
    `authorization { user: rigshop, password: "${password}" }`,
    // Unless they are given, it keeps to a share of the space that was free when it started.
    `jetstream { store_dir: ${JSON.stringify(store)}, max_file_store: 1TB, max_memory_store: 0 }`,
  ]);
  return {
    url,
    spec: {
      name: 'nats',
      command,
      args: ['--config', config],
      env: { PATH: process.env.PATH },
      isReady: () => accepts(port),
      watchdog: {
        everyMs: 5000,
        isStuck: () => jetStreamHangs(url),
        reset: () => rmSync(store, { recursive: true, force: true }),
      },
    },
  };
}
