import type { ProgramName } from '../programs/catalogue';
import { provide } from '../programs/provide';
import type { Say } from '../say';
import { privateNats, privateRedis } from './brokers';
import type { LauncherConfig } from './config';
import type { Ports } from './ports';
import { privatePostgres } from './postgres';
import type { Secrets } from './secrets';
import type { ProcessSpec } from './supervisor';

export interface BackingUrls {
  POSTGRES_URL: string;
  REDIS_URL: string;
  NATS_URL: string;
}

interface Context {
  config: Partial<BackingUrls> & Pick<LauncherConfig, 'DATA_DIR'>;
  secrets: Secrets;
  ports: Ports;
  say: Say;
  run: (spec: ProcessSpec) => Promise<void>;
}

/** Each is the server that the config names, or else a private one that is started now. */
export async function startBackingServers({
  config,
  secrets,
  ports,
  say,
  run,
}: Context): Promise<BackingUrls> {
  async function startPrivate(
    name: 'postgres' | 'redis' | 'nats',
    program: ProgramName,
    describe: typeof privatePostgres | typeof privateRedis,
  ): Promise<string> {
    const place = { dataDir: config.DATA_DIR, port: ports.of(name), password: secrets[name] };
    const { url, spec } = await describe(await provide(program, say), place);
    await run(spec);
    return url;
  }

  const [POSTGRES_URL, REDIS_URL, NATS_URL] = await Promise.all([
    config.POSTGRES_URL ?? startPrivate('postgres', 'postgres', privatePostgres),
    config.REDIS_URL ?? startPrivate('redis', 'redis-server', privateRedis),
    config.NATS_URL ?? startPrivate('nats', 'nats-server', privateNats),
  ]);
  return { POSTGRES_URL, REDIS_URL, NATS_URL };
}
