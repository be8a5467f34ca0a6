import { EVENT_SOURCES } from '@rigshop/contracts/event';
import { OVERDUE_MINUTES } from '@rigshop/contracts/gateway';
import type { Cluster } from '../launcher/cluster';
import type { Check, Finding } from './finding';

/** For each service that follows another: whose events, and which of them would move it. */
const FOLLOWS = {
  catalog: { source: 'orders', types: '^(order\\.(cancelled|shipped|picked_up)|checkout\\.abandoned)$' },
  orders: { source: 'payments', types: '^payment\\.' },
  documents: { source: 'orders', types: '^order\\.' },
} as const;

export const parkedEvents: Check = async (cluster) => {
  const findings: Finding[] = [];
  for (const owner of [...EVENT_SOURCES, 'gateway'] as const) {
    const parked = await cluster.query<{ id: string; type: string }>(
      owner,
      "SELECT id, envelope ->> 'type' AS type FROM parked_events",
    );
    findings.push(
      ...parked.map(({ id, type }) => ({ text: `In ${owner}, the ${type} event ${id} is parked` })),
    );
  }
  return findings;
};

/** Those findings that an event explains: its source has just committed it, and its consumer has yet to apply it. */
export async function explainedByEvents(cluster: Cluster, findings: Finding[]): Promise<Finding[]> {
  const explained: Finding[] = [];
  for (const consumer of ['catalog', 'orders', 'documents'] as const) {
    const suspects = findings.filter(({ awaits }) => awaits?.consumer === consumer);
    if (suspects.length === 0) continue;
    const { source, types } = FOLLOWS[consumer];
    const events = await cluster.query<{ id: string; orderId: string }>(
      source,
      `SELECT * FROM (
         SELECT envelope ->> 'id' AS id, coalesce(envelope #>> '{data,order,id}', envelope #>> '{data,orderId}') AS "orderId"
         FROM outbox WHERE envelope ->> 'type' ~ $1 AND created_at > now() - interval '${OVERDUE_MINUTES} minutes') AS sent
       WHERE "orderId" = ANY ($2)`,
      [types, suspects.map(({ awaits }) => awaits?.orderId)],
    );
    const arrived = await cluster.query<{ id: string }>(
      consumer,
      'SELECT id FROM handled_events WHERE id = ANY ($1) UNION SELECT id FROM parked_events',
      [events.map(({ id }) => id)],
    );
    const arrivedIds = new Set(arrived.map(({ id }) => id));
    const waiting = new Set(events.filter(({ id }) => !arrivedIds.has(id)).map(({ orderId }) => orderId));
    explained.push(...suspects.filter(({ awaits }) => waiting.has(awaits?.orderId ?? '')));
  }
  return explained;
}
