import { migration } from '@rigshop/service-kit/migration';

export const editedHolds = migration(
  'EditedHolds1798790000101',
  'ALTER TABLE holds ADD edited_in int NOT NULL DEFAULT 0',
);
