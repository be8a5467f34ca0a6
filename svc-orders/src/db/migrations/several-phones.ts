import { nationalNumber, phoneKeys, phonesIn } from '@rigshop/romania/phones';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { migration } from '@rigshop/service-kit/migration';

/** Only a field with more than one Romanian number's digits can have been misread. */
async function readPhonesAgain(sql: Sql): Promise<void> {
  const long = await rows<{ id: string; phone: string }>(
    sql,
    `SELECT id, details ->> 'phone' AS phone FROM orders
     WHERE regexp_replace(details ->> 'phone', '\\D', '', 'g') !~ '^(0|40|0040)?\\d{0,9}$'`,
  );
  for (const { id, phone } of long) {
    const codes = phonesIn(phone).map((each) => `${nationalNumber(each)} `);
    await sql.query(
      'UPDATE order_listings SET phone_keys = $2, search_text = search_text || $3 WHERE id = $1',
      [id, phoneKeys(phone), codes.join('')],
    );
  }
}

export const severalPhones = migration(
  'SeveralPhones1798595238367',
  `DROP INDEX order_listings_phone_key_idx;
   ALTER TABLE order_listings RENAME phone_key TO phone_keys;
   ALTER TABLE order_listings
     ALTER phone_keys TYPE text[] USING array_remove(ARRAY[phone_keys], NULL), ALTER phone_keys SET NOT NULL`,
  readPhonesAgain,
  'CREATE INDEX ON order_listings USING gin (phone_keys) WITH (gin_pending_list_limit = 256)',
);
