import type { LineMatch, MatchedBy, NewSupplier } from '@rigshop/contracts/catalog';
import type { InvoiceParty, SupplierInvoice, SupplierInvoiceLine } from '@rigshop/contracts/documents';
import { email } from '@rigshop/contracts/wire';

export type PaperLine = Pick<
  SupplierInvoiceLine,
  'name' | 'supplierCode' | 'buyerCode' | 'gtin' | 'quantity' | 'unit' | 'net' | 'cost' | 'vatPercent'
>;

/** What receiving needs of a supplier's invoice. Amounts are in its currency. */
export interface Paper extends Pick<SupplierInvoice, 'currency' | 'vat' | 'orderReference'> {
  taxCode: string | null;
  /** For a supplier that the shop does not have yet. */
  issuer: Pick<NewSupplier, 'address' | 'email' | 'phone'>;
  corrects: string[];
  lines: PaperLine[];
}

export type Match = LineMatch & { by: MatchedBy };

export type MatchedLine = PaperLine & { line: number; match: Match | null };

/** Invoices often have malformed contacts, which are left out. */
function issuerOf({ street, city, contact }: InvoiceParty): Paper['issuer'] {
  return {
    address: [street, city?.replace(/^SECTOR(\d)$/, 'Sector $1, București')]
      .filter(Boolean)
      .join(', ')
      .slice(0, 200),
    email: contact.map((each) => email.safeParse(each).data).find(Boolean),
    phone: contact.find((each) => /^\+?[\d ()./-]{9,29}$/.test(each)),
  };
}

export function paperOf({
  currency,
  vat,
  orderReference,
  supplier,
  corrects,
  lines,
}: SupplierInvoice): Paper {
  return {
    currency,
    vat,
    orderReference,
    taxCode: supplier.cui ?? supplier.vatId,
    issuer: issuerOf(supplier),
    corrects: corrects.map(({ number }) => number),
    lines: lines.map(({ name, supplierCode, buyerCode, gtin, quantity, unit, net, cost, vatPercent }) => ({
      name,
      supplierCode,
      buyerCode,
      gtin,
      quantity,
      unit,
      net,
      cost,
      vatPercent,
    })),
  };
}

/** Goods that went back, a reduction, a discount or an advance that is taken back. */
export function isCredit({ net, quantity }: PaperLine): boolean {
  return net < 0 || (net === 0 && quantity < 0);
}

/** Null when the line does not come to whole units. */
export function unitsIn({ quantity }: PaperLine, packSize: number): number | null {
  const units = Math.abs(quantity) * packSize;
  return units >= 0.999 && Math.abs(units - Math.round(units)) < 0.001 ? Math.round(units) : null;
}
