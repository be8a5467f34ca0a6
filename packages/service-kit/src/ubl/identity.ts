import type { InvoiceParty, SupplierInvoice } from '@rigshop/contracts/documents';
import { words } from '@rigshop/romania/text';

/** A Romanian CUI in digits, a foreign VAT number with its prefix, or else the name. */
export function supplierKey({ cui, vatId, name }: Pick<InvoiceParty, 'cui' | 'vatId' | 'name'>): string {
  return cui ?? vatId ?? words(name).join(' ');
}

/** The same for every copy of an invoice, however it came. Some suppliers give a storno its invoice's number. */
export function invoiceIdentity({ supplier, number, issuedOn, total }: SupplierInvoice): string {
  const parts = words(number).flatMap((word) => word.match(/\d+|\D+/g) ?? []);
  return [supplierKey(supplier), issuedOn, total < 0 ? '-' : '+', parts.join('.') || number].join(' ');
}
