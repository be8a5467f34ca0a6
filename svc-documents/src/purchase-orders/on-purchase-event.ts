import { purchaseEvents, type PurchaseSnapshot, type Settings } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { Mails } from '../db/schema';
import { queueOwedMails } from '../mail/mail-kinds';
import { queueMails } from '../mail/queue-mail';
import { keepVersion } from '../pdf/keep-version';
import { purchaseContent } from './content';
import { aboutPurchaseOrder, PurchaseOrderCopies } from './copies';
import { purchaseOrders } from './mails';

/** Its row lock makes one order's events take turns. */
async function keepIfNewest(sql: Sql, order: PurchaseSnapshot): Promise<boolean> {
  const kept = await rows(
    sql,
    `INSERT INTO purchase_order_copies AS known (id, revision, snapshot) VALUES ($1, $2, $3)
     ON CONFLICT (id) DO UPDATE SET revision = $2, snapshot = $3 WHERE known.revision < $2 RETURNING id`,
    [order.id, order.revision, order],
  );
  return kept.length > 0;
}

/** What is owed follows from the newest state, so events may come in any order. */
async function settle(sql: Sql, order: PurchaseSnapshot, settings: Settings, now: Date): Promise<void> {
  if (!(await keepIfNewest(sql, order))) return;
  const about = aboutPurchaseOrder(order.id);
  const { id: documentId } = await keepVersion(sql, about, purchaseContent(order, settings), now);
  await sql.update(PurchaseOrderCopies, { id: order.id }, { documentId });
  // Sending it again, or ending it, is how the owner deals with a refusal.
  await sql.update(Mails, { ...about, state: 'refused' }, { dismissed: true });
  if (order.state === 'open' && order.timesSent > 0) {
    const mail = { kind: 'purchase_order', cause: String(order.timesSent), documentId } as const;
    await queueMails(sql, purchaseOrders.recipient(order), [mail], now);
  }
  await queueOwedMails(sql, purchaseOrders, order, now);
}

export function purchaseSubscription(settings: ReadSettings, now: () => Date): Subscription {
  const handler = on(purchaseEvents.changed, async (sql, order) =>
    settle(sql, order, await settings(), now()),
  );
  return { source: 'catalog', topic: 'purchase', handlers: [handler] };
}
