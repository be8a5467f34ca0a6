import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Webhooks1798594787796 implements MigrationInterface {
  name = 'Webhooks1798594787796';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'CREATE TABLE webhooks (provider text PRIMARY KEY, made_for text NOT NULL, sealed_secret text NOT NULL)',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhooks');
  }
}
