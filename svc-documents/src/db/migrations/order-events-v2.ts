import { migration } from '@rigshop/service-kit/migration';
import { ORDER_EVENTS_V2 } from '@rigshop/service-kit/order-events-v2';

export const orderEventsTwo = migration(
  'OrderEventsTwo1798606100000',
  ORDER_EVENTS_V2,
  // The `||` unpacks a stored snapshot once, where each serial would otherwise do it again.
  "UPDATE order_copies SET snapshot = pg_temp.order_v2(snapshot || '{}')",
);
