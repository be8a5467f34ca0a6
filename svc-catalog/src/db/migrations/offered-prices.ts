import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Nothing tells which earlier prices were drafts. All count as offered, which can only understate a reduction. */
export class OfferedPrices1798595900000 implements MigrationInterface {
  name = 'OfferedPrices1798595900000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE prices ADD offered_until timestamptz;
      UPDATE prices SET offered_until = coalesce(ended.at, now())
      FROM (SELECT id, lead(since) OVER (PARTITION BY product_id ORDER BY id) AS at FROM prices) AS ended
      WHERE ended.id = prices.id;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE prices DROP offered_until');
  }
}
