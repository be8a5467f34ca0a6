import { SetupError } from '@rigshop/service-kit/config';
import { countRows, type Db, type Operations } from '@rigshop/service-kit/operations';
import { EVENT_TABLE_RULES } from '@rigshop/service-kit/table-rules';
import { tables } from './db/tables';

const ORDER_FACTS = `
  SELECT id AS "orderId", revision, waits OR invoiced_elsewhere OR snapshot -> 'details' ? 'erased' AS "isExempt",
    skips_advances OR snapshot -> 'details' ? 'atTill' AS "skipsAdvances",
    (SELECT coalesce(sum(total::bigint), 0) FROM documents, jsonb_path_query(content, '$.lines[*].total') AS total
     WHERE about_id = order_copies.id AND number IS NOT NULL) AS invoiced
  FROM order_copies`;

/** From a series' first number to its counter, each is on a document, or was declared lost after a restore. */
async function checkNumbers(db: Db): Promise<string[]> {
  const gaps = await db.query<{ series: string; first: number; last: number }>(
    `WITH used AS (
       SELECT series, number AS first, number AS last FROM documents WHERE number IS NOT NULL
       UNION ALL SELECT series, first, last FROM lost_numbers
       UNION ALL SELECT series, last_number + 1, last_number + 1 FROM invoice_counters)
     SELECT * FROM (
       SELECT series, lag(last) OVER (PARTITION BY series ORDER BY first) + 1 AS first, first - 1 AS last FROM used) AS between_them
     WHERE first <> last + 1`,
  );
  return gaps.map(({ series, first, last }) =>
    first > last
      ? `Series ${series} would use number ${first - 1} again`
      : `Series ${series} lacks ${first === last ? `number ${first}` : `the numbers ${first} to ${last}`}`,
  );
}

/** ANAF deletes a ZIP after 60 days, so one that has not come in two is a fault. Nothing older can be mended here. */
async function checkFilings(db: Db): Promise<string[]> {
  const faults = await db.query<{ text: string }>(
    `SELECT content ->> 'number' || CASE
         WHEN filed_at IS NULL THEN ' was accepted by ANAF, and is not marked as filed'
         WHEN twin.number IS NOT NULL THEN ' is at ANAF twice, as ' || filings.upload_index || ' and ' || twin.upload_index
         ELSE ' was accepted by ANAF, and its sealed ZIP is not in the shop' END AS text
     FROM filings JOIN documents ON documents.id = document_id
     LEFT JOIN listed_invoices AS twin ON twin.service = filings.service AND twin.number = content ->> 'number'
       AND twin.total = (content ->> 'total')::bigint AND twin.upload_index <> filings.upload_index
     WHERE counts AND state = 'accepted' AND issued_at > now() - interval '60 days'
       AND (filed_at IS NULL OR twin.number IS NOT NULL OR (zip IS NULL AND sent_at < now() - interval '2 days'))
     ORDER BY documents.position`,
  );
  return faults.map(({ text }) => text);
}

async function checkReceived(db: Db): Promise<string[]> {
  const faults = await db.query<{ text: string }>(
    `SELECT 'ANAF lists upload ' || upload_index || ' for the company, and has not given its ZIP' AS text
     FROM received_documents WHERE due_at IS NOT NULL AND attempts > 5 AND NOT is_trial
     UNION ALL SELECT 'What suppliers sent from ' || gap_from::date || ' to ' || gap_to::date || ' was never fetched'
     FROM received_polls WHERE gap_from IS NOT NULL ORDER BY text`,
  );
  return faults.map(({ text }) => text);
}

export const documents = {
  tables: { ...EVENT_TABLE_RULES, ...tables },
  checks: { 'Invoice numbers': checkNumbers, 'e-Factura': checkFilings, 'Received invoices': checkReceived },
  orderFacts: ORDER_FACTS,
  follows: { source: 'orders', types: '^(order|job)\\.' },
  pauses: true,

  countDocuments: (db: Db): Promise<number> => countRows(db, 'documents'),
  countWaitingOrders: (db: Db): Promise<number> => countRows(db, 'order_copies WHERE waits'),
  oldestWaitingOrders: (db: Db): Promise<{ id: string }[]> =>
    db.query('SELECT id FROM order_copies WHERE waits ORDER BY chargeable_at LIMIT 50'),

  /** 0 when the series has none. */
  async lastNumber(db: Db, series: string): Promise<number> {
    const [counter] = await db.query<{ number: number }>(
      'SELECT last_number AS number FROM invoice_counters WHERE series = $1',
      [series],
    );
    return counter?.number ?? 0;
  },

  /** Numbering goes on after those that were issued since the backup. */
  async skipLostNumbers(db: Db, series: string, first: number, last: number): Promise<void> {
    await db.query('INSERT INTO lost_numbers VALUES ($1, $2, $3)', [series, first, last]);
    await db.query(
      `INSERT INTO invoice_counters VALUES ($1, $2, now())
       ON CONFLICT (series) DO UPDATE SET last_number = $2, last_issued_at = now()`,
      [series, last],
    );
  },

  async neverInvoice(db: Db, orderIds: string[]): Promise<void> {
    const marked = await db.query<{ id: string }>(
      `UPDATE order_copies SET invoiced_elsewhere = true WHERE id = ANY ($1)
         AND NOT EXISTS (SELECT FROM documents WHERE about_id = order_copies.id AND number IS NOT NULL) RETURNING id`,
      [orderIds],
    );
    const unknown = orderIds.filter((id) => !marked.some((row) => row.id === id));
    if (unknown.length > 0)
      throw new SetupError(
        `The shop has no order ${unknown.join(', ')} without an invoice. Nothing was changed.`,
      );
  },

  /** What the lost shop sent must have had time to show in ANAF's list before anything from the backup is uploaded. */
  async noteRestore(db: Db): Promise<void> {
    await db.query('UPDATE filing_services SET restored_at = now()');
  },

  async forgetTestKeys(db: Db): Promise<void> {
    await db.query("DELETE FROM connections WHERE name = 'anaf'");
  },

  hasSavedMailServer: async (db: Db): Promise<boolean> =>
    (await countRows(db, "connections WHERE name = 'smtp' AND sealed IS NOT NULL")) > 0,

  // For the drill and the benchmarks.
  printedInvoices: (db: Db): Promise<{ id: string; number: number }[]> =>
    db.query(
      'SELECT about_id AS id, number FROM documents WHERE number IS NOT NULL AND pdf IS NOT NULL ORDER BY number',
    ),
  mailStates: (db: Db): Promise<{ id: string; state: string }[]> => db.query('SELECT id, state FROM mails'),
  countDueMails: (db: Db): Promise<number> => countRows(db, 'mails WHERE due_at IS NOT NULL'),
} satisfies Operations;
