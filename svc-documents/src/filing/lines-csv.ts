import { toRon } from '@rigshop/money';
import { formatShortDate } from '@rigshop/romania/dates';
import { toRomanianCsv, type Cell } from '@rigshop/service-kit/spreadsheet';
import type { FiscalRow } from '../db/schema';
import { netUnitPrice } from '../invoices/invoice-lines';
import { PAYMENT_METHODS } from '../payment-methods';
import { printable } from '../printable';

// Kept in rows, which Prettier would make a line each.
// prettier-ignore
const HEADINGS = [
  'Tip', 'Număr', 'Data', 'Factura corectată', 'Comanda', 'Client', 'CUI', 'Reg. Com.', 'Județ', 'Localitate',
  'Adresă', 'Poziție', 'Denumire', 'UM', 'Cantitate', 'Preț unitar fără TVA', 'Valoare fără TVA', 'Cota TVA',
  'TVA', 'Total', 'Metoda de plată', 'Bon fiscal', 'Index e-Factura',
];

function rowsOf({ kind, content, filingReference }: FiscalRow): Cell[][] {
  const { buyer } = content;
  return content.lines.map((line, index) => [
    kind === 'storno' ? 'Storno' : 'Factură',
    content.number,
    formatShortDate(content.issuedAt, 'ro'),
    content.corrects?.number ?? null,
    content.order.id,
    buyer.name,
    buyer.cui,
    buyer.registerNumber,
    buyer.address?.county ?? null,
    buyer.address?.city ?? null,
    buyer.address?.street ?? null,
    String(index + 1),
    line.name.ro,
    'buc',
    line.quantity,
    netUnitPrice(line),
    toRon(line.net),
    line.vatRate,
    toRon(line.vat),
    toRon(line.total),
    PAYMENT_METHODS[content.paymentMethod].ro,
    content.fiscalReceipt,
    filingReference,
  ]);
}

/** One row for each line of each document. A storno's are negative, so a column's sum is the month's. */
export function linesCsv(documents: FiscalRow[]): string {
  const clean = (cell: Cell): Cell => (typeof cell === 'string' ? printable(cell) : cell);
  return toRomanianCsv([HEADINGS, ...documents.flatMap(rowsOf).map((row) => row.map(clean))]);
}
