import { migration } from '@rigshop/service-kit/migration';

export const filings = migration(
  'Filings1798760000101',
  `CREATE TABLE filing_services (
     service text PRIMARY KEY,
     since timestamptz NOT NULL,
     restored_at timestamptz,
     listed_through timestamptz,
     list_held_until timestamptz
   );

   CREATE TABLE filings (
     id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
     position bigint GENERATED ALWAYS AS IDENTITY,
     document_id uuid NOT NULL REFERENCES documents,
     service text NOT NULL,
     counts boolean NOT NULL,
     is_current boolean NOT NULL DEFAULT true,
     state text NOT NULL DEFAULT 'waiting'
       CHECK (state IN ('waiting', 'unsure', 'sent', 'failed', 'rejected', 'accepted')),
     awaits text,
     parties jsonb,
     xml bytea,
     clear_at timestamptz,
     sent_at timestamptz,
     upload_index text,
     download_id text,
     zip bytea,
     errors text[] NOT NULL DEFAULT '{}',
     failures int NOT NULL DEFAULT 0,
     due_at timestamptz
   );
   CREATE UNIQUE INDEX ON filings (document_id, service) WHERE is_current;
   CREATE INDEX ON filings (document_id);
   CREATE INDEX ON filings (upload_index);
   CREATE INDEX ON filings (due_at, position) WHERE due_at IS NOT NULL;

   CREATE TABLE listed_invoices (
     service text NOT NULL,
     upload_index text NOT NULL,
     number text,
     issued_on text,
     total bigint,
     unread_since timestamptz,
     PRIMARY KEY (service, upload_index)
   );
   CREATE INDEX ON listed_invoices (number)`,
);
