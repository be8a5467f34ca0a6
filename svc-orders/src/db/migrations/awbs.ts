import { migration } from '@rigshop/service-kit/migration';

export const awbs = migration(
  'Awbs1798750000001',
  `ALTER TABLE orders ADD unsent jsonb NOT NULL DEFAULT '[]', ADD destination_problem text;
   ALTER TABLE returns ADD not_back jsonb NOT NULL DEFAULT '[]';

   CREATE TABLE awbs (
     order_id text REFERENCES orders,
     position int,
     id uuid NOT NULL UNIQUE,
     purpose text NOT NULL,
     courier text NOT NULL,
     state text NOT NULL,
     number text,
     created_at timestamptz NOT NULL,
     request text NOT NULL,
     lines jsonb NOT NULL,
     box jsonb NOT NULL,
     address jsonb,
     shipment int,
     ramburs bigint NOT NULL,
     cost bigint,
     locker_code text,
     is_unsure boolean NOT NULL,
     is_outdated boolean NOT NULL,
     stage text NOT NULL,
     scans jsonb NOT NULL,
     silent_days int NOT NULL,
     is_watched boolean NOT NULL,
     PRIMARY KEY (order_id, position)
   );
   CREATE INDEX ON awbs (courier, stage) WHERE is_watched;
   CREATE INDEX ON awbs (created_at) WHERE state IN ('making', 'cancelling');

   -- What changes without being a revision of the order.
   CREATE TABLE awb_checks (
     awb_id uuid PRIMARY KEY REFERENCES awbs (id) ON DELETE CASCADE,
     asked_at timestamptz,
     printed_at timestamptz
   );

   CREATE TABLE courier_pickups (
     courier text,
     day text,
     from_time text NOT NULL,
     to_time text NOT NULL,
     asked_at timestamptz NOT NULL,
     number text,
     PRIMARY KEY (courier, day)
   )`,
);
