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

export type MatchedLine = PaperLine & {
  line: number;
  match: Match | null;
  /** The product that its codes name, while nobody has said how many pieces its pack holds. */
  packOf?: number;
};

/** UN/ECE's box, packet, pack, carton, case, crate, bundle, bag, tray, pallet and dozen. */
const PACK_UNIT = /^(X?(BX|PA|PK|CT|CS|CR|BE|BG|PU|PX)|DZN)$/i;
const PACK_NAME = /\b([2-9]|[1-9]\d+) ?(buc|pcs)|\bbax\b/i;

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

/** Many invoices call everything a piece, and give the pack only in the line's name. */
export function mayBePack({ unit, name }: PaperLine): boolean {
  return PACK_UNIT.test(unit ?? '') || PACK_NAME.test(name);
}

/** Null when the line does not come to whole units. */
export function unitsIn({ quantity }: PaperLine, packSize: number): number | null {
  const units = Math.abs(quantity) * packSize;
  return units >= 0.999 && Math.abs(units - Math.round(units)) < 0.001 ? Math.round(units) : null;
}
