import { GenericContainer, Wait, type StartedTestContainer } from 'testcontainers';
import type { BackingUrls } from '../launcher/backing-servers';

function address(container: StartedTestContainer): string {
  return `${container.getHost()}:${container.getFirstMappedPort()}`;
}

export async function startContainers(): Promise<{ urls: BackingUrls; stop(): Promise<void> }> {
  const [postgres, redis, nats] = await Promise.all([
    new GenericContainer('postgres:17')
      .withEnvironment({ POSTGRES_PASSWORD: 'rigshop' })
      .withCommand(['postgres', '-c', 'max_connections=300'])
      .withExposedPorts(5432)
      // The image starts the server twice: once to make the cluster, and once for good.
      .withWaitStrategy(Wait.forLogMessage('ready to accept connections', 2))
      .start(),
    new GenericContainer('redis:7').withExposedPorts(6379).start(),
    new GenericContainer('nats:2-alpine').withCommand(['--jetstream']).withExposedPorts(4222).start(),
  ]);
  return {
    urls: {
      POSTGRES_URL: `postgres://postgres:rigshop@${address(postgres)}/postgres`,
      REDIS_URL: `redis://${address(redis)}`,
      NATS_URL: `nats://${address(nats)}`,
    },
    async stop() {
      await Promise.all([postgres.stop(), redis.stop(), nats.stop()]);
    },
  };
}
