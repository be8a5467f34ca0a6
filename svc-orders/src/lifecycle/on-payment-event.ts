import { accountSnapshot, paymentEvents, type AccountSnapshot } from '@rigshop/contracts/payments';
import type { Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { hearAccount } from '../till/hand-over';
import { changeOrder } from './change-order';
import { expire } from './remind-and-expire';

export function paymentSubscription(now: () => Date): Subscription {
  async function apply(sql: Sql, event: AccountSnapshot): Promise<void> {
    const { orderId, ...account } = accountSnapshot.parse(event);
    await hearAccount(sql, orderId, account, now());
  }

  const { lapsed, ...others } = paymentEvents;
  const handlers = [
    ...Object.values(others).map((event) => on(event, apply)),
    on(lapsed, async (sql, event) => {
      await apply(sql, event);
      await changeOrder(sql, event.orderId, expire(event.orderRevision), null);
    }),
  ];
  return { source: 'payments', topic: 'payment', handlers };
}
