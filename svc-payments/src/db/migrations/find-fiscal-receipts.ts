import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FindFiscalReceipts1798607700000 implements MigrationInterface {
  name = 'FindFiscalReceipts1798607700000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE INDEX ledger_receipt_number ON ledger (substring(fiscal_receipt FROM '0*(\\d+)\\D*$')) WHERE fiscal_receipt <> ''`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX ledger_receipt_number');
  }
}
