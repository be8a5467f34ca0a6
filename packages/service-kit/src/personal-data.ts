import { personalDataRoutes, type Records, type Subject } from '@rigshop/contracts/privacy';
import { rows, type Database, type Sql } from './database';
import { serve } from './serve';
import type { Server } from './server';
import { EVENT_TABLE_RULES, freeTextOf, type FreeText } from './table-rules';
import { WITHDRAW } from './withdrawn-events';

const SUBSCRIBER_DIGITS = 9;

/** Finds the e-mails and phones however they are spaced or prefixed. PostgreSQL and JavaScript both read it. */
function contactPattern({ emails, phones }: Pick<Subject, 'emails' | 'phones'>): string | null {
  const ofEmails = emails.map(
    (email) => `(?<![a-z0-9._+-])${email.replace(/[^a-z0-9]/gi, '[^a-z0-9"]')}(?![a-z0-9])`,
  );
  const ofPhones = phones
    .map((phone) => phone.replace(/\D/g, '').slice(-SUBSCRIBER_DIGITS))
    .filter((digits) => digits.length === SUBSCRIBER_DIGITS)
    .map((digits) => `${digits.split('').join('[ .()/-]{0,2}')}(?![0-9])`);
  return [...ofEmails, ...ofPhones].join('|') || null;
}

/** A question mark for each letter and digit, so a bank statement that is uploaded again is still recognised. */
function mask(text: string, pattern: string): string {
  return text.replace(new RegExp(pattern, 'gi'), (found) => found.replace(/[a-z0-9]/gi, '?'));
}

/** The SQL that reads a place as text, and that writes `$2` there. */
function accessTo(place: string): { read: string; write: string } {
  const [column = '', ...keys] = place.split('.');
  const path = `'{${keys.join()}}'`;
  return keys.length === 0
    ? { read: `${column}::text`, write: `${column} = $2` }
    : { read: `(${column} #> ${path})::text`, write: `${column} = jsonb_set(${column}, ${path}, $2)` };
}

export async function maskContacts(sql: Sql, subject: Subject, places: FreeText): Promise<void> {
  const pattern = contactPattern(subject);
  for (const [table, columns] of Object.entries(pattern ? places : {})) {
    for (const { read, write } of columns.map(accessTo)) {
      const found = await rows<{ place: string; value: string }>(
        sql,
        `SELECT ctid::text AS place, ${read} AS value FROM ${table} WHERE ${read} ~* $1 FOR NO KEY UPDATE`,
        [pattern],
      );
      const change = table === 'outbox' ? `${write}, ${WITHDRAW}` : write;
      for (const { place, value } of found)
        await sql.query(`UPDATE ${table} SET ${change} WHERE ctid = $1`, [place, mask(value, pattern ?? '')]);
    }
  }
}

interface PersonalData {
  freeText: FreeText;
  read?: (sql: Sql, subject: Subject) => Promise<Records>;
  erase?: (sql: Sql, subject: Subject) => Promise<void>;
}

/** A service's share of a customer's export and erasure. Its own events are looked through without being named. */
export function servePersonalData(
  server: Server,
  database: Database,
  { freeText, read, erase }: PersonalData,
): void {
  serve(server, personalDataRoutes.read, ({ body }) => read?.(database.manager, body) ?? {});
  serve(server, personalDataRoutes.erase, ({ body }) =>
    database.transaction(async (sql) => {
      await erase?.(sql, body);
      await maskContacts(sql, body, { ...freeText, ...freeTextOf(EVENT_TABLE_RULES) });
    }),
  );
}
