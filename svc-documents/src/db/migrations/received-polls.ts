import { migration } from '@rigshop/service-kit/migration';

export const receivedPolls = migration(
  'ReceivedPolls1798760000520',
  `CREATE TABLE received_polls (
     environment text NOT NULL,
     cui text NOT NULL,
     due_at timestamptz NOT NULL,
     started_at timestamptz NOT NULL,
     is_running boolean NOT NULL,
     is_failing boolean NOT NULL DEFAULT false,
     listed_at timestamptz,
     gap_from timestamptz,
     gap_to timestamptz,
     PRIMARY KEY (environment, cui)
   );
   ALTER TABLE received_documents ADD CHECK ((zip IS NOT NULL) = (state IN ('read', 'unreadable')));
   CREATE INDEX ON received_documents (upload_index);
   CREATE INDEX ON received_documents (cui) WHERE seen_at IS NULL`,
);
