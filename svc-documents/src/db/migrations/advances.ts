import { migration } from '@rigshop/service-kit/migration';

/** Money that came before advances were invoiced is in months that the accountant may have closed. */
export const advances = migration(
  'Advances1798790000201',
  `ALTER TABLE order_copies ADD received_at timestamptz, ADD skips_advances boolean NOT NULL DEFAULT false;
   UPDATE order_copies SET skips_advances = true
   WHERE chargeable_at IS NULL AND (snapshot ->> 'amountPaid')::bigint > 0`,
);
