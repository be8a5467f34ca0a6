import path from 'node:path';
import { clusterAt, type Cluster } from '../launcher/cluster';
import { say } from '../say';
import { restoreRelease } from '../testing/released-data';
import { ROOT } from '../workspaces';
import { whileOpen, withBenchShop } from './bench-shop';
import { copyRows, NEW_ID, ORDERS, type Copied } from './desk-data';

const OWN_RETURN_IDS = `regexp_replace(returns::text, '"id": "\\w{8}', '"id": "' || lpad(n::text, 8, '0'), 'g')::jsonb`;

/** The first release's tables that an upgrade rewrites. One order in ten is recent enough to have its events. */
const TABLES: Record<'orders' | 'documents', Copied[]> = {
  orders: [
    ['checkouts', 'id', { idempotency_key: 'NULL' }],
    ['orders', 'id', { returns: OWN_RETURN_IDS }],
    ['order_listings', 'id', {}],
    ['order_history', 'order_id', {}],
  ],
  documents: [
    ['order_copies', 'id', {}],
    ['documents', 'order_id', { ...NEW_ID, series: 'series || n', pdf: 'NULL', due_at: 'NULL' }],
    ['mails', 'order_id', { ...NEW_ID, document_id: 'NULL', due_at: 'NULL' }],
  ],
};

async function multiply(cluster: Cluster): Promise<void> {
  const models = (await cluster.query<{ id: string }>('orders', 'SELECT id FROM orders')).map(({ id }) => id);
  for (const name of ['orders', 'documents'] as const) {
    await cluster.query(
      name,
      `CREATE TABLE copies AS SELECT n, 'copy' || n AS number, ('{${models.join()}}'::text[])[n % ${models.length} + 1] AS model
       FROM generate_series(1, ${ORDERS}) AS n`,
    );
    for (const table of TABLES[name]) await copyRows(cluster.of(name), table);
  }
  await cluster.query(
    'orders',
    `INSERT INTO outbox (envelope, published_to) SELECT envelope, published_to
     FROM outbox JOIN copies ON model = envelope #>> '{data,order,id}' WHERE n <= ${ORDERS / 10}`,
  );
  await cluster.query(
    'catalog',
    `INSERT INTO holds SELECT id || n, state, lines FROM holds, generate_series(1, ${Math.ceil(ORDERS / models.length)}) AS n`,
  );
}

/** The benchmark's own shop only lends its PostgreSQL. */
export function benchUpgrade(): Promise<void> {
  return withBenchShop(async ({ cluster: { url: POSTGRES_URL }, dataDir }) => {
    const NAMESPACE = 'released';
    await restoreRelease(path.join(ROOT, 'e2e/releases/1'), POSTGRES_URL, NAMESPACE);
    await multiply(clusterAt(POSTGRES_URL, NAMESPACE));
    const began = performance.now();
    await whileOpen({ POSTGRES_URL, NAMESPACE, DATA_DIR: path.join(dataDir, NAMESPACE) }, () =>
      say(
        `A released shop of ${ORDERS} orders opened after ${Math.round((performance.now() - began) / 1000)} s`,
      ),
    );
  });
}
