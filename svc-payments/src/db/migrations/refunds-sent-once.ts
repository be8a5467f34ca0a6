import { migration } from '@rigshop/service-kit/migration';

export const refundsSentOnce = migration(
  'RefundsSentOnce1798780000000',
  'ALTER TABLE refunds ADD sent_at timestamptz',
);
