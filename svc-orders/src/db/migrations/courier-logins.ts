import { migration } from '@rigshop/service-kit/migration';

export const courierLogins = migration(
  'CourierLogins1798720000001',
  `CREATE TABLE courier_logins (
     courier text PRIMARY KEY,
     sealed text,
     tried_at timestamptz[] NOT NULL DEFAULT '{}')`,
);
