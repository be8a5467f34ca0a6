import { migration } from '@rigshop/service-kit/migration';

export const productTaxes = migration(
  'ProductTaxes1798760000300',
  'ALTER TABLE products ADD green_stamp double precision CHECK (green_stamp >= 0), ADD reverse_charge boolean',
);
