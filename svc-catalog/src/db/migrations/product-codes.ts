import { migration } from '@rigshop/service-kit/migration';

export const productCodes = migration(
  'ProductCodes1798770000100',
  `ALTER TABLE products ADD brand text, ADD maker_code text, ADD needs_serial boolean, ADD keep_in_stock boolean`,
);
