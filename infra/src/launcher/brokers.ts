import { writeFileSync } from 'node:fs';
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

export function privateNats(
  command: string,
  { dataDir, port, password }: Place,
): { url: string; spec: ProcessSpec } {
  const config = writeConfig(dataDir, 'nats', [
    `listen: "${LOOPBACK}:${port}"`,
    `authorization { user: rigshop, password: "${password}" }`,
  ]);
  const args = ['--config', config, '--jetstream', '--store_dir', path.join(dataDir, 'nats')];
  return {
    url: `nats://rigshop:${password}@${LOOPBACK}:${port}`,
    spec: { name: 'nats', command, args, env: { PATH: process.env.PATH }, isReady: () => accepts(port) },
  };
}
