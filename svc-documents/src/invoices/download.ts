import type { Database } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Documents, OrderCopies, type DocumentRow } from '../db/schema';
import { fileName, invoiceContent } from './invoice-content';
import { SALE, whyNoInvoice } from './issue-invoice';

const EVENT_WAIT_MS = 3000;
const PDF_WAIT_MS = 20_000;
const POLL_MS = 100;

export interface Dependencies {
  database: Database;
  settings: ReadSettings;
  wakeWorkers: () => void;
}

type DocumentKey = Pick<DocumentRow, 'orderId' | 'kind' | 'cause'>;

async function waitFor<T>(limitMs: number, find: () => Promise<T | null>): Promise<T | null> {
  const deadline = Date.now() + limitMs;
  let found = await find();
  while (found === null && Date.now() < deadline) {
    await sleep(POLL_MS);
    found = await find();
  }
  return found;
}

/** The order's invoice, or else a proforma, which is made once for each revision and version of the settings. */
async function documentFor(
  { database, settings, wakeWorkers }: Dependencies,
  orderId: string,
  now: Date,
): Promise<DocumentKey> {
  const sql = database.manager;
  const copy = await waitFor(EVENT_WAIT_MS, () => sql.findOneBy(OrderCopies, { id: orderId }));
  if (!copy) throw new ApiError(404, 'no_document_yet', 'There is no document for this order yet');
  if (await sql.existsBy(Documents, { orderId, ...SALE })) return { orderId, ...SALE };
  // An invoice commits with the revision that owes it, so only the seller can be missing.
  const reason = whyNoInvoice(copy.snapshot) ?? 'no_seller';
  if (reason === 'cancelled')
    throw new ApiError(409, 'order_cancelled', 'This order was cancelled before it was invoiced');

  const current = await settings();
  const key: DocumentKey = { orderId, kind: 'proforma', cause: `${copy.revision}/${current.version}` };
  const heading = { number: `PF-${orderId}`, proformaReason: reason, issuedAt: now.toISOString() };
  const row = {
    ...key,
    id: randomUUID(),
    content: invoiceContent(copy.snapshot, current, heading),
    dueAt: now,
  };
  await sql.createQueryBuilder().insert().into(Documents).values(row).orIgnore().execute();
  wakeWorkers();
  return key;
}

export async function downloadInvoice(
  dependencies: Dependencies,
  orderId: string,
  now: Date,
): Promise<{ name: string; pdf: Buffer }> {
  const key = await documentFor(dependencies, orderId, now);
  const file = await waitFor(PDF_WAIT_MS, async () => {
    const document = await dependencies.database.manager.findOneBy(Documents, key);
    return document?.pdf ? { name: fileName(document.content), pdf: document.pdf } : null;
  });
  if (!file)
    throw new ApiError(503, 'document_pending', 'The PDF is still being made. Please try again shortly');
  return file;
}
