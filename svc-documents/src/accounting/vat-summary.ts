import type { Journal, SupplierInvoice, VatRow, VatSummary } from '@rigshop/contracts/documents';
import { plus, sum, toBani, toRon, type Bani } from '@rigshop/money';
import { tabulate, toRomanianCsv, type Columns } from '@rigshop/service-kit/spreadsheet';
import type { FiscalRow } from '../db/schema';
import type { Purchase } from '../inbox/purchases';
import type { InvoiceContent } from '../invoices/invoice-content';
import { byVatRate } from '../invoices/invoice-lines';
import type { Batches } from './batches';
import { isOnFiscalReceipt } from './saga-sales';

/** Of a supplier's invoice that only repeats a fiscal receipt. */
export const FOR_INFORMATION = '751';

/** In the order of the summary. */
const TREATMENTS: Record<VatRow['treatment'], string> = {
  taxed: 'Cu TVA',
  fiscal_receipt: 'Cu bon fiscal',
  reverse_charge: 'Taxare inversă',
  exempt: 'Scutit sau neimpozabil',
};

interface Part extends Pick<VatRow, 'treatment' | 'rate' | 'currency'> {
  net: Bani;
  vat: Bani;
}

function classify(
  category: string,
  rate: number | null,
  onReceipt: boolean,
): Pick<Part, 'treatment' | 'rate'> {
  if (category === 'AE') return { treatment: 'reverse_charge', rate: null };
  if (onReceipt) return { treatment: 'fiscal_receipt', rate: rate || null };
  return rate ? { treatment: 'taxed', rate } : { treatment: 'exempt', rate: null };
}

function salesParts(content: InvoiceContent): Part[] {
  return byVatRate(content.lines).map(({ category, vatRate, net, vat }) => ({
    ...classify(category, vatRate, isOnFiscalReceipt(content)),
    currency: 'RON',
    net,
    vat,
  }));
}

/** In lei, unless the invoice is in another currency and tells no rate. */
function purchaseParts({ ron, byRate, currency, typeCode }: SupplierInvoice): Part[] {
  const groups =
    ron?.byRate ?? byRate.map((each) => ({ ...each, net: toBani(each.net), vat: toBani(each.vat) }));
  return groups.map(({ vatCategory, vatPercent, net, vat }) => ({
    ...classify(vatCategory, vatPercent, typeCode === FOR_INFORMATION),
    currency: ron ? 'RON' : currency,
    net,
    vat,
  }));
}

function merged(parts: Part[]): Part[] {
  const sums = new Map<string, Part>();
  for (const part of parts) {
    const key = `${part.currency} ${part.treatment} ${part.rate}`;
    const { net = 0, vat = 0 } = sums.get(key) ?? {};
    sums.set(key, { ...part, net: plus(net, part.net), vat: plus(vat, part.vat) });
  }
  return [...sums.values()];
}

function journalOf(documents: number, parts: Part[]): Journal {
  const place = ({ treatment }: Part): number => Object.keys(TREATMENTS).indexOf(treatment);
  const foreign = ({ currency }: Part): string => (currency === 'RON' ? '' : currency);
  const rows = merged(parts).toSorted(
    (a, b) => foreign(a).localeCompare(foreign(b)) || place(a) - place(b) || (b.rate ?? 0) - (a.rate ?? 0),
  );
  return {
    documents,
    rows: rows.map((row) => ({
      ...row,
      net: toRon(row.net),
      vat: toRon(row.vat),
      total: toRon(plus(row.net, row.vat)),
    })),
    vat: toRon(sum(rows.map((row) => (foreign(row) ? 0 : row.vat)))),
  };
}

/** By the day of issue, also under VAT on collection. */
export async function summarizeVat(issued: Batches<FiscalRow>, purchases: Purchase[]): Promise<VatSummary> {
  let sold: Part[] = [];
  for await (const batch of issued)
    sold = merged([...sold, ...batch.flatMap(({ content }) => salesParts(content))]);
  const bought = purchases.flatMap(({ invoice }) => invoice ?? []);
  return {
    sales: journalOf(issued.count, sold),
    purchases: journalOf(bought.length, bought.flatMap(purchaseParts)),
  };
}

const COLUMNS: Columns<VatRow & { journal: string }> = {
  Jurnal: ({ journal }) => journal,
  Regim: ({ treatment }) => TREATMENTS[treatment],
  'Cota TVA': ({ rate }) => rate,
  Moneda: ({ currency }) => currency,
  Bază: ({ net }) => net,
  TVA: ({ vat }) => vat,
  Total: ({ total }) => total,
};

export function vatCsv({ sales, purchases }: VatSummary): string {
  return toRomanianCsv(
    tabulate(COLUMNS, [
      ...sales.rows.map((row) => ({ ...row, journal: 'Vânzări' })),
      ...purchases.rows.map((row) => ({ ...row, journal: 'Cumpărări' })),
    ]),
  );
}
