import { migration } from '@rigshop/service-kit/migration';

export const lineTaxes = migration(
  'LineTaxes1798760000301',
  `ALTER TABLE order_lines ADD green_stamp bigint, ADD reverse_charge boolean CHECK (reverse_charge),
     ADD listed_goods text CHECK (listed_goods IN ('device', 'processor'))`,
  'ALTER TABLE orders ADD priced_on date, ADD buyer_vat jsonb',
  "CREATE INDEX ON orders ((details #>> '{company,cui}')) WHERE buyer_vat IS NOT NULL",
);
