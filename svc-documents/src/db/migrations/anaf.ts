import { migration } from '@rigshop/service-kit/migration';

export const anaf = migration(
  'Anaf1798760000100',
  `CREATE TABLE anaf_grants (
     application text PRIMARY KEY,
     sealed text NOT NULL,
     ends_at timestamptz NOT NULL
   );

   CREATE TABLE anaf_turns (only_row boolean PRIMARY KEY DEFAULT true, last_call_at timestamptz NOT NULL);

   CREATE TABLE anaf_authorisations (
     staff_id text PRIMARY KEY,
     attempt text NOT NULL,
     state text NOT NULL,
     started_at timestamptz NOT NULL
   );

   CREATE TABLE anaf_calls (
     day text NOT NULL,
     kind text NOT NULL,
     subject text NOT NULL,
     count int NOT NULL DEFAULT 1,
     PRIMARY KEY (day, kind, subject)
   )`,
);
