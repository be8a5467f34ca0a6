import { migration } from '@rigshop/service-kit/migration';

export const awaitedGoods = migration(
  'AwaitedGoods1798770000300',
  "ALTER TABLE orders ADD awaited jsonb NOT NULL DEFAULT '[]', ADD missed_day date",
);
