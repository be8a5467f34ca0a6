import { migration } from '@rigshop/service-kit/migration';

export const limitMailsAndProformas = migration(
  'LimitMailsAndProformas1798594455088',
  `ALTER TABLE mails
     ADD unanswered int NOT NULL DEFAULT 0,
     ADD admitted_at timestamptz,
     ADD allowance text,
     ADD held_until timestamptz;
   CREATE INDEX ON mails (allowance, admitted_at) WHERE allowance IS NOT NULL;
   CREATE INDEX ON mails (held_until) WHERE held_until IS NOT NULL;
   CREATE INDEX ON mails (document_id) WHERE document_id IS NOT NULL;

   ALTER TABLE documents ADD keep_until timestamptz;
   UPDATE documents SET keep_until = issued_at WHERE kind IN ('proforma', 'packing_slip');
   CREATE INDEX ON documents (keep_until) WHERE keep_until IS NOT NULL`,
);
