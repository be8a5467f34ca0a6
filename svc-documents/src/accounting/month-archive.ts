import type { Settings } from '@rigshop/contracts/catalog';
import type { LedgerMonth } from '@rigshop/contracts/payments';
import { spanOf } from '@rigshop/romania/calendar';
import { formatShortDate } from '@rigshop/romania/dates';
import { cuiDigits } from '@rigshop/romania/identifiers';
import type { Sql } from '@rigshop/service-kit/database';
import type { Readable } from 'node:stream';
import type { CashMonth } from '../cash-book/cash-month';
import { issuedFiles } from '../filing/export-month';
import type { Fileable } from '../filing/filings';
import { findReceivedZip, purchasesOfMonth, type Purchase } from '../inbox/purchases';
import { issuedIn, type Batches } from './batches';
import { coverNote, IN_TWO_PARTS, lateArrivalNotes, purchaseNotes, rejectionNotes } from './cover-note';
import { receiptsOf, summarizeReceipts } from './receipts';
import { sagaPurchase } from './saga-purchases';
import { sagaSales } from './saga-sales';
import { invoicesXml, receiptsXml, type SagaInvoice } from './saga-xml';
import { summarizeVat, vatCsv } from './vat-summary';
import { zipOf, type Files } from './zip';

interface Month {
  month: string;
  settings: Settings;
  ledger: LedgerMonth;
  cash: CashMonth;
  issued: Batches<Fileable>;
  purchases: Purchase[];
}

async function* notingParts(sales: AsyncIterable<SagaInvoice>, notes: string[]): AsyncGenerator<SagaInvoice> {
  let previous = '';
  for await (const invoice of sales) {
    if (invoice.number === previous) notes.push(`Factura ${invoice.number}: ${IN_TWO_PARTS}`);
    previous = invoice.number;
    yield invoice;
  }
}

async function* booksFiles(sql: Sql, { month, settings, ledger, cash, issued, purchases }: Month): Files {
  const { name, cui } = settings.company;
  const lastDay = formatShortDate(spanOf(month)[1].toISOString(), 'ro');
  const sagaName = (kind: string): string => `F_${cuiDigits(cui)}_${kind}_${lastDay}.xml`;
  const notes: string[] = [];

  yield [`incasari-${month}.csv`, ledger.csv];
  yield* cash.files;
  if (issued.count > 0)
    yield [
      `saga/1-iesiri/${sagaName('iesiri')}`,
      invoicesXml(notingParts(sagaSales(sql, issued, settings), notes)),
    ];
  const bought = purchases.flatMap(({ id, invoice, uploadIndex }) =>
    invoice ? sagaPurchase(invoice, { id, uploadIndex }, settings) : [],
  );
  if (bought.length > 0) yield [`saga/2-intrari/${sagaName('intrari')}`, invoicesXml(bought)];
  const receipts = await receiptsOf(sql, month, ledger.entries, settings);
  if (receipts.lines.length > 0) yield [`saga/3-incasari/I_${lastDay}.xml`, receiptsXml(receipts.lines)];

  const vat = await summarizeVat(issued, purchases);
  yield [`tva-${month}.csv`, vatCsv(vat)];
  const others = [
    await rejectionNotes(sql, month),
    receipts.notes,
    cash.notes,
    purchaseNotes(purchases, settings),
    await lateArrivalNotes(sql, cui, month),
  ];
  yield [
    'CITESTE.txt',
    coverNote(`${name}, luna ${month}`, vat, summarizeReceipts(receipts), notes.concat(...others)),
  ];
}

async function* receivedFiles(sql: Sql, purchases: Purchase[]): Files {
  for (const { id, uploadIndex } of purchases) {
    const zip = await findReceivedZip(sql, id);
    const name = uploadIndex ? `spv-primite/${uploadIndex.replace(/\W/g, '')}` : `incarcate/${id}`;
    if (zip) yield [`${name}.zip`, zip];
  }
}

async function* allFiles(sql: Sql, of: Month): Files {
  yield* booksFiles(sql, of);
  yield* issuedFiles(sql, of.month, of.issued, of.settings);
  yield* receivedFiles(sql, of.purchases);
}

export async function monthArchive(
  sql: Sql,
  month: string,
  money: Pick<Month, 'ledger' | 'cash'>,
  settings: Settings,
): Promise<Readable> {
  const issued = await issuedIn(sql, month, settings);
  const purchases = await purchasesOfMonth(sql, settings.company.cui, month);
  return zipOf(allFiles(sql, { month, settings, ...money, issued, purchases }));
}
