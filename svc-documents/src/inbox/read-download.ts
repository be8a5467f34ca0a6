import {
  receivedFault,
  supplierInvoice,
  type ReceivedFault,
  type SupplierInvoice,
} from '@rigshop/contracts/documents';
import { formatAmount, toBani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import { ApiError } from '@rigshop/service-kit/errors';
import { readXml } from '@rigshop/service-kit/read-xml';
import { tidyCell } from '@rigshop/service-kit/tables/sheet';
import { readInvoice } from '@rigshop/service-kit/ubl/read-invoice';
import { UnreadableZip } from '@rigshop/service-kit/unzip';
import { openSealedZip } from '../anaf/sealed-zip';
import type { ReceivedRow } from './tables';

const MAX_MESSAGE_LENGTH = 10_000;

type Content = Partial<Pick<ReceivedRow, 'invoice' | 'message' | 'day' | 'senderCui'>>;
export type Reading = Content & Pick<ReceivedRow, 'state' | 'fault'> & { search: string };

export function termsOf({
  number,
  supplier,
  total,
  orderReference,
  lines,
}: SupplierInvoice): (string | null)[] {
  const items = lines.flatMap((line) => [line.name, line.supplierCode, line.gtin, ...line.details]);
  const sums = [formatAmount(toBani(total)), total.toFixed(2)];
  return [
    number,
    words(number).join(''),
    supplier.name,
    supplier.vatId,
    supplier.cui,
    orderReference,
    ...sums,
    ...items,
  ];
}

/** ANAF publishes no schema for it. This is the form that its users agree on. */
function readMessage(xml: Buffer): NonNullable<ReceivedRow['message']> {
  const { message, index_incarcare: index = '' } = readXml(xml, () => false).attributes;
  if (message === undefined) throw new Error('Not a message');
  const text = tidyCell(message).slice(0, MAX_MESSAGE_LENGTH).toWellFormed();
  return { text, aboutIndex: /^\d{1,19}$/.exec(index.trim())?.[0] ?? null };
}

function contentOf({ kind, senderCui }: ReceivedRow, xml: Buffer): [Content, terms: (string | null)[]] {
  if (kind === 'message') {
    const message = readMessage(xml);
    return [{ message }, [message.text, message.aboutIndex]];
  }
  const invoice = supplierInvoice.parse(readInvoice(xml));
  return [{ invoice, day: invoice.issuedOn, senderCui: invoice.supplier.cui ?? senderCui }, termsOf(invoice)];
}

function faultOf(error: unknown): ReceivedFault {
  if (error instanceof UnreadableZip) return error.fault;
  const code = error instanceof ApiError ? error.code : null;
  return code === 'xml_too_large' ? 'too_large' : (receivedFault.safeParse(code).data ?? 'unknown_form');
}

export function searchTextOf(terms: (string | null)[]): string {
  return [...new Set(words(terms.join(' ')))].join(' ');
}

/** Whatever is in the ZIP, it answers. One that did not come whole is still `waiting`. */
export async function readDownload(row: ReceivedRow, zip: Buffer): Promise<Reading> {
  const searchOf = (terms: (string | null)[]): string =>
    searchTextOf([row.uploadIndex, row.senderCui, ...terms]);
  try {
    const [content, terms] = contentOf(row, await openSealedZip(zip));
    return { ...content, state: 'read', fault: null, search: searchOf(terms) };
  } catch (error) {
    const fault = faultOf(error);
    return { state: fault === 'damaged' ? 'waiting' : 'unreadable', fault, search: searchOf([]) };
  }
}
