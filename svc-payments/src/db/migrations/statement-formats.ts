import { migration } from '@rigshop/service-kit/migration';

export const statementFormats = migration(
  'StatementFormats1798760000510',
  `ALTER TABLE statements
     ADD format text NOT NULL DEFAULT 'sheet', ADD balances text, ADD reversals jsonb NOT NULL DEFAULT '[]';
   ALTER TABLE bank_credits ADD account text NOT NULL DEFAULT '', ADD batch bigint, ADD warning text`,
);
