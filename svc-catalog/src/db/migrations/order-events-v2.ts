import { ORDER_EVENTS_V2 } from '@rigshop/service-kit/order-events-v2';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OrderEventsTwo1798606000000 implements MigrationInterface {
  name = 'OrderEventsTwo1798606000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(ORDER_EVENTS_V2);
    await runner.query(
      `UPDATE holds SET lines = pg_temp.each_with(lines, '{"sku": null}') WHERE lines <> '[]'`,
    );
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first version of an order event is no longer read'));
  }
}
