import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The columns that rate-limiter-flexible reads. */
export class ThrottlePoints1798607400000 implements MigrationInterface {
  name = 'ThrottlePoints1798607400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE throttles RENAME attempts TO points;
      ALTER TABLE throttles RENAME expires_at TO expire;
      ALTER TABLE throttles ALTER expire TYPE bigint USING extract(epoch FROM expire) * 1000;
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Restore a backup instead'));
  }
}
