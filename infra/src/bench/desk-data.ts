import type { Db } from '@rigshop/service-kit/operations';
import { dbOn, type Cluster } from '../launcher/cluster';
import { databaseUrl, withPostgres } from '../launcher/postgres';
import { shortName, type ServerName } from '../workspaces';
import { NAMESPACE } from './bench-shop';
import { MODEL_CUI, type Models } from './desk-models';

export const ORDERS = 100_000;
export const YEARS = 3;
/** The newest orders, which are still under way. */
const OPEN = 1000;
const CUSTOMERS = 60_000;
export const PRODUCTS = 2000;

const FAMILY_NAMES =
  '{popescu,ionescu,radu,stan,dumitru,stoica,gheorghe,matei,ciobanu,rusu,munteanu,marin,tudor}';
const GIVEN_NAMES = '{ana,andrei,maria,mihai,elena,ion,ioana,stefan,cristina,vlad,irina}';

interface Copies {
  models: Models;
  /** Numbers that real orders have. */
  taken: string[];
  years: number;
}

/** Each database works out the same copies: a number, a model, a time and a customer for each. */
function copiesOf({ models, taken, years }: Copies): string {
  const open = [models.unpaid, models.paid, models.withCourier, models.onBench];
  return `CREATE TEMPORARY TABLE copies AS
    SELECT n, number, model, at, given || ' ' || family AS name, given || '.' || family || customer || '@bench.example' AS address,
      '07' || lpad((customer * 1543)::text, 8, '0') AS phone, (7000000000000 + n * 104729::bigint)::text AS parcel, 'sn' || left(md5(n::text), 12) AS serial
    FROM generate_series(${ORDERS}, 1, -1) AS n, LATERAL (SELECT
      (10000000 + n * 7919::bigint % 89999999)::text AS number,
      n * 37 % ${CUSTOMERS} AS customer,
      now() - n * interval '${(years * 365 * 86_400) / ORDERS} seconds' AS at,
      CASE WHEN n <= ${OPEN} THEN ('{${open.join()}}'::text[])[n % ${open.length} + 1]
        WHEN n % 50 = 3 THEN '${models.onTerms}' WHEN n % 20 = 4 AND n <= ${2 * OPEN} THEN '${models.courierOwes}'
        WHEN n % 20 = 0 THEN '${models.cancelled}' WHEN n % 10 = 1 THEN '${models.collected}'
        WHEN n % 50 = 2 THEN '${models.returned}' ELSE '${models.delivered}' END AS model) AS drawn,
    LATERAL (SELECT ('${GIVEN_NAMES}'::text[])[customer % 11 + 1] AS given, ('${FAMILY_NAMES}'::text[])[customer % 13 + 1] AS family) AS named
    WHERE number <> ALL ('{${taken.join()}}')`;
}

/** A table, the column that names its order, and the columns in which a copy differs from its model, `m`. */
export type Copied = [table: string, key: string, differences: Record<string, string>, only?: string];

const CUSTOMER = "jsonb_build_object('fullName', initcap(name), 'email', address, 'phone', phone)";
/** Half of the orders on terms are one reseller's, and the rest those of 500 other companies. */
const customerKey = (
  model: string,
): string => `CASE WHEN ${model} NOT LIKE 'company:%' THEN 'email:' || address
  WHEN n % 100 = 3 THEN 'company:RO${MODEL_CUI}' ELSE 'company:RO' || n / 100 % 500 END`;
const RETURN_ID = "('00000000-0000-4000-8000-0000' || c.number)::uuid";
export const NEW_ID = { id: 'gen_random_uuid()' };

