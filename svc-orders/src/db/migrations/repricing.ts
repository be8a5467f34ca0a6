import { migration } from '@rigshop/service-kit/migration';

export const repricing = migration('Repricing1798760000302', 'ALTER TABLE orders ADD repricing jsonb');
