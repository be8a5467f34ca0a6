import { migration } from '@rigshop/service-kit/migration';

export const providerPayouts = migration(
  'ProviderPayouts1798790000501',
  `CREATE TABLE provider_payouts (provider text PRIMARY KEY, paid_through date NOT NULL);
   CREATE INDEX ON ledger (method, day) INCLUDE (amount) WHERE charge IS NOT NULL;
   CREATE INDEX ON costs (recorded_by, recorded_at) INCLUDE (amount) WHERE kind = 'provider_fee'`,
);
