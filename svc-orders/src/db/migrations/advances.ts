import { migration } from '@rigshop/service-kit/migration';

export const advances = migration('Advances1798790000202', 'ALTER TABLE orders ADD advance jsonb');
