import type { MigrationInterface, QueryRunner } from 'typeorm';

export class UnpaidValue1798594686478 implements MigrationInterface {
  name = 'UnpaidValue1798594686478';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `UPDATE settings SET document = jsonb_set(document, '{payments,maxUnpaidValue}', '20000')`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`UPDATE settings SET document = document #- '{payments,maxUnpaidValue}'`);
  }
}
