import { contactEvents } from '@rigshop/contracts/orders';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { Mails } from '../db/schema';

export function contactSubscription(now: () => Date): Subscription {
  const handlers = [
    on(contactEvents.received, async (sql, message) => {
      await sql.insert(Mails, { kind: 'shop_contact_message', cause: message.id, message, dueAt: now() });
    }),
    on(contactEvents.replied, async (sql, message) => {
      await sql.insert(Mails, { kind: 'contact_reply', cause: message.replyId, message, dueAt: now() });
    }),
  ];
  return { source: 'orders', topic: 'contact', handlers };
}
