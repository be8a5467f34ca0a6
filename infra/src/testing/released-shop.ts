import { EVENT_SOURCES, type Envelope } from '@rigshop/contracts/event';
import { connectToNats, streamName } from '@rigshop/service-kit/bus';
import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { clusterAt, type Cluster } from '../launcher/cluster';
import { databaseUrl } from '../launcher/postgres';
import { SERVERS } from '../workspaces';
import { restoreRelease } from './released-data';
import { randomNamespace } from './test-database';
import { temporaryFolder, testServerUrls } from './test-servers';
import { openTestShop, type TestShop } from './test-shop';

/** An upgrade finds the events that the release published still in their streams, in the shape they had. */
async function fillStreams(cluster: Cluster, namespace: string): Promise<void> {
  const connection = await connectToNats(testServerUrls().NATS_URL);
  const { streams } = await connection.jetstreamManager();
  for (const source of EVENT_SOURCES) {
    const sent = await cluster.query<{ envelope: Envelope; mark: string }>(
      source,
      'SELECT envelope, published_to AS mark FROM outbox WHERE published_to IS NOT NULL ORDER BY position',
    );
    const subject = `${namespace}.${source}`;
    const name = streamName(namespace, source);
    await streams.add({ name, description: sent.at(-1)?.mark, subjects: [`${subject}.>`] });
    for (const { envelope } of sent)
      await connection.jetstream().publish(`${subject}.${envelope.type}`, JSON.stringify(envelope));
  }
  await connection.close();
}

/** The URL of a new database that holds what the release left in one service's. */
export async function releasedDatabase(folder: string, owner: string): Promise<string> {
  const [{ POSTGRES_URL }, namespace] = [testServerUrls(), randomNamespace()];
  await restoreRelease(folder, POSTGRES_URL, namespace);
  return databaseUrl(POSTGRES_URL, `${namespace}_${owner}`);
}

/**
 * Opens, on today's code, the shop that a release left in this folder. However long ago that was, its events
 * count as new, and no order expires until the test deletes the row of `pause` in svc-orders.
 */
export async function openReleasedShop(folder: string): Promise<TestShop> {
  const { POSTGRES_URL } = testServerUrls();
  const [NAMESPACE, DATA_DIR] = [randomNamespace(), temporaryFolder()];
  await restoreRelease(folder, POSTGRES_URL, NAMESPACE);
  for (const file of ['secrets.json', 'demo-paypal.json', 'demo-revolut.json'])
    copyFileSync(path.join(folder, file), path.join(DATA_DIR, file));

  const cluster = clusterAt(POSTGRES_URL, NAMESPACE);
  for (const owner of [...EVENT_SOURCES, 'gateway'] as const)
    await cluster.query(
      owner,
      `UPDATE outbox SET created_at = now(); UPDATE handled_events SET handled_at = now()`,
    );
  await cluster.query('orders', 'INSERT INTO pause (since) VALUES (now())');
  await fillStreams(cluster, NAMESPACE);
  return openTestShop(
    SERVERS.filter((name) => name !== 'shell'),
    { NAMESPACE, DATA_DIR },
  );
}
