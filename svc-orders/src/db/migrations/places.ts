import { migration } from '@rigshop/service-kit/migration';

export const places = migration(
  'Places1798740000001',
  `CREATE TABLE place_lists (
     courier text PRIMARY KEY,
     due_at timestamptz NOT NULL,
     refreshed_at timestamptz
   )`,
  `CREATE TABLE lockers (
     id text PRIMARY KEY,
     courier text NOT NULL,
     name text NOT NULL,
     address jsonb NOT NULL,
     postcode text,
     takes_ramburs boolean NOT NULL,
     town_text text NOT NULL,
     search_text text NOT NULL
   )`,
  'CREATE INDEX lockers_by_courier ON lockers (courier, takes_ramburs)',
  `CREATE TABLE towns (
     courier text NOT NULL,
     id text NOT NULL,
     county_code text NOT NULL,
     name text NOT NULL,
     postcode text,
     key text NOT NULL,
     PRIMARY KEY (courier, id)
   )`,
  'CREATE INDEX towns_by_key ON towns (key text_pattern_ops)',
);
