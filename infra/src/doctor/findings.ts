import { CHECKS, type CheckName } from '@rigshop/contracts/doctor';
import { EVENT_SOURCES } from '@rigshop/contracts/event';
import { arrivedEvents, parkedEvents, recentEvents } from '@rigshop/service-kit/operations';
import { OVERDUE_WORK, type Overdue } from '@rigshop/service-kit/overdue-work';
import type { Cluster } from '../launcher/cluster';
import { SERVICES } from '../services';
import { COMPARISONS, type Difference } from './compare';
import { readOrderFacts } from './order-facts';

interface Finding extends Difference {
  check: CheckName;
  orderId?: string;
}

const WAITING: Record<Overdue['kind'], string> = {
  events: 'events wait to be published. Check NATS and the disk',
  pdfs: 'PDFs wait to be printed. Check Chromium and Redis',
  mails: 'mails wait to be sent. Check the mail server and Redis',
  orders: 'orders wait for a reminder, their expiry or the release of their stock',
  refunds: 'refunds wait for their provider to take them',
  companies: "buyers' CUIs wait to be looked up. Check that svc-catalog reaches ANAF",
};

export async function findAll(cluster: Cluster): Promise<Finding[]> {
  const found: Finding[] = [];
  for (const [name, { checks }] of SERVICES)
    for (const check of CHECKS)
      for (const text of (await checks?.[check]?.(cluster.of(name))) ?? []) found.push({ check, text });
  for await (const { damaged, ...facts } of readOrderFacts(cluster)) {
    const { orderId } = facts;
    if (damaged)
      found.push({
        check: 'Payments against orders',
        text: `Order ${orderId} cannot be compared: its ${damaged} is damaged`,
      });
    for (const [check, compare] of damaged ? [] : COMPARISONS)
      found.push(...compare(facts).map((difference) => ({ ...difference, check, orderId })));
  }
  for (const name of [...EVENT_SOURCES, 'gateway'] as const)
    for (const { id, type } of await parkedEvents(cluster.of(name)))
      found.push({ check: 'Parked events', text: `In ${name}, the ${type} event ${id} is parked` });
  // With no count, which grows while the shop sells: a fault must read the same twice.
  for (const name of EVENT_SOURCES)
    for (const { kind, since } of await cluster.query<Overdue>(name, OVERDUE_WORK))
      found.push({ check: 'Owed work', text: `In ${name}, since ${since.toISOString()}, ${WAITING[kind]}` });
  return found;
}

/** Those findings that an event explains: its source has just committed it, and its consumer has yet to apply it. */
export async function explainedByEvents(cluster: Cluster, findings: Finding[]): Promise<Set<Finding>> {
  const explained = new Set<Finding>();
  for (const [name, { follows }] of SERVICES) {
    const suspects = findings.filter(({ lagging }) => lagging === name);
    if (!follows || suspects.length === 0) continue;
    const orderIds = suspects.flatMap(({ orderId }) => orderId ?? []);
    const events = await recentEvents(cluster.of(follows.source), follows.types, orderIds);
    const ids = events.map(({ id }) => id);
    const arrived = await arrivedEvents(cluster.of(name), ids);
    const waiting = new Set(events.filter(({ id }) => !arrived.has(id)).map(({ orderId }) => orderId));
    for (const finding of suspects) if (waiting.has(finding.orderId ?? '')) explained.add(finding);
  }
  return explained;
}
