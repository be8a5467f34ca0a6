import { migration } from '@rigshop/service-kit/migration';

export const ownServices = migration(
  'OwnServices1798780000100',
  'ALTER TABLE services ADD published boolean NOT NULL DEFAULT true, ADD position int NOT NULL DEFAULT 0',
  'UPDATE services SET position = id',
);
