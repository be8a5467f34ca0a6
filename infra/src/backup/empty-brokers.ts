import { EVENT_SOURCES } from '@rigshop/contracts/event';
import { connectToNats, streamName } from '@rigshop/service-kit/bus';
import { SetupError } from '@rigshop/service-kit/config';
import { errorCode, errorMessage } from '@rigshop/service-kit/log';
import type { LauncherConfig } from '../launcher/config';

const TIMEOUT_MS = 5000;

async function emptyNats(url: string, namespace: string): Promise<void> {
  const connection = await connectToNats(url);
  try {
    const { streams } = await connection.jetstreamManager({ timeout: TIMEOUT_MS });
    for (const source of EVENT_SOURCES) {
      await streams.delete(streamName(namespace, source)).catch((error: unknown) => {
        if (errorCode(error) !== '404') throw error;
      });
    }
  } finally {
    await connection.close();
  }
}

async function emptyRedis(url: string, namespace: string): Promise<void> {
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, { lazyConnect: true, retryStrategy: () => null, commandTimeout: TIMEOUT_MS });
  try {
    await redis.on('error', () => {}).connect();
    for await (const keys of redis.scanStream({ match: `${namespace}:*` }) as AsyncIterable<string[]>)
      if (keys.length > 0) await redis.unlink(keys);
  } finally {
    redis.disconnect();
  }
}

/** They may hold events and jobs from after the backup, about rows that no longer exist. Other shops' are left alone. */
export async function emptyBrokers({ NATS_URL, REDIS_URL, NAMESPACE }: LauncherConfig): Promise<void> {
  const failed = (name: string) => (error: unknown) => {
    throw new SetupError(`${name} could not be emptied: ${errorMessage(error)}. Run this command again.`);
  };
  if (NATS_URL) await emptyNats(NATS_URL, NAMESPACE).catch(failed('NATS'));
  if (REDIS_URL) await emptyRedis(REDIS_URL, NAMESPACE).catch(failed('Redis'));
}
