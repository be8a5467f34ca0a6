import { orderEvents } from '@rigshop/contracts/orders';
import { arrivedEvents, newestEvent } from '@rigshop/service-kit/operations';
import { setTimeout as sleep } from 'node:timers/promises';
import { documents } from '../../services';
import { SERVERS } from '../../workspaces';
import type { BenchShop, OpenShop } from '../bench-shop';
import { descendants } from '../processes';

const DRAIN_LIMIT_MS = 180_000;

export const NODE_PARTS = ['launcher', ...SERVERS];

export type ByPart = Record<string, number>;

function partsOf(shop: OpenShop): Record<string, number[]> {
  const withChildren = (name: string): number[] => [shop.pidOf(name), ...descendants(shop.pidOf(name))];
  return {
    ...Object.fromEntries(NODE_PARTS.map((name) => [name, [shop.pidOf(name)]])),
    PostgreSQL: withChildren('postgres'),
    Redis: withChildren('redis'),
    NATS: withChildren('nats'),
    Chromium: descendants(shop.pidOf('svc-documents')),
  };
}

export function byPart(shop: OpenShop, measure: (pids: number[]) => number): ByPart {
  return Object.fromEntries(Object.entries(partsOf(shop)).map(([name, pids]) => [name, measure(pids)]));
}

export function nodeTotal(figures: ByPart): number {
  return NODE_PARTS.reduce((total, name) => total + (figures[name] ?? 0), 0);
}

/** Seconds until the last order's event has reached svc-documents, and every mail has been sent. */
export async function drain({ cluster }: BenchShop): Promise<number> {
  const began = Date.now();
  async function isDrained(): Promise<boolean> {
    const last = await newestEvent(cluster.of('orders'), orderEvents.placed.type);
    const db = cluster.of('documents');
    return (
      !!last && (await arrivedEvents(db, [last.id])).size > 0 && (await documents.countDueMails(db)) === 0
    );
  }
  while (!(await isDrained())) {
    if (Date.now() - began > DRAIN_LIMIT_MS) throw new Error('The queues did not drain');
    await sleep(500);
  }
  return (Date.now() - began) / 1000;
}
