import { migration } from '@rigshop/service-kit/migration';

/** The order's column is renamed rather than copied, so that no stored PDF is written again. */
export const aboutAnything = migration(
  'AboutAnything1798606000000',
  `ALTER TABLE documents RENAME order_id TO about_id;
   ALTER TABLE documents
     ADD about text NOT NULL DEFAULT 'order',
     DROP CONSTRAINT documents_order_id_fkey,
     DROP CONSTRAINT documents_order_id_kind_cause_key,
     DROP CONSTRAINT documents_kind_check;
   UPDATE documents SET about = 'job' WHERE kind = 'intake_sheet';
   ALTER TABLE documents ALTER about DROP DEFAULT, ADD UNIQUE (about_id, about, kind, cause);

   ALTER TABLE mails RENAME order_id TO about_id;
   ALTER TABLE mails
     ADD about text NOT NULL DEFAULT 'order',
     DROP CONSTRAINT mails_order_id_fkey,
     DROP CONSTRAINT mails_order_id_kind_cause_copy_key,
     DROP CONSTRAINT mails_check;
   UPDATE mails SET about = 'job' WHERE kind ~ '^(job_|booking_|shop_booking|(booked|claim_opened|shop_quote_answered)$)';
   -- These had no key until now, so one that was queued twice becomes a repeat.
   UPDATE mails SET copy = earlier, about_id = coalesce(message ->> 'id', message ->> 'linkId'),
       about = CASE kind WHEN 'staff_link' THEN 'password_link' ELSE 'contact_message' END
     FROM (SELECT id, row_number() OVER (PARTITION BY kind, cause ORDER BY position) - 1 AS earlier
           FROM mails WHERE message IS NOT NULL) AS counted
     WHERE mails.id = counted.id;
   ALTER TABLE mails ALTER about DROP DEFAULT, ALTER about_id SET NOT NULL, ADD UNIQUE (about_id, about, kind, cause, copy)`,
);
