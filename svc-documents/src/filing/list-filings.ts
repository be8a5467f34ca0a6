import type { Settings } from '@rigshop/contracts/catalog';
import type { Filing, FilingQuery, FilingState } from '@rigshop/contracts/documents';
import { addWorkingDays, dayOf, daysBetween } from '@rigshop/romania/calendar';
import { words } from '@rigshop/romania/text';
import { values } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { In } from 'typeorm';
import type { FilingStep } from '../db/filings';
import type { Dependencies } from '../dependencies';
import { findFiscal } from '../invoices/find-invoices';
import { fiscalView } from '../invoices/order-documents';
import { mayBeReverseCharge } from '../invoices/reverse-charge';
import { withAddresses, type Fileable } from './filings';
import { IS_OLDER, olderParameters, type Service } from './queue-filings';
import { explain } from './rejection-causes';

const SOON_WORKING_DAYS = 2;

const STATES: Record<FilingStep, FilingState> = {
  waiting: 'waiting',
  unsure: 'sent',
  sent: 'sent',
  failed: 'sent',
  rejected: 'rejected',
  accepted: 'accepted',
};

function unfiledWith(condition: string): string {
  return `filed_at IS NULL AND id IN (SELECT document_id FROM filings WHERE service = $1 AND is_current AND ${condition})`;
}

/** Marked by hand, though SPV's list still lacked it a day later: it was never uploaded, or was rejected there. */
const IS_UNLISTED = `issued_at >= $2::timestamptz
  AND filed_at < (SELECT listed_through - interval '1 day' FROM filing_services WHERE service = $1 AND service = 'production')
  AND NOT EXISTS (SELECT FROM filings WHERE document_id = documents.id AND service = $1 AND state = 'accepted')
  AND NOT EXISTS (SELECT FROM listed_invoices WHERE service = $1 AND listed_invoices.number = content ->> 'number')`;

/** Of `documents`, with `conditionParameters`. */
export const CONDITIONS: Record<FilingQuery['state'], string> = {
  all: 'true',
  filed: 'filed_at IS NOT NULL',
  unfiled: 'filed_at IS NULL',
  due: `file_by <= $3 AND ((filed_at IS NULL AND NOT (${IS_OLDER})) OR (${IS_UNLISTED}))`,
  rejected: unfiledWith("state = 'rejected'"),
  blocked: unfiledWith("awaits = 'address'"),
  older: IS_OLDER,
};

/** PostgreSQL wants the type of each parameter, also of one that a condition does not use. */
export const FISCAL_DOCUMENTS =
  'documents WHERE number IS NOT NULL AND num_nulls($1::text, $2::timestamptz, $3::text) >= 0';

export function conditionParameters(to: Service | undefined, now: Date): unknown[] {
  return [...olderParameters(to, now), addWorkingDays(dayOf(now), SOON_WORKING_DAYS)];
}

interface Circumstances {
  settings: Settings;
  now: Date;
  isConnected: boolean;
  older: string[];
  unlisted: string[];
  withZip: string[];
}

function awaitsOf(
  { id, filedAt, filing, addresses }: Fileable,
  { isConnected, older, unlisted }: Circumstances,
): Filing['awaits'] {
  if (unlisted.includes(id)) return 'listing';
  if (filedAt || (filing && filing.state !== 'waiting' && filing.state !== 'unsure')) return null;
  if (addresses.blockers.length > 0 && !filing?.sentAt) return 'address';
  if (!isConnected) return 'connection';
  if (filing?.state === 'unsure') return 'answer';
  return older.includes(id) ? 'owner' : filing?.awaits === 'invoice' ? 'invoice' : 'turn';
}

function filingView(document: Fileable, circumstances: Circumstances): Filing {
  const { id, aboutId: orderId, content, fileBy, filedAt, filingReference, addresses, filing } = document;
  const { settings, now, withZip } = circumstances;
  const state = filing ? STATES[filing.state] : 'waiting';
  return {
    ...fiscalView(document),
    orderId,
    buyer: content.buyer.name,
    fileBy,
    daysLeft: daysBetween(dayOf(now), fileBy),
    filedAt: filedAt?.toISOString() ?? null,
    reference: filingReference,
    state: filedAt ? 'accepted' : filing?.counts ? state : 'waiting',
    trialState: filing && !filing.counts && !filedAt ? state : null,
    isByHand: !!filedAt && !(filing?.counts && state === 'accepted'),
    awaits: awaitsOf(document, circumstances),
    rejections:
      filing?.state === 'rejected' && !filedAt
        ? (filing.errors.length > 0 ? filing.errors : ['']).map(explain)
        : [],
    hasSealedZip: withZip.includes(id),
    blockers: addresses.blockers,
    mayBeReverseCharge: mayBeReverseCharge(content, settings),
  };
}

/** In the order of `ids`. */
export async function viewFilings(dependencies: Dependencies, ids: string[]): Promise<Filing[]> {
  const sql = dependencies.database.manager;
  const [anaf, settings, now] = [
    await dependencies.anaf(),
    await dependencies.settings(),
    dependencies.now(),
  ];
  const found = await findFiscal(sql, { id: In(ids) });
  const documents = await withAddresses(sql, found, settings, anaf?.service);
  const thoseThat = (condition: string): Promise<string[]> =>
    values(sql, `SELECT id FROM documents WHERE ${condition} AND id = ANY ($3)`, [
      ...olderParameters(anaf, now),
      ids,
    ]);
  const circumstances = {
    settings,
    now,
    isConnected: !!anaf,
    older: await thoseThat(IS_OLDER),
    unlisted: await thoseThat(IS_UNLISTED),
    withZip: await values<string>(
      sql,
      "SELECT document_id FROM filings WHERE id = ANY ($1) AND counts AND state = 'accepted' AND zip IS NOT NULL",
      [documents.flatMap(({ filing }) => filing?.id ?? [])],
    ),
  };
  return ids
    .flatMap((id) => documents.filter((each) => each.id === id))
    .map((each) => filingView(each, circumstances));
}

/** What people write before a number, which is no series. */
const LABELS = /\b(factura|storno|invoice|seria|serie|numarul|nr|no)\b/g;

/** No document has the number 0, which stands for a text that is no number. */
function numberIn(search: string): [series: string | null, number: number] {
  const typed = words(search).join(' ').replace(LABELS, '').trim();
  const [, series, number = 0] = /^([a-z]*) *0*(\d{1,9})$/.exec(typed) ?? [];
  return [series?.toUpperCase() || null, Number(number)];
}

export async function listFilings(
  dependencies: Dependencies,
  { state, orderId, search, limit, offset }: FilingQuery,
): Promise<Page<Filing>> {
  const sql = dependencies.database.manager;
  const chosen = `${FISCAL_DOCUMENTS} AND ${CONDITIONS[state]} AND ($4::text IS NULL OR (about = 'order' AND about_id = $4))
    AND ($5::text IS NULL OR series = $5) AND ($6::int IS NULL OR number = $6)`;
  const parameters = [
    ...conditionParameters(await dependencies.anaf(), dependencies.now()),
    orderId,
    ...(search === undefined ? [null, null] : numberIn(search)),
  ];
  const order = state === 'all' || state === 'filed' ? 'issued_at DESC, position DESC' : 'file_by, position';
  const [total = 0] = await values<number>(sql, `SELECT count(*) FROM ${chosen}`, parameters);
  const ids = await values<string>(sql, `SELECT id FROM ${chosen} ORDER BY ${order} LIMIT $7 OFFSET $8`, [
    ...parameters,
    limit,
    offset,
  ]);
  return { rows: await viewFilings(dependencies, ids), total };
}
