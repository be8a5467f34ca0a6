import { migration } from '@rigshop/service-kit/migration';
import { ORDER_EVENTS_V2 } from '@rigshop/service-kit/order-events-v2';

export const orderEventsTwo = migration('OrderEventsTwo1798606000000', ORDER_EVENTS_V2);
