import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CheckoutTurns1798594686478 implements MigrationInterface {
  name = 'CheckoutTurns1798594686478';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE checkouts ADD turn text;
      CREATE UNIQUE INDEX one_placing_in_turn ON checkouts (turn) WHERE stage = 'placing' AND turn IS NOT NULL;
      DROP INDEX orders_client_idx;
      CREATE INDEX orders_by_site ON orders (split_part(client, '.', 1)) WHERE client IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE checkouts DROP turn;
      DROP INDEX orders_by_site;
      CREATE INDEX orders_client_idx ON orders (client) WHERE client IS NOT NULL;
    `);
  }
}
