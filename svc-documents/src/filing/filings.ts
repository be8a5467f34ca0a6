import type { Settings } from '@rigshop/contracts/catalog';
import type { Filing, FilingChange, FilingQuery } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Address } from '@rigshop/romania/address';
import { dayOf, daysBetween } from '@rigshop/romania/calendar';
import { words } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { refuseStale } from '@rigshop/service-kit/stale';
import type { Page } from '@rigshop/service-kit/serve';
import { pageOfTable } from '@rigshop/service-kit/table';
import { IsNull, Not } from 'typeorm';
import { Documents, type FiscalRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { aboutOrder } from '../about';
import { findFiscal, FISCAL } from '../invoices/find-invoices';
import { fiscalView } from '../invoices/order-documents';
import { mayBeReverseCharge } from '../invoices/reverse-charge';
import { filingAddresses, type FilingAddresses } from './addresses';
import { toUbl } from './ubl';

export interface Fileable extends FiscalRow {
  addresses: FilingAddresses;
}

export async function withAddresses(
  sql: Sql,
  documents: FiscalRow[],
  { company }: Settings,
): Promise<Fileable[]> {
  const current = await rows<{ id: string; address: Address | null }>(
    sql,
    `SELECT id, coalesce(filing_address, snapshot #> '{details,billingAddress}') AS address FROM order_copies WHERE id = ANY ($1)`,
    [documents.map(({ aboutId }) => aboutId)],
  );
  const byOrder = new Map(current.map(({ id, address }) => [id, address]));
  return documents.map((document) => {
    const billingAddress = byOrder.get(document.aboutId) ?? null;
    return { ...document, addresses: filingAddresses(document.content, { company, billingAddress }) };
  });
}

export async function findFileable(sql: Sql, id: string, settings: Settings): Promise<Fileable> {
  const [document] = await withAddresses(sql, await findFiscal(sql, { id }), settings);
  if (!document) throw notFound('Document');
  return document;
}

export function xmlOf({ content, addresses }: Fileable): string {
  if (addresses.blockers.length === 0) return toUbl(content, addresses);
  const causes = addresses.blockers.map((blocker) => `the ${blocker.replace('_', "'s ")}`).join(', ');
  const fields = Object.fromEntries(addresses.blockers.map((blocker) => [blocker, 'Missing or unreadable']));
  throw new ApiError(409, 'xml_blocked', `e-Factura needs ${causes}. Correct the address first`, fields);
}

function filingView(document: Fileable, settings: Settings, now: Date): Filing {
  const { aboutId: orderId, content, fileBy, filedAt, filingReference, addresses } = document;
  return {
    ...fiscalView(document),
    orderId,
    buyer: content.buyer.name,
    fileBy,
    daysLeft: daysBetween(dayOf(now), fileBy),
    filedAt: filedAt?.toISOString() ?? null,
    reference: filingReference,
    blockers: addresses.blockers,
    mayBeReverseCharge: mayBeReverseCharge(content, settings),
  };
}

/** What people write before a number, which is no series. */
const LABELS = /\b(factura|storno|invoice|seria|serie|numarul|nr|no)\b/g;

/** No document has the number 0, which stands for a text that is no number. */
function numberIn(search: string): { series?: string; number: number } {
  const typed = words(search).join(' ').replace(LABELS, '').trim();
  const [, series, number = 0] = /^([a-z]*) *0*(\d{1,9})$/.exec(typed) ?? [];
  return { ...(series && { series: series.toUpperCase() }), number: Number(number) };
}

export async function listFilings(
  { database: { manager: sql }, settings, now }: Dependencies,
  { state, orderId, search, ...paging }: FilingQuery,
): Promise<Page<Filing>> {
  const where = {
    ...FISCAL,
    ...(orderId !== undefined && aboutOrder(orderId)),
    ...(search !== undefined && numberIn(search)),
    ...(state !== 'all' && { filedAt: state === 'unfiled' ? IsNull() : Not(IsNull()) }),
  };
  const order =
    state === 'unfiled'
      ? ({ fileBy: 'ASC', position: 'ASC' } as const)
      : ({ issuedAt: 'DESC', position: 'DESC' } as const);
  const { rows: found, total } = await pageOfTable(sql, Documents, paging, { where, order });
  const current = await settings();
  const fileable = await withAddresses(sql, found as FiscalRow[], current);
  return { rows: fileable.map((document) => filingView(document, current, now())), total };
}

export async function markFiled(
  { database, settings, now }: Dependencies,
  staff: StaffMember,
  id: string,
  { filed, reference, was }: FilingChange,
): Promise<Filing> {
  const current = await settings();
  return database.transaction(async (sql) => {
    await sql.findOne(Documents, { where: { id }, lock: { mode: 'for_no_key_update' } });
    const document = await findFileable(sql, id, current);
    refuseStale({ reference: document.filingReference }, { change: { reference }, was });
    const change = filed
      ? { filedAt: document.filedAt ?? now(), filingReference: reference || document.filingReference }
      : { filedAt: null, filingReference: '' };
    await sql.update(Documents, { id }, change);
    const details = { number: document.content.number, filed, reference };
    await audit(sql, staff, 'invoice.file', document.aboutId, details);
    return filingView({ ...document, ...change }, current, now());
  });
}
