import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OwedWork1798595100000 implements MigrationInterface {
  name = 'OwedWork1798595100000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE VIEW owed_work (kind, since) AS
        SELECT 'events', created_at FROM outbox WHERE published_to IS NULL
        UNION ALL SELECT 'orders', due_at FROM orders WHERE due_at IS NOT NULL AND NOT EXISTS (SELECT FROM pause)
        UNION ALL SELECT 'orders', due_at FROM checkouts WHERE due_at IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW owed_work');
  }
}
