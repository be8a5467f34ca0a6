import type {
  BuyerMessage,
  ListedInvoice,
  ReceivedInvoice,
  ReceivedQuery,
  ReceivedStatus,
} from '@rigshop/contracts/documents';
import { toRon } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { words } from '@rigshop/romania/text';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { companyCui, currentMailbox, type Needs } from './mailbox';
import { ReceivedDocuments, type ReceivedRow } from './tables';

/** With `scopeOf` as its first two parameters: the company's own, and the test service's only while that is in use. */
export const IS_CURRENT = '(received.cui = $1 AND (NOT received.is_trial OR received.environment = $2))';
/** One that is about to be downloaded is no news yet. */
export const IS_NEW = "(seen_at IS NULL AND (received.state <> 'waiting' OR fault IS NOT NULL))";

const SHOWN = {
  all: IS_CURRENT,
  new: `${IS_CURRENT} AND ${IS_NEW}`,
  problems: `${IS_CURRENT} AND (received.state = 'expired' OR fault IS NOT NULL)`,
  former: `NOT ${IS_CURRENT}`,
};

const LISTED_INVOICE = `
  CASE WHEN invoice IS NOT NULL THEN jsonb_build_object(
    'kind', invoice -> 'kind', 'number', invoice -> 'number', 'issuedOn', day, 'dueOn', invoice -> 'dueOn',
    'currency', invoice -> 'currency', 'total', invoice -> 'total', 'supplier', left(invoice #>> '{supplier,name}', 200))
  END AS invoice`;

const LISTED_MESSAGE = `
  message ->> 'text' AS text, message ->> 'aboutIndex' AS "aboutIndex",
  (SELECT jsonb_build_object('orderId', about_id, 'number', content -> 'number', 'buyer', content #> '{buyer,name}')
   FROM documents WHERE id = coalesce(
     (SELECT document_id FROM filings
      WHERE upload_index = received.message ->> 'aboutIndex' AND service = received.environment LIMIT 1),
     (SELECT id FROM documents WHERE filing_reference = received.message ->> 'aboutIndex' LIMIT 1))) AS sale,
  (SELECT jsonb_build_object('id', id, 'number', invoice -> 'number') FROM received_documents
   WHERE upload_index = received.message ->> 'aboutIndex' AND environment = received.environment AND invoice IS NOT NULL
   LIMIT 1) AS purchase`;

export async function scopeOf(needs: Needs): Promise<[cui: string, environment: string]> {
  return [await companyCui(needs), (await currentMailbox(needs))?.environment ?? ''];
}

async function list<Row extends { receivedAt: string }>(
  needs: Needs,
  kind: ReceivedRow['kind'],
  columns: string,
  { search = '', month = '', show, limit, offset }: ReceivedQuery,
): Promise<Page<Row>> {
  const sql = needs.database.manager;
  const parameters = [...(await scopeOf(needs)), kind, `${month}%`, words(search).map((word) => `%${word}%`)];
  const from = `FROM received_documents AS received
    WHERE ${SHOWN[show ?? 'all']} AND kind = $3 AND day LIKE $4 AND search LIKE ALL ($5)`;
  const order = 'ORDER BY day DESC, received_at DESC, id';
  const [total = 0] = await values<number>(sql, `SELECT count(*) ${from}`, parameters);
  const found = await rows<Row & { at: Date }>(
    sql,
    `SELECT id, upload_index AS "uploadIndex", received_at AS at, sender_cui AS "senderCui", state, fault,
       ${IS_NEW} AS "isNew", is_trial AS "isTrial", environment = 'upload' AS "isUploaded", ${columns}
     FROM (SELECT * ${from} ${order} LIMIT $6 OFFSET $7) AS received ${order}`,
    [...parameters, limit, offset],
  );
  return { total, rows: found.map((row) => ({ ...row, receivedAt: row.at.toISOString() })) };
}

export function listInvoices(needs: Needs, query: ReceivedQuery): Promise<Page<ListedInvoice>> {
  return list(needs, 'invoice', LISTED_INVOICE, query);
}

export function listMessages(needs: Needs, query: ReceivedQuery): Promise<Page<BuyerMessage>> {
  return list(needs, 'message', LISTED_MESSAGE, query);
}

async function earlierCopyOf(sql: Sql, id: string): Promise<string | null> {
  const [earlier] = await values<string>(
    sql,
    `SELECT earlier.id FROM received_documents AS later
       JOIN received_documents AS earlier USING (kind, day, environment, cui, sender_cui)
     WHERE later.id = $1 AND (earlier.received_at, earlier.anaf_id) < (later.received_at, later.anaf_id)
       AND earlier.invoice -> 'number' = later.invoice -> 'number'
     ORDER BY earlier.received_at LIMIT 1`,
    [id],
  );
  return earlier ?? null;
}

export async function findInvoice(sql: Sql, id: string): Promise<ReceivedInvoice> {
  const row = await sql.findOneBy(ReceivedDocuments, { id, kind: 'invoice' });
  if (!row) throw notFound('Invoice');
  const { invoice } = row;
  const ron = invoice?.ron;
  const inRon = ron ? { exchangeRate: ron.exchangeRate, vat: toRon(ron.vat), total: toRon(ron.total) } : null;
  return {
    ...withIsoTimes(row),
    invoice: invoice && { ...invoice, inRon },
    isNew: !row.seenAt && (row.state !== 'waiting' || row.fault !== null),
    isSelfBilled: row.senderCui === row.cui,
    isUploaded: row.environment === 'upload',
    repeats: await earlierCopyOf(sql, id),
  };
}

interface Poll {
  listedAt: Date | null;
  isFailing: boolean;
  gapFrom: Date | null;
  gapTo: Date | null;
}

export async function readStatus(needs: Needs): Promise<ReceivedStatus> {
  const sql = needs.database.manager;
  const scope = await scopeOf(needs);
  const [poll] = await rows<Poll>(
    sql,
    `SELECT listed_at AS "listedAt", is_failing AS "isFailing", gap_from AS "gapFrom", gap_to AS "gapTo"
     FROM received_polls WHERE cui = $1 AND environment = $2`,
    scope,
  );
  const counts = await rows<{ kind: string; count: number }>(
    sql,
    `SELECT kind, count(*) FROM received_documents AS received WHERE ${SHOWN.new} GROUP BY kind`,
    scope,
  );
  const newOf = (kind: ReceivedRow['kind']): number => counts.find((each) => each.kind === kind)?.count ?? 0;
  return {
    service: (await currentMailbox(needs))?.environment ?? null,
    checkedAt: poll?.listedAt?.toISOString() ?? null,
    isFailing: poll?.isFailing ?? false,
    gap: poll?.gapFrom && poll.gapTo ? { from: dayOf(poll.gapFrom), to: dayOf(poll.gapTo) } : null,
    newInvoices: newOf('invoice'),
    newMessages: newOf('message'),
  };
}
