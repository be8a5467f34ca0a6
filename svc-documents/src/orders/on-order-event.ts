import type { Settings } from '@rigshop/contracts/catalog';
import type { Envelope } from '@rigshop/contracts/event';
import { asFreeOrder, jobEvents, orderEvents, type OrderSnapshot } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { OrderCopies, type OrderCopy } from '../db/order-copies';
import { reviewHeldMails } from '../mail/allowance';
import { queueOwedMails } from '../mail/mail-kinds';
import { queueMails } from '../mail/queue-mail';
import { buyerOf, orders } from '../order-mails/topic';
import { jobOf, jobs } from '../workshop/job';
import { issueOwed } from './issue-owed';
import { isChargeable } from './progress';

export interface OrderEvent extends Pick<Envelope, 'type' | 'occurredAt'> {
  order: OrderSnapshot;
}

/** Keeps the higher of two revisions, and its row lock makes one order's events take turns. */
async function keepNewest(
  sql: Sql,
  { order, occurredAt }: OrderEvent,
  { policies }: Settings,
): Promise<OrderCopy> {
  const chargeableAt = isChargeable(order) ? occurredAt : null;
  const receivedAt = order.amountPaid > 0 ? occurredAt : null;
  await sql.query(
    `INSERT INTO order_copies AS known (id, revision, snapshot, policies, chargeable_at, received_at)
     VALUES ($1, $2, $3, $4, $5, $8)
     ON CONFLICT (id) DO UPDATE SET revision = greatest(known.revision, $2),
       snapshot = CASE WHEN known.revision < $2 THEN $3 ELSE known.snapshot END,
       received_at = CASE WHEN (known.snapshot ->> 'amountPaid')::bigint = $7 THEN least(known.received_at, $8)
         WHEN known.revision < $2 THEN coalesce($8, known.received_at) ELSE known.received_at END,
       chargeable_at = CASE sign($6 - (known.snapshot ->> 'paymentRevision')::int)
         WHEN 1 THEN $5 WHEN 0 THEN least(known.chargeable_at, $5) ELSE known.chargeable_at END`,
    [
      order.id,
      order.revision,
      order,
      policies,
      chargeableAt,
      order.paymentRevision,
      order.amountPaid,
      receivedAt,
    ],
  );
  return sql.findOneByOrFail(OrderCopies, { id: order.id });
}

/** What is owed follows from the order's state, so events may come in any order. */
export async function settleOrder(sql: Sql, event: OrderEvent, settings: Settings, now: Date): Promise<void> {
  const copy = await keepNewest(sql, event, settings);
  const [job, buyer] = [jobOf(copy.snapshot), buyerOf(copy.snapshot)];
  if (job) await queueOwedMails(sql, jobs, job, now);
  await queueOwedMails(sql, orders, copy.snapshot, now);
  if (event.type === orderEvents.reopened.type)
    await queueMails(sql, buyer, [{ kind: 'reopened', cause: event.order.holdId }], now);
  await reviewHeldMails(sql, buyer, now);
  await issueOwed(sql, copy, settings, now);
}

export function orderSubscriptions(settings: ReadSettings, now: () => Date): Subscription[] {
  const settle = async (sql: Sql, order: OrderSnapshot, { type, occurredAt }: Envelope): Promise<void> =>
    settleOrder(sql, { order, type, occurredAt }, await settings(), now());
  const ofOrders = Object.values(orderEvents).map((event) =>
    on(event, (sql, { order }, envelope) => settle(sql, order, envelope)),
  );
  // A job that has an order comes with that order's event too.
  const ofJobs = Object.values(jobEvents).map((event) =>
    on(event, async (sql, { job }, envelope) => {
      if (!job.hasOrder) await settle(sql, asFreeOrder(job), envelope);
    }),
  );
  return [
    { source: 'orders', topic: 'order', handlers: ofOrders },
    { source: 'orders', topic: 'job', handlers: ofJobs },
  ];
}
