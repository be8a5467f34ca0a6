import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OnePasswordLink1798594290737 implements MigrationInterface {
  name = 'OnePasswordLink1798594290737';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM password_links WHERE id NOT IN (
        SELECT DISTINCT ON (staff_id) id FROM password_links ORDER BY staff_id, expires_at DESC);
      ALTER TABLE password_links ADD UNIQUE (staff_id), ADD made_by uuid;
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The links that were ended cannot be brought back'));
  }
}
