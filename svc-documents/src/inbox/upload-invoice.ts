import { supplierInvoice, type SupplierInvoice, type UploadedInvoice } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { readInvoice } from '@rigshop/service-kit/ubl/read-invoice';
import { UnreadableZip } from '@rigshop/service-kit/unzip';
import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { zipOf, type Files } from '../accounting/zip';
import { openSealedZip } from '../anaf/sealed-zip';
import { announce } from './announce';
import { lockCopies } from './copies';
import { companyCui, type Needs } from './mailbox';
import { searchTextOf, termsOf } from './read-download';
import { ReceivedDocuments, type ReceivedRow } from './tables';

const isZip = (file: Buffer): boolean => file.toString('latin1', 0, 2) === 'PK';

async function xmlIn(zip: Buffer): Promise<Buffer> {
  return openSealedZip(zip).catch((error: unknown) => {
    if (!(error instanceof UnreadableZip)) throw error;
    throw new ApiError(422, error.fault === 'too_large' ? 'xml_too_large' : 'invoice_zip_damaged');
  });
}

async function readUpload(file: Buffer): Promise<SupplierInvoice> {
  const read = supplierInvoice.safeParse(readInvoice(isZip(file) ? await xmlIn(file) : file));
  if (!read.success) throw new ApiError(422, 'not_an_invoice');
  return read.data;
}

function summaryOf(invoice: SupplierInvoice): Omit<UploadedInvoice, 'id' | 'isKnown'> {
  const { number, issuedOn, supplier, ron } = invoice;
  const rate = ron?.exchangeRate ?? 1;
  return {
    number,
    issuedOn,
    supplier: supplier.name,
    currency: ron ? 'RON' : invoice.currency,
    total: ron ? toRon(ron.total) : invoice.total,
    lines: invoice.lines.map(({ name, quantity, unitCost }) => ({
      name,
      quantity,
      unitCost: unitCost === null ? null : Number((unitCost * rate).toFixed(4)),
    })),
  };
}

export async function previewInvoice(file: Buffer): Promise<UploadedInvoice> {
  return { ...summaryOf(await readUpload(file)), id: null, isKnown: false };
}

async function* alone(xml: Buffer): Files {
  yield ['factura.xml', xml];
}

async function keep(
  sql: Sql,
  cui: string,
  invoice: SupplierInvoice,
  zip: Buffer,
  now: Date,
): Promise<ReceivedRow> {
  const id = randomUUID();
  const row: ReceivedRow = {
    id,
    kind: 'invoice',
    environment: 'upload',
    cui,
    anafId: id,
    uploadIndex: '',
    senderCui: invoice.supplier.cui,
    isTrial: false,
    receivedAt: now,
    day: invoice.issuedOn,
    state: 'read',
    fault: null,
    attempts: 0,
    dueAt: null,
    invoice,
    message: null,
    seenAt: now,
  };
  await sql.insert(ReceivedDocuments, { ...row, zip, search: searchTextOf(termsOf(invoice)) });
  return row;
}

/** Puts it in the books, unless they have it. */
export async function uploadInvoice(
  needs: Needs,
  file: Buffer,
  staff: StaffMember,
): Promise<UploadedInvoice> {
  const invoice = await readUpload(file);
  const cui = await companyCui(needs);
  if (cui === '') throw new ApiError(409, 'anaf_needs_cui');
  if (invoice.buyer.cui !== cui || invoice.supplier.cui === cui) throw new ApiError(422, 'invoice_not_ours');
  const zip = isZip(file) ? file : await buffer(zipOf(alone(file)));
  // What is kept must open again.
  await xmlIn(zip);

  return needs.database.transaction(async (sql) => {
    const copies = await lockCopies(sql, cui, invoice);
    const known = copies.find((copy) => copy.invoice?.total === invoice.total);
    if (!known && copies.length > 0) throw new ApiError(409, 'invoice_differs');
    const row = known ?? (await keep(sql, cui, invoice, zip, needs.now()));
    if (!known) await audit(sql, staff, 'received.upload', invoice.number);
    await announce(sql, row);
    return { ...summaryOf(invoice), id: row.id, isKnown: known !== undefined };
  });
}
