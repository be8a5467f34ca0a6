import { migration } from '@rigshop/service-kit/migration';

export const ownPrices = migration(
  'OwnPrices1798790000100',
  `ALTER TABLE order_lines ADD list_price bigint, ADD is_work boolean CHECK (is_work),
     DROP CONSTRAINT order_lines_type_check, ADD CHECK (type IN ('product', 'service', 'free'))`,
);
