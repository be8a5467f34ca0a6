import { ORDER_EVENTS_V2 } from '@rigshop/service-kit/order-events-v2';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OrderEventsTwo1798606100000 implements MigrationInterface {
  name = 'OrderEventsTwo1798606100000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(ORDER_EVENTS_V2);
    // The `||` unpacks a stored snapshot once, where each serial would otherwise do it again.
    await runner.query("UPDATE order_copies SET snapshot = pg_temp.order_v2(snapshot || '{}')");
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first version of an order event is no longer read'));
  }
}
