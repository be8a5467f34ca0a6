import { migration } from '@rigshop/service-kit/migration';

export const owedWork = migration(
  'OwedWork1798595100000',
  `CREATE VIEW owed_work (kind, since) AS
     SELECT 'events', created_at FROM outbox WHERE published_to IS NULL`,
);
