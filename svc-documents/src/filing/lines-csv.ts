import { toRon } from '@rigshop/money';
import { ROMANIA } from '@rigshop/romania/countries';
import { formatShortDate } from '@rigshop/romania/dates';
import { tabulate, toRomanianCsv, type Cell, type Columns } from '@rigshop/service-kit/spreadsheet';
import type { FiscalRow } from '../db/schema';
import type { InvoiceContent } from '../invoices/invoice-content';
import { netUnitPrice, type InvoiceLine } from '../invoices/invoice-lines';
import { PAYMENT_METHODS } from '../payment-methods';
import { printable } from '../printable';

type Entry = InvoiceContent & { line: InvoiceLine; index: number; filingReference: string };

const COLUMNS: Columns<Entry> = {
  Tip: ({ kind, isAdvance }) => `${kind === 'storno' ? 'Storno' : 'Factură'}${isAdvance ? ' de avans' : ''}`,
  Număr: ({ number }) => number,
  Data: ({ issuedAt }) => formatShortDate(issuedAt, 'ro'),
  'Factura corectată': ({ corrects }) => corrects?.number ?? null,
  Comanda: ({ order }) => order.id,
  Client: ({ buyer }) => buyer.name,
  CUI: ({ buyer }) => buyer.cui,
  'Reg. Com.': ({ buyer }) => buyer.registerNumber,
  Județ: ({ buyer }) => buyer.address?.county ?? null,
  Localitate: ({ buyer }) => buyer.address?.city ?? null,
  Adresă: ({ buyer }) => buyer.address?.street ?? null,
  Poziție: ({ index }) => String(index + 1),
  Denumire: ({ line }) => line.name.ro,
  UM: () => 'buc',
  Cantitate: ({ line }) => line.quantity,
  'Preț unitar fără TVA': ({ line }) => netUnitPrice(line),
  'Valoare fără TVA': ({ line }) => toRon(line.net),
  'Cota TVA': ({ line }) => line.vatRate,
  TVA: ({ line }) => toRon(line.vat),
  Total: ({ line }) => toRon(line.total),
  'Metoda de plată': ({ paymentMethod }) => PAYMENT_METHODS[paymentMethod].ro,
  'Bon fiscal': ({ fiscalReceipt }) => fiscalReceipt,
  'Index e-Factura': ({ filingReference }) => filingReference,
  Țara: ({ buyer }) => buyer.address?.country ?? ROMANIA,
  'Taxare inversă': ({ line }) => (line.reverseCharge ? 'Da' : 'Nu'),
  'Din care timbru verde': ({ line }) => toRon(line.greenStamp ?? 0),
};

/** One row for each line of each document. A storno's are negative, so a column's sum is the month's. */
export async function* linesCsv(batches: AsyncIterable<FiscalRow[]>): AsyncGenerator<string> {
  const clean = (cell: Cell): Cell => (typeof cell === 'string' ? printable(cell) : cell);
  yield toRomanianCsv(tabulate(COLUMNS, []));
  for await (const documents of batches) {
    const entries = documents.flatMap(({ content, filingReference }) =>
      content.lines.map((line, index) => ({ ...content, filingReference, line, index })),
    );
    const rows = tabulate(COLUMNS, entries).slice(1);
    yield toRomanianCsv(
      rows.map((row) => row.map(clean)),
      { bom: false },
    );
  }
}
