import type { LineMatch, MatchedBy } from '@rigshop/contracts/catalog';
import type { SupplierInvoice, SupplierInvoiceLine } from '@rigshop/contracts/documents';

export type PaperLine = Pick<
  SupplierInvoiceLine,
  'name' | 'supplierCode' | 'buyerCode' | 'gtin' | 'quantity' | 'unit' | 'net' | 'cost' | 'vatPercent'
>;

/** What receiving needs of a supplier's invoice. Amounts are in its currency. */
export interface Paper extends Pick<SupplierInvoice, 'currency' | 'vat' | 'orderReference'> {
  taxCode: string | null;
  corrects: string[];
  lines: PaperLine[];
}

export type Match = LineMatch & { by: MatchedBy };

export type MatchedLine = PaperLine & { line: number; match: Match | null };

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
