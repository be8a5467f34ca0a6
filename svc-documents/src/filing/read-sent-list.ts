import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { UnreadableZip } from '@rigshop/service-kit/unzip';
import { randomUUID } from 'node:crypto';
import pMap from 'p-map';
import { AnafError, LISTED_MS, type Message } from '../anaf/anaf';
import { openSealedZip } from '../anaf/sealed-zip';
import { Filings } from '../db/filings';
import { findFiscal } from '../invoices/find-invoices';
import { awaitsList } from './due-filings';
import { applyStep, lockDocument, type Filer } from './filer';
import { identityOf, isSameInvoice, readIdentity, type InvoiceIdentity } from './invoice-identity';
import { DAY, later } from './pace';

const OVERLAP_MS = 5 * 60_000;
/** After this long, a message that cannot be had holds up no upload. ANAF's own check for duplicates is then the only one. */
const UNREAD_MS = 2 * DAY;

/** One replica reads, when an upload waits for that or the last reading is old. Answers with where that one ended. */
async function claim(filer: Filer): Promise<{ listedThrough: Date | null } | undefined> {
  const { anaf, pace, database, now } = filer;
  const restMs = (await awaitsList(filer)) ? 0 : pace.listEveryMs;
  const [claimed] = await rows<{ listedThrough: Date | null }>(
    database.manager,
    `UPDATE filing_services SET list_held_until = $4
     WHERE service = $1 AND coalesce(list_held_until <= $2, true) AND coalesce(listed_through <= $3, true)
     RETURNING listed_through AS "listedThrough"`,
    [anaf.service, now(), later(now(), -restMs), later(now(), pace.claimMs)],
  );
  return claimed;
}

/** Back to the oldest document whose sealed ZIP the shop lacks, so a message that is listed late is never passed. */
async function startOfList({ anaf, database, now }: Filer, listedThrough: Date | null): Promise<Date> {
  const [oldest] = await values<Date>(
    database.manager,
    `SELECT least($3::timestamptz, (SELECT issued_at FROM documents WHERE number IS NOT NULL AND issued_at > $2
       AND NOT EXISTS (SELECT FROM filings WHERE document_id = documents.id AND service = $1 AND state = 'accepted')
       ORDER BY issued_at LIMIT 1))`,
    [anaf.service, later(now(), -LISTED_MS), listedThrough ?? now()],
  );
  return later(oldest ?? now(), -OVERLAP_MS);
}

/** The list knows of an acceptance too, which matters when the status call does not answer. */
async function takeUpKnown(filer: Filer, listed: Message[]): Promise<Message[]> {
  const { anaf, database, now } = filer;
  const known = await rows<{ index: string; openId: string | null }>(
    database.manager,
    `SELECT upload_index AS index, CASE WHEN state IN ('sent', 'unsure') THEN id END AS "openId"
     FROM filings WHERE service = $1 AND upload_index = ANY ($2)
     UNION ALL SELECT upload_index, NULL FROM listed_invoices
     WHERE service = $1 AND unread_since IS NULL AND upload_index = ANY ($2)`,
    [anaf.service, listed.map(({ uploadIndex }) => uploadIndex)],
  );
  const byIndex = new Map(listed.map((message) => [message.uploadIndex, message]));
  for (const { index, openId } of known) {
    const downloadId = byIndex.get(index)?.id;
    const filing = openId && (await database.manager.findOneBy(Filings, { id: openId }));
    if (filing && downloadId && (filing.state === 'sent' || filing.state === 'unsure'))
      await database.transaction((sql) =>
        applyStep(sql, filing, { state: 'accepted', downloadId, dueAt: now() }, now()),
      );
  }
  for (const { index } of known) byIndex.delete(index);
  return [...byIndex.values()];
}

interface Found {
  message: Message;
  identity: InvoiceIdentity | null;
  zip?: Buffer;
  xml?: Buffer;
}

