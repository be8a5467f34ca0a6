import { orderEvents, type OrderSnapshot } from '@rigshop/contracts/orders';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { issueInvoice, whyNoInvoice } from './invoices/issue-invoice';
import { owedMails } from './mail/owed-mails';

/** Keeps the higher of two revisions, and its row lock makes one order's events take turns. */
async function keepNewest(sql: Sql, order: OrderSnapshot): Promise<OrderSnapshot> {
  const [copy] = await rows<{ snapshot: OrderSnapshot }>(
    sql,
    `INSERT INTO order_copies AS known (id, revision, snapshot) VALUES ($1, $2, $3)
     ON CONFLICT (id) DO UPDATE SET revision = greatest(known.revision, $2),
       snapshot = CASE WHEN known.revision < $2 THEN $3 ELSE known.snapshot END
     RETURNING snapshot`,
    [order.id, order.revision, order],
  );
  return copy?.snapshot ?? order;
}

/** What is owed follows from the order's state, not from which event came, so events may come in any order. */
export async function settleOrder(
  sql: Sql,
  heard: OrderSnapshot,
  settings: ReadSettings,
  now: Date,
): Promise<void> {
  const order = await keepNewest(sql, heard);
  await sql.query(
    'INSERT INTO mails (order_id, kind, due_at) SELECT $1, unnest($2::text[]), $3 ON CONFLICT DO NOTHING',
    [order.id, owedMails(order), now],
  );
  if (whyNoInvoice(order) === null) await issueInvoice(sql, order, await settings(), now);
}

export function orderSubscription(settings: ReadSettings, now: () => Date): Subscription {
  return {
    source: 'orders',
    topic: 'order',
    handlers: Object.values(orderEvents).map((event) =>
      on(event, (sql, { order }) => settleOrder(sql, order, settings, now())),
    ),
  };
}
