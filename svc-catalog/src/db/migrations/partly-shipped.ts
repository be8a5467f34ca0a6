import { migration } from '@rigshop/service-kit/migration';

export const partlyShipped = migration(
  'PartlyShipped1798750000001',
  "ALTER TABLE holds ADD waiting int[] NOT NULL DEFAULT '{}', ADD revision int NOT NULL DEFAULT 0",
);
