import type { Database, Sql } from '@rigshop/service-kit/database';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import type { Anaf } from '../anaf/anaf';
import { Filings, type FilingRow } from '../db/filings';
import { Documents } from '../db/schema';
import type { Pace } from './pace';

/** What filing with one of ANAF's services needs. */
export interface Filer {
  anaf: Anaf;
  pace: Pace;
  database: Database;
  settings: ReadSettings;
  now: () => Date;
}

export type StepChange = Partial<FilingRow & { xml: Buffer; zip: Buffer }>;

/** A document's filings and its mark change under this lock. */
export async function lockDocument(sql: Sql, id: string): Promise<void> {
  await sql.query('SELECT FROM documents WHERE id = $1 FOR NO KEY UPDATE', [id]);
}

/** Does nothing if the filing has moved on since it was read. The document's mark follows. */
export async function applyStep(sql: Sql, filing: FilingRow, change: StepChange, now: Date): Promise<void> {
  const { id, state, documentId, counts } = filing;
  await lockDocument(sql, documentId);
  const { affected } = await sql.update(Filings, { id, state }, { failures: 0, ...change });
  if (!affected || !counts) return;
  if (change.state === 'accepted')
    await sql.query(
      'UPDATE documents SET filed_at = coalesce(filed_at, $2), filing_reference = $3 WHERE id = $1',
      [documentId, now, change.uploadIndex ?? filing.uploadIndex],
    );
  else if (state === 'accepted' && change.state)
    await sql.update(Documents, { id: documentId }, { filedAt: null, filingReference: '' });
}

export function recordStep({ database, now }: Filer, filing: FilingRow, change: StepChange): Promise<void> {
  return database.transaction((sql) => applyStep(sql, filing, change, now()));
}

export function rejected(errors: string[]): StepChange {
  const kept = errors.slice(0, 20).map((error) => error.slice(0, 2000).toWellFormed());
  return { state: 'rejected', errors: kept, dueAt: null };
}
