import { dayOf } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { LISTED_MS, type Message } from '../anaf/anaf';
import type { Mailbox, Needs } from './mailbox';

const MINUTE_MS = 60_000;
/** A replica that died while it listed is waited for this long. */
const LEASE_MS = 15 * MINUTE_MS;
const PACES = {
  anaf: { everyMs: 15 * MINUTE_MS, retryMs: 2 * MINUTE_MS },
  standIn: { everyMs: 10_000, retryMs: 10_000 },
};
const BATCH = 1000;

function after({ environment }: Mailbox, now: Date, pause: 'everyMs' | 'retryMs'): Date {
  return new Date(now.getTime() + PACES[environment === 'stand_in' ? 'standIn' : 'anaf'][pause]);
}

async function claim(sql: Sql, { environment, cui }: Mailbox, now: Date): Promise<boolean> {
  const claimed = await rows(
    sql,
    `INSERT INTO received_polls AS poll (environment, cui, started_at, due_at, is_running) VALUES ($1, $2, $3, $4, true)
     ON CONFLICT (environment, cui) DO UPDATE SET started_at = $3, due_at = $4, is_running = true
       WHERE poll.due_at <= $3 RETURNING cui`,
    [environment, cui, now, new Date(now.getTime() + LEASE_MS)],
  );
  return claimed.length > 0;
}

/** A row's id is a name-based UUID, so that a restored shop gives a document the id that others already know. */
async function noteListed(
  sql: Sql,
  mailbox: Mailbox,
  kind: string,
  listed: Message[],
  now: Date,
): Promise<void> {
  const records = listed.map(({ id, uploadIndex, createdAt, details }) => ({
    id,
    index: uploadIndex,
    sender: /cif_emitent=(?:RO)?(\d{2,13})/i.exec(details)?.[1] ?? null,
    at: createdAt ?? now,
    day: dayOf(createdAt ?? now),
  }));
  for (let at = 0; at < records.length; at += BATCH)
    await sql.query(
      `INSERT INTO received_documents
         (id, kind, environment, cui, anaf_id, upload_index, sender_cui, is_trial, received_at, day, state, attempts, due_at, search)
       SELECT overlay(overlay(md5(concat_ws(' ', $2::text, $3::text, id)) PLACING '3' FROM 13) PLACING '8' FROM 17)::uuid,
         $1, $2, $3, id, index, sender, $4, at, day, 'waiting', 0, $5, concat_ws(' ', index, sender)
       FROM jsonb_to_recordset($6) AS listed (id text, index text, sender text, at timestamptz, day text)
       ON CONFLICT DO NOTHING`,
      [
        kind,
        mailbox.environment,
        mailbox.cui,
        !mailbox.anaf.counts,
        now,
        JSON.stringify(records.slice(at, at + BATCH)),
      ],
    );
}

/** Downloads wait until a list shows that ANAF answers again, so that an outage uses up no document's daily tries. */
export async function noteOutage(sql: Sql, mailbox: Mailbox, now: Date): Promise<void> {
  await sql.query(
    'UPDATE received_polls SET is_failing = true, is_running = false, due_at = $3 WHERE environment = $1 AND cui = $2',
    [mailbox.environment, mailbox.cui, after(mailbox, now, 'retryMs')],
  );
}

/**
 * When it is due, notes what ANAF holds for the company. Every list covers all the 60 days that ANAF keeps, which
 * is one call for 500 documents, so no outage, late listing or restore within them can lose one.
 */
export async function listMailbox({ database, now }: Needs, mailbox: Mailbox): Promise<void> {
  const sql = database.manager;
  const { anaf, environment, cui } = mailbox;
  const startedAt = now();
  if (!(await claim(sql, mailbox, startedAt))) return;
  const from = new Date(startedAt.getTime() - LISTED_MS);
  try {
    await noteListed(sql, mailbox, 'invoice', await anaf.list(cui, 'received', from), startedAt);
    await noteListed(sql, mailbox, 'message', await anaf.list(cui, 'buyers', from), startedAt);
  } catch (error) {
    await noteOutage(sql, mailbox, now());
    throw error;
  }
  await sql.query(
    `UPDATE received_polls SET is_failing = false, is_running = false, listed_at = $3, due_at = $4,
       gap_from = CASE WHEN listed_at < $5 THEN coalesce(gap_from, listed_at) ELSE gap_from END,
       gap_to = CASE WHEN listed_at < $5 THEN $5 ELSE gap_to END
     WHERE environment = $1 AND cui = $2`,
    [environment, cui, startedAt, after(mailbox, now(), 'everyMs'), from],
  );
}

/** However often it is asked for, ANAF is called once a minute at most. */
export async function hurryListing(sql: Sql, { environment, cui }: Mailbox, now: Date): Promise<void> {
  await sql.query(
    `UPDATE received_polls SET due_at = least(due_at, greatest($3, started_at + interval '1 minute'))
     WHERE environment = $1 AND cui = $2 AND NOT is_running`,
    [environment, cui, now],
  );
}
