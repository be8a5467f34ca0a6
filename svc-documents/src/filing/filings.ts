import type { Settings } from '@rigshop/contracts/catalog';
import type { AnafService } from '@rigshop/contracts/documents';
import type { Address } from '@rigshop/romania/address';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { In } from 'typeorm';
import { Filings, type FilingRow, type Parties } from '../db/filings';
import { OrderCopies } from '../db/order-copies';
import type { FiscalRow } from '../db/schema';
import { findFiscal, fiscalDocumentsOf } from '../invoices/find-invoices';
import { canBeBilled, letterhead } from '../letterhead';
import { filingAddresses, type FilingAddresses } from './addresses';
import { toUbl } from './ubl';

/** A document as e-Factura gets it. */
export interface Fileable extends FiscalRow {
  addresses: FilingAddresses;
  filing: FilingRow | null;
}

export function withParties(document: Fileable, parties: Parties | null, { company }: Settings): Fileable {
  if (!parties) return document;
  const content = { ...document.content, ...parties };
  const addresses = filingAddresses(content, { company, billingAddress: document.addresses.buyer });
  return { ...document, content, addresses };
}

/** An acceptance that counts comes first, then what is under way with `service`, then the newest that counts. */
async function filingsOf(
  sql: Sql,
  documents: FiscalRow[],
  service?: AnafService,
): Promise<Map<string, FilingRow>> {
  const found = await sql.find(Filings, {
    where: { documentId: In(documents.map(({ id }) => id)), isCurrent: true },
    order: { position: 'ASC' },
  });
  const ranked = [
    ...found.filter(({ counts }) => counts && !service),
    ...found.filter((filing) => filing.service === service),
    ...found.filter(({ counts, state }) => counts && state === 'accepted'),
  ];
  return new Map(ranked.map((filing) => [filing.documentId, filing]));
}

export async function withAddresses(
  sql: Sql,
  documents: FiscalRow[],
  settings: Settings,
  service?: AnafService,
): Promise<Fileable[]> {
  const current = await rows<{ id: string; address: Address | null }>(
    sql,
    `SELECT id, coalesce(filing_address, snapshot #> '{details,billingAddress}') AS address FROM order_copies WHERE id = ANY ($1)`,
    [documents.map(({ aboutId }) => aboutId)],
  );
  const byOrder = new Map(current.map(({ id, address }) => [id, address]));
  const filings = await filingsOf(sql, documents, service);
  return documents.map((document) => {
    const billingAddress = byOrder.get(document.aboutId) ?? null;
    const addresses = filingAddresses(document.content, { company: settings.company, billingAddress });
    const filing = filings.get(document.id) ?? null;
    return withParties({ ...document, addresses, filing }, filing?.parties ?? null, settings);
  });
}

export async function findFileable(
  sql: Sql,
  id: string,
  settings: Settings,
  service?: AnafService,
): Promise<Fileable> {
  const [document] = await withAddresses(sql, await findFiscal(sql, { id }), settings, service);
  if (!document) throw notFound('Document');
  return document;
}

/** Null unless it is a storno. */
export async function reversedInvoice(
  sql: Sql,
  { kind, aboutId, content }: FiscalRow,
  settings: Settings,
  service?: AnafService,
): Promise<Fileable | null> {
  const others = kind === 'storno' ? await fiscalDocumentsOf(sql, aboutId) : [];
  const invoice = others.find((each) => each.content.number === content.corrects?.number);
  return invoice ? findFileable(sql, invoice.id, settings, service) : null;
}

/** The company and the order's buyer as they now stand. A storno goes to whoever its invoice was filed for. */
export async function correctedParties(sql: Sql, document: Fileable, settings: Settings): Promise<Parties> {
  const invoice = await reversedInvoice(sql, document, settings, document.filing?.service);
  const { snapshot } = await sql.findOneByOrFail(OrderCopies, { id: document.aboutId });
  const isCorrectable = !snapshot.details.erased && canBeBilled(snapshot);
  const { buyer } = invoice?.content ?? (isCorrectable ? letterhead(snapshot, settings) : document.content);
  return { seller: settings.company, buyer };
}

export function xmlOf({ content, addresses }: Fileable): string {
  if (addresses.blockers.length === 0) return toUbl(content, addresses);
  const causes = addresses.blockers.map((blocker) => `the ${blocker.replace('_', "'s ")}`).join(', ');
  const fields = Object.fromEntries(addresses.blockers.map((blocker) => [blocker, 'Missing or unreadable']));
  throw new ApiError(409, 'xml_blocked', `e-Factura needs ${causes}. Correct the address first`, fields);
}

export async function storedFile(sql: Sql, { id }: FilingRow, column: 'xml' | 'zip'): Promise<Buffer | null> {
  return (await values<Buffer | null>(sql, `SELECT ${column} FROM filings WHERE id = $1`, [id]))[0] ?? null;
}

/** The bytes that were sent. Before that, and after a rejection, those that would be. */
export async function filedXml(sql: Sql, document: Fileable, settings: Settings): Promise<Buffer | string> {
  const { filing } = document;
  if (filing?.state === 'rejected')
    return xmlOf(withParties(document, await correctedParties(sql, document, settings), settings));
  return (filing && (await storedFile(sql, filing, 'xml'))) ?? xmlOf(document);
}

/** The original of a filed document: its XML beside ANAF's seal. Null until the shop has it. */
export function sealedZip(sql: Sql, { filing }: Fileable): Promise<Buffer | null> {
  return filing?.state === 'accepted' ? storedFile(sql, filing, 'zip') : Promise.resolve(null);
}
