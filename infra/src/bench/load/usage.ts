import { setTimeout as sleep } from 'node:timers/promises';
import { SERVERS } from '../../workspaces';
import type { BenchShop } from '../bench-shop';
import { descendants } from '../processes';

const DRAIN_LIMIT_MS = 600_000;

export const NODE_PARTS = ['launcher', ...SERVERS];

/** The processes of each part. */
export function partsOf(shop: BenchShop): Record<string, number[]> {
  const withChildren = (name: string): number[] => [shop.pidOf(name), ...descendants(shop.pidOf(name))];
  return {
    ...Object.fromEntries(NODE_PARTS.map((name) => [name, [shop.pidOf(name)]])),
    PostgreSQL: withChildren('postgres'),
    Redis: withChildren('redis'),
    NATS: withChildren('nats'),
    Chromium: descendants(shop.pidOf('svc-documents')),
  };
}

/** Seconds until every order has reached payments and documents, and every mail has been sent. */
export async function drain({ cluster }: BenchShop): Promise<number> {
  const count = async (owner: 'orders' | 'payments' | 'documents', from: string): Promise<number> =>
    (await cluster.query<{ count: number }>(owner, `SELECT count(*)::int FROM ${from}`))[0]?.count ?? 0;
  const began = Date.now();
  const orders = await count('orders', 'orders');
  while (
    (await count('documents', 'mails WHERE due_at IS NOT NULL')) > 0 ||
    (await count('documents', 'order_copies')) < orders ||
    (await count('payments', 'accounts')) < orders
  ) {
    if (Date.now() - began > DRAIN_LIMIT_MS) throw new Error('The queues did not drain');
    await sleep(500);
  }
  return (Date.now() - began) / 1000;
}
