import { migration } from '@rigshop/service-kit/migration';

export const exchanges = migration('Exchanges1798790000100', 'ALTER TABLE refunds ADD to_order text');
