import { migration } from '@rigshop/service-kit/migration';

/** A buyer who paid the courier is refunded by the deadline, which can come before the courier's payout. */
export const refundAheadOfCourier = migration(
  'RefundAheadOfCourier1798594757501',
  `ALTER TABLE ledger DROP CONSTRAINT ledger_check,
     ADD CONSTRAINT ledger_totals_check CHECK (total_received >= 0 AND total_refunded >= 0)`,
);
