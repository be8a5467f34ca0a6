import { toBani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { xmlParser } from '@rigshop/service-kit/xml-parser';
import type { InvoiceContent } from '../invoices/invoice-content';

/** What tells whether an XML at ANAF is one of our documents, even if SPV's own form wrote it anew. */
export interface InvoiceIdentity {
  number: string;
  issuedOn: string;
  total: number;
}

export function identityOf({ number, issuedAt, total }: InvoiceContent): InvoiceIdentity {
  return { number, issuedOn: dayOf(issuedAt), total };
}

export function isSameInvoice(one: InvoiceIdentity, other: InvoiceIdentity | null): boolean {
  return one.number === other?.number && one.issuedOn === other.issuedOn && one.total === other.total;
}

/** Someone who types `RIG-000012` into SPV's form may write `RIG 12` or `rig nr. 000012`. */
function asShopWrites(number: string): string {
  const [, series, digits] = /^([a-z]{1,10})(?: nr)?[ ./-]{0,3}0{0,9}(\d{1,9})$/i.exec(number) ?? [];
  return series && digits ? `${series.toUpperCase()}-${digits.padStart(6, '0')}` : number.slice(0, 200);
}

/** Null for what is no invoice. */
export function readIdentity(xml: Buffer): InvoiceIdentity | null {
  const path: string[] = [];
  const found = new Map<string, string>();
  try {
    xmlParser({
      open: (name) => path.push(name),
      close(_name, text) {
        if (path.length <= 3) found.set(path.slice(1).join('/'), text.trim());
        path.pop();
      },
    })
      .write(new TextDecoder().decode(xml))
      .close();
  } catch {
    return null;
  }
  const [number, issuedOn] = [found.get('ID'), found.get('IssueDate')];
  const total = found.get('LegalMonetaryTotal/TaxInclusiveAmount') ?? '';
  if (!number || !issuedOn || !/^-?\d{1,12}(\.\d{1,2})?$/.test(total)) return null;
  return { number: asShopWrites(number), issuedOn: issuedOn.slice(0, 10), total: toBani(Number(total)) };
}

/** A rejection of our own. */
export function numberTaken(uploadIndex: string): string {
  return `În SPV există deja altă factură cu acest număr, la indexul ${uploadIndex}.`;
}
