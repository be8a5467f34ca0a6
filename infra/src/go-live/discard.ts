import type pg from 'pg';
import type { Cluster } from '../launcher/cluster';

/** Every table that is not named here is emptied, so a new one holds no trial data in a live shop. */
const KEPT = {
  orders: [],
  payments: ['installation'],
  documents: [],
  chat: [],
  catalog: [
    'catalogue',
    'settings',
    'services',
    'categories',
    'products',
    'product_index',
    'prices',
    'images',
    'image_fetches',
  ],
} satisfies Record<string, string[]>;

/** The gateway is the other way round: all but these belongs to staff. */
const DISCARDED_IN_GATEWAY = [
  'audit_log',
  'throttles',
  'sessions',
  'outbox',
  'handled_events',
  'parked_events',
  'pause',
];

/** Without CASCADE, so that it fails sooner than empty a table that is kept. */
async function emptyTables(client: pg.Client, isDiscarded: (table: string) => boolean): Promise<void> {
  const { rows } = await client.query<{ name: string }>(
    "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'migrations'",
  );
  const tables = rows
    .filter(({ name }) => isDiscarded(name))
    .map(({ name }) => client.escapeIdentifier(name));
  if (tables.length > 0) await client.query(`TRUNCATE ${tables.join(', ')} RESTART IDENTITY`);
}

export function emptyAllButKept(client: pg.Client, owner: keyof typeof KEPT): Promise<void> {
  const kept: string[] = KEPT[owner];
  return emptyTables(client, (table) => !kept.includes(table));
}

/** Doing it twice does no harm. */
export async function discardTrade(cluster: Cluster): Promise<void> {
  for (const owner of ['orders', 'payments', 'documents', 'chat'] as const)
    await cluster.transaction(owner, (client) => emptyAllButKept(client, owner));
  await cluster.transaction('gateway', (client) =>
    emptyTables(client, (table) => DISCARDED_IN_GATEWAY.includes(table)),
  );
}