/** False when it is none of our documents, or one that ANAF has under another index too. */
async function adopt(
  sql: Sql,
  { anaf, now }: Filer,
  { message, identity, zip, xml }: Found,
): Promise<boolean> {
  const [, series, number] = /^([A-Z]+)-(\d{1,9})$/.exec(identity?.number ?? '') ?? [];
  const [document] = series ? await findFiscal(sql, { series, number: Number(number) }) : [];
  if (!document || !isSameInvoice(identityOf(document.content), identity)) return false;

  await lockDocument(sql, document.id);
  const { service, counts } = anaf;
  const current = { documentId: document.id, service, isCurrent: true };
  const earlier = await sql.findOneBy(Filings, current);
  if (earlier?.state === 'accepted') return earlier.uploadIndex === message.uploadIndex;
  if (earlier?.state === 'rejected') await sql.update(Filings, { id: earlier.id }, { isCurrent: false });
  if (!earlier || earlier.state === 'rejected')
    await sql.insert(Filings, { ...current, id: randomUUID(), counts });
  const ids = { uploadIndex: message.uploadIndex, downloadId: message.id };
  const accepted = { state: 'accepted', awaits: null, dueAt: null } as const;
  await applyStep(sql, await sql.findOneByOrFail(Filings, current), { ...accepted, ...ids, zip, xml }, now());
  return true;
}

async function fetchMessage({ anaf }: Filer, message: Message): Promise<Found | null> {
  try {
    const zip = await anaf.download(message.id);
    const xml = await openSealedZip(zip);
    return { message, zip, xml, identity: readIdentity(xml) };
  } catch (error) {
    if (error instanceof UnreadableZip) return null;
    if (!(error instanceof AnafError) || error.isGeneral) throw error;
    return error.fault === 'gone' ? { message, identity: null } : null;
  }
}

/** False while it may still be one of our documents. */
async function identify(filer: Filer, message: Message): Promise<boolean> {
  const { anaf, database, now } = filer;
  const found = await fetchMessage(filer, message);
  const key = [anaf.service, message.uploadIndex];
  return database.transaction(async (sql) => {
    if (found) await sql.query('DELETE FROM listed_invoices WHERE service = $1 AND upload_index = $2', key);
    if (found && (await adopt(sql, filer, found))) return true;
    const { number, issuedOn, total } = found?.identity ?? {};
    const [unreadSince] = await values<Date | null>(
      sql,
      `INSERT INTO listed_invoices VALUES ($1, $2, $3, $4, $5, $6)
       ON CONFLICT (service, upload_index) DO UPDATE SET service = $1 RETURNING unread_since`,
      [...key, number, issuedOn, total, found ? null : now()],
    );
    return !unreadSince || later(unreadSince, UNREAD_MS) < now();
  });
}

/** False when some must be tried again. It stops well within its claim, and the next reading goes on. */
async function identifyAll(filer: Filer, messages: Message[], stopping?: AbortSignal): Promise<boolean> {
  const stopAt = later(filer.now(), filer.pace.claimMs / 2);
  const settle = async (message: Message): Promise<boolean> =>
    filer.now() < stopAt && !stopping?.aborted && identify(filer, message);
  return (await pMap(messages, settle, { concurrency: 4 })).every(Boolean);
}

/**
 * Finds the company's invoices that ANAF has and the shop has no index for: those whose reply was lost, that were
 * uploaded by hand, or that were sent after the backup which the shop was restored from.
 */
export async function readSentList(filer: Filer, stopping?: AbortSignal): Promise<void> {
  const { anaf, pace, database, settings, now } = filer;
  const claimed = await claim(filer);
  if (!claimed) return;
  const began = now();
  let isWhole = false;
  try {
    const from = await startOfList(filer, claimed.listedThrough);
    const listed = await anaf.list((await settings()).company.cui, 'sent', from);
    isWhole = await identifyAll(filer, await takeUpKnown(filer, listed), stopping);
  } finally {
    await database.query(
      'UPDATE filing_services SET listed_through = greatest(listed_through, $2), list_held_until = $3 WHERE service = $1',
      [anaf.service, isWhole ? began : null, later(now(), pace.retryMs)],
    );
  }
}
