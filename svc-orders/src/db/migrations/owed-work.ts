import { migration } from '@rigshop/service-kit/migration';

export const owedWork = migration(
  'OwedWork1798595100000',
  `CREATE VIEW owed_work (kind, since) AS
     SELECT 'events', created_at FROM outbox WHERE published_to IS NULL
     UNION ALL SELECT 'orders', due_at FROM orders WHERE due_at IS NOT NULL AND NOT EXISTS (SELECT FROM pause)
     UNION ALL SELECT 'orders', due_at FROM checkouts WHERE due_at IS NOT NULL`,
);
