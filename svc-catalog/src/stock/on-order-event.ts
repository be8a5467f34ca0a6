import { checkoutEvents, orderEvents } from '@rigshop/contracts/orders';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { consumeHold, releaseHold, restock } from './holds';

export const orderSubscriptions: Subscription[] = [
  {
    source: 'orders',
    topic: 'order',
    handlers: [
      ...[orderEvents.updated, orderEvents.paid].map((event) =>
        on(event, (sql, { order }) => restock(sql, order.holdId, order.restocked)),
      ),
      on(orderEvents.cancelled, (sql, { order }) => releaseHold(sql, order.holdId)),
      on(orderEvents.shipped, (sql, { order }) => consumeHold(sql, order.holdId)),
      on(orderEvents.picked_up, (sql, { order }) => consumeHold(sql, order.holdId)),
    ],
  },
  {
    source: 'orders',
    topic: 'checkout',
    handlers: [on(checkoutEvents.abandoned, (sql, { holdId }) => releaseHold(sql, holdId))],
  },
];
