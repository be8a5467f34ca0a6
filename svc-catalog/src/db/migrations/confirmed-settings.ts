import { migration } from '@rigshop/service-kit/migration';

/** A setting that was ever anything but the demo's value has been typed by the owner. */
export const confirmedSettings = migration(
  'ConfirmedSettings1798594582899',
  `ALTER TABLE catalogue ADD confirmed_settings text[] NOT NULL DEFAULT '{}';
   UPDATE catalogue SET confirmed_settings = ARRAY(
     SELECT 'company.' || key
     FROM jsonb_each('{"city": "Sector 1", "county": "București", "shareCapital": 200}') AS demo
     WHERE EXISTS (SELECT FROM settings WHERE document -> 'company' -> key <> demo.value))`,
);
