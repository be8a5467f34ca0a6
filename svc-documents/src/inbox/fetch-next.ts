import { values, type Sql } from '@rigshop/service-kit/database';
import { AnafError } from '../anaf/anaf';
import { announce } from './announce';
import { dropUploadedCopy } from './copies';
import { listMailbox, noteOutage } from './list-mailbox';
import { currentMailbox, type Mailbox, type Needs } from './mailbox';
import { readDownload } from './read-download';
import { ReceivedDocuments, type ReceivedRow } from './tables';

/** After the first try, the second, and so on: five on the first day, and three on each that follows. */
const RETRY_MINUTES = [5, 60, 240, 480];
const KEPT_MS = 61 * 86_400_000;

/** Its next try is set before this one begins, so neither a crash nor another replica brings it sooner. */
async function claimNext(sql: Sql, { environment, cui }: Mailbox, now: Date): Promise<ReceivedRow | null> {
  const [id] = await values<string>(
    sql,
    `UPDATE received_documents SET attempts = attempts + 1,
       due_at = $3::timestamptz + ($4::int[])[least(attempts + 1, ${RETRY_MINUTES.length})] * interval '1 minute'
     WHERE id = (
       SELECT id FROM received_documents WHERE environment = $1 AND cui = $2 AND due_at <= $3
         AND NOT EXISTS (SELECT FROM received_polls WHERE environment = $1 AND cui = $2 AND is_failing)
       ORDER BY attempts, received_at LIMIT 1 FOR UPDATE SKIP LOCKED)
     RETURNING id`,
    [environment, cui, now, RETRY_MINUTES],
  );
  return id ? sql.findOneBy(ReceivedDocuments, { id }) : null;
}

async function archive({ database }: Needs, row: ReceivedRow, zip: Buffer): Promise<void> {
  const { id, cui, isTrial } = row;
  const reading = await readDownload(row, zip);
  const { state, invoice } = reading;
  await database.transaction(async (sql) => {
    if (invoice && !isTrial) await dropUploadedCopy(sql, cui, invoice);
    const kept = state === 'waiting' ? {} : { zip, dueAt: null, seenAt: null };
    const { affected } = await sql.update(
      ReceivedDocuments,
      { id, state: 'waiting' },
      { ...reading, ...kept },
    );
    if (affected) await announce(sql, { ...row, ...reading });
  });
}

async function noteRefusal(
  { database, now }: Needs,
  mailbox: Mailbox,
  row: ReceivedRow,
  error: AnafError,
): Promise<void> {
  const isPastKeeping = error.fault === 'refused' && now().getTime() - row.receivedAt.getTime() > KEPT_MS;
  await database.manager.update(
    ReceivedDocuments,
    { id: row.id, state: 'waiting' },
    error.fault === 'gone' || isPastKeeping
      ? { state: 'expired', fault: null, dueAt: null, seenAt: null }
      : { fault: 'no_answer' },
  );
  if (error.isGeneral) await noteOutage(database.manager, mailbox, now());
}

/** One step of the poller: the list if it is due, and one download. True when there may be more to do. */
export async function fetchNext(needs: Needs): Promise<boolean> {
  const mailbox = await currentMailbox(needs);
  if (!mailbox) return false;
  await listMailbox(needs, mailbox);
  const row = await claimNext(needs.database.manager, mailbox, needs.now());
  if (!row) return false;
  try {
    await archive(needs, row, await mailbox.anaf.download(row.anafId));
  } catch (error) {
    if (!(error instanceof AnafError)) throw error;
    await noteRefusal(needs, mailbox, row, error);
  }
  return true;
}
