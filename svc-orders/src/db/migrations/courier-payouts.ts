import { migration } from '@rigshop/service-kit/migration';

export const courierPayouts = migration(
  'CourierPayouts1798720000002',
  `CREATE TABLE payout_checks (
     courier text PRIMARY KEY,
     due_at timestamptz NOT NULL,
     read_through text);

   CREATE TABLE paid_parcels (
     courier text,
     day text,
     number text,
     amount bigint,
     PRIMARY KEY (courier, day, number, amount))`,
);
