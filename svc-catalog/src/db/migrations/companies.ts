import { migration } from '@rigshop/service-kit/migration';

export const companies = migration(
  'Companies1798760000200',
  `CREATE TABLE companies (cui text PRIMARY KEY, company jsonb, checked_at timestamptz NOT NULL);
   CREATE INDEX companies_by_age ON companies (checked_at);

   CREATE TABLE company_requests (
     cui text PRIMARY KEY,
     for_order boolean NOT NULL,
     asked_at timestamptz NOT NULL DEFAULT now(),
     due_at timestamptz NOT NULL DEFAULT now());

   CREATE TABLE company_pace (id boolean PRIMARY KEY DEFAULT true CHECK (id), next_call_at timestamptz NOT NULL);
   INSERT INTO company_pace (next_call_at) VALUES (now());

   CREATE OR REPLACE VIEW owed_work (kind, since) AS
     SELECT 'events', created_at FROM outbox WHERE published_to IS NULL
     UNION ALL SELECT 'companies', asked_at FROM company_requests WHERE for_order`,
);
