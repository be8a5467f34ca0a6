import { migration } from '@rigshop/service-kit/migration';

export const findFiscalReceipts = migration(
  'FindFiscalReceipts1798607700000',
  `CREATE INDEX ledger_receipt_number ON ledger (substring(fiscal_receipt FROM '0*(\\d+)\\D*$')) WHERE fiscal_receipt <> ''`,
);
