import { migration } from '@rigshop/service-kit/migration';

export const refundReasons = migration(
  'RefundReasons1798790000200',
  "ALTER TABLE refunds ADD reason text NOT NULL DEFAULT ''",
);
