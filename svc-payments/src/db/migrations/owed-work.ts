import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OwedWork1798595100000 implements MigrationInterface {
  name = 'OwedWork1798595100000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE VIEW owed_work (kind, since) AS
        SELECT 'events', created_at FROM outbox WHERE published_to IS NULL
        UNION ALL SELECT 'refunds', since FROM refunds WHERE due_at IS NOT NULL AND state = 'pending' AND provider_id IS NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW owed_work');
  }
}
