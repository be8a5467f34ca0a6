import { migration } from '@rigshop/service-kit/migration';

export const receivedDocuments = migration(
  'ReceivedDocuments1798760000500',
  `CREATE TABLE received_documents (
     id uuid PRIMARY KEY,
     kind text NOT NULL,
     environment text NOT NULL,
     cui text NOT NULL,
     anaf_id text NOT NULL,
     upload_index text NOT NULL,
     sender_cui text,
     is_trial boolean NOT NULL,
     received_at timestamptz NOT NULL,
     day text NOT NULL,
     state text NOT NULL,
     fault text,
     attempts int NOT NULL,
     due_at timestamptz,
     zip bytea,
     invoice jsonb,
     message jsonb,
     search text NOT NULL,
     seen_at timestamptz,
     UNIQUE (environment, cui, anaf_id)
   );
   CREATE INDEX ON received_documents (kind, day);
   CREATE INDEX ON received_documents (due_at) WHERE due_at IS NOT NULL`,
);
