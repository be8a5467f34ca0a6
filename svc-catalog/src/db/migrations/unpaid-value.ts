import { migration } from '@rigshop/service-kit/migration';

export const unpaidValue = migration(
  'UnpaidValue1798594686478',
  `UPDATE settings SET document = jsonb_set(document, '{payments,maxUnpaidValue}', '20000')`,
);
