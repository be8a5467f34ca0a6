import { migration } from '@rigshop/service-kit/migration';

export const webhooks = migration(
  'Webhooks1798594787796',
  'CREATE TABLE webhooks (provider text PRIMARY KEY, made_for text NOT NULL, sealed_secret text NOT NULL)',
);
