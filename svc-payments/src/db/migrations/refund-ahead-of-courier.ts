import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A buyer who paid the courier is refunded by the deadline, which can come before the courier's payout. */
export class RefundAheadOfCourier1798594757501 implements MigrationInterface {
  name = 'RefundAheadOfCourier1798594757501';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE ledger DROP CONSTRAINT ledger_check,
        ADD CONSTRAINT ledger_totals_check CHECK (total_received >= 0 AND total_refunded >= 0)`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Refunds may by now exceed receipts'));
  }
}
