import { migration } from '@rigshop/service-kit/migration';

export const clerkDiscount = migration(
  'ClerkDiscount1798790000100',
  `UPDATE settings SET document = jsonb_set(document, '{payments,clerkDiscountPercent}', '5')`,
);