const TABLES: Partial<Record<ServerName, Copied[]>> = {
  'svc-orders': [
    ['checkouts', 'id', { idempotency_key: 'NULL', created_at: 'c.at' }],
    ['orders', 'id', { created_at: 'c.at', details: `m.details || ${CUSTOMER}` }],
    ['jobs', 'id', { created_at: 'c.at', customer: `m.customer || ${CUSTOMER}` }],
    ['order_lines', 'order_id', {}],
    ['shipments', 'order_id', { tracking_number: 'parcel' }],
    ['shipment_lines', 'order_id', {}],
    ['returns', 'order_id', { id: RETURN_ID }],
    ['return_lines', 'order_id', { return_id: RETURN_ID }],
    [
      'order_listings',
      'id',
      {
        created_at: 'c.at',
        search_text:
          "concat_ws(' ', '', c.number, translate(address, '.@', ''), phone, parcel, serial, name, '')",
        serial_keys: 'ARRAY[serial]',
        email: 'address',
        phone_keys: 'ARRAY[right(phone, 9)]',
      },
    ],
    ['order_history', 'order_id', { at: 'c.at' }],
    [
      'customer_orders',
      'id',
      {
        created_at: 'c.at',
        customer_key: customerKey('m.customer_key'),
        search_text: "concat_ws(' ', '', translate(address, '.@', ''), phone, name, '')",
      },
    ],
    [
      'order_debts',
      'id',
      {
        due_on: 'c.at::date',
        debtor: `CASE WHEN m.kind = 'courier' THEN m.debtor ELSE ${customerKey('m.debtor')} END`,
      },
    ],
  ],
  'svc-payments': [
    ['accounts', 'order_id', {}],
    [
      'ledger',
      'order_id',
      {
        ...NEW_ID,
        recorded_at: 'c.at',
        // A third are paid by card.
        method: "CASE WHEN n % 3 = 1 THEN 'netopia' ELSE m.method END",
        charge: "CASE WHEN n % 3 = 1 THEN jsonb_build_object('minor', m.amount, 'currency', 'RON') END",
      },
    ],
    [
      'sale_lines',
      'order_id',
      {
        day: "c.at AT TIME ZONE 'Europe/Bucharest'",
        item: `CASE WHEN item > 0 THEN 1 + (n * 31 + item * 997) % ${PRODUCTS} ELSE item END`,
      },
    ],
  ],
  'svc-documents': [
    ['order_copies', 'id', {}],
    [
      'documents',
      'about_id',
      {
        ...NEW_ID,
        series: "'BENCH'",
        number: "n * 2 + (kind = 'storno')::int",
        issued_at: 'c.at',
        pdf: 'NULL',
        due_at: 'NULL',
        filed_at: `CASE WHEN n > ${OPEN} THEN c.at END`,
      },
      'm.number IS NOT NULL',
    ],
    [
      'mails',
      'about_id',
      { ...NEW_ID, created_at: 'c.at', state: "'sent'", due_at: 'NULL', document_id: 'NULL' },
      "kind IN ('placed', 'invoice', 'shipped')",
    ],
  ],
  gateway: [
    [
      'audit_log',
      'subject',
      { ...NEW_ID, occurred_at: 'c.at' },
      "action IN ('payment.record', 'order.shipped')",
    ],
  ],
};

/** Rows that belong to no order. */
const OTHER_ROWS: Partial<Record<ServerName, string>> = {
  'svc-orders': `
    INSERT INTO contact_messages (id, name, email, subject, message, language, done, replies, search_text, idempotency_key, request_hash, received_at)
    SELECT gen_random_uuid(), initcap(c.name), address, subject, message, language, n > ${OPEN}, replies, c.name || ' ' || search_text, number, '', at
    FROM contact_messages, copies AS c WHERE n % 20 = 0`,
  'svc-payments': `
    INSERT INTO sale_items SELECT item, jsonb_build_object('ro', 'Produsul ' || item, 'en', 'Product ' || item), now()
    FROM generate_series(1, ${PRODUCTS}) AS item ON CONFLICT DO NOTHING;
    INSERT INTO bank_credits (statement_id, amount, state, search_text, day, payer, details, reference, numbers)
    SELECT gen_random_uuid(), 520899, 'settled', name || ' incasare op comanda ' || number, at::date, upper(name), 'Incasare OP comanda ' || number, n, ARRAY[number]
    FROM copies WHERE n > ${OPEN} AND n % 3 = 0`,
};

export async function copyRows(db: Db, [table, key, differences, only = 'true']: Copied): Promise<void> {
  const rows = await db.query<{ name: string }>(
    `SELECT column_name AS name FROM information_schema.columns
     WHERE table_name = $1 AND is_generated = 'NEVER' AND is_identity = 'NO'`,
    [table],
  );
  const values = rows.map(({ name }) => (name === key ? 'c.number' : (differences[name] ?? `m.${name}`)));
  await db.query(
    `WITH models AS MATERIALIZED (SELECT * FROM ${table} AS m WHERE ${only})
     INSERT INTO ${table} (${rows.map(({ name }) => name).join()})
     SELECT ${values.join()} FROM copies AS c JOIN models AS m ON m.${key} = c.model`,
  );
}

/** `fill` finds the orders to make in the table `copies`. */
export function fillDatabase(
  cluster: Cluster,
  server: ServerName,
  copies: Copies,
  fill: (db: Db) => Promise<unknown>,
): Promise<void> {
  return withPostgres(databaseUrl(cluster.url, `${NAMESPACE}_${shortName(server)}`), async (client) => {
    // Foreign keys go unchecked, since only the tables that the lists read are filled.
    await client.query(
      "SET session_replication_role = replica; SET synchronous_commit = off; SET work_mem = '64MB'",
    );
    await client.query(`${copiesOf(copies)}; ANALYZE copies`);
    await fill(dbOn(client));
    await client.query('VACUUM ANALYZE');
  });
}

/** Fills the databases directly, because placing this many orders one by one would take half an hour. */
export async function multiply(cluster: Cluster, models: Models): Promise<void> {
  const taken = (await cluster.query<{ id: string }>('orders', 'SELECT id FROM checkouts')).map(
    ({ id }) => id,
  );
  const filling = Object.entries(TABLES).map(([server, tables]) =>
    fillDatabase(cluster, server as ServerName, { models, taken, years: YEARS }, async (db) => {
      for (const table of tables) await copyRows(db, table);
      await db.query(OTHER_ROWS[server as ServerName] ?? '');
    }),
  );
  await Promise.all(filling);
  await withPostgres(cluster.url, (client) => client.query('CHECKPOINT'));
}
