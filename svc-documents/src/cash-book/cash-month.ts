import { differencesAtClosing, hasDifference } from '@rigshop/contracts/cash-rules';
import { cashBookRoutes, type CashEntry, type PrintedSheet } from '@rigshop/contracts/payments';
import { dayOf, spanOf } from '@rigshop/romania/calendar';
import { formatShortDate } from '@rigshop/romania/dates';
import type { Client } from '@rigshop/service-kit/client';
import { tabulate, toRomanianCsv, type Columns } from '@rigshop/service-kit/spreadsheet';
import type { Dependencies } from '../dependencies';
import { keepVersion } from '../pdf/keep-version';
import { storedPdf } from '../pdf/stored-pdf';
import { waitFor } from '../wait-for';
import { cashBookContent } from './sheets';
import { documentOf, explanationOf } from './texts';

const PDF_WAIT_MS = 8000;

export interface CashMonth {
  files: [name: string, content: string | Buffer][];
  /** What the accountant has to look at. */
  notes: string[];
}

const dateOf = (day: string): string => formatShortDate(day, 'ro');

const ENTRIES: Columns<CashEntry & Pick<PrintedSheet, 'closing'>> = {
  Fila: ({ closing }) => closing.number,
  Data: ({ day }) => dateOf(day),
  'Act de casă': (entry) => documentOf(entry, entry.closing.zNumber),
  Explicații: explanationOf,
  Încasări: ({ cashIn }) => cashIn || null,
  Plăți: ({ cashOut }) => cashOut || null,
  'Înregistrat de': ({ recordedBy }) => recordedBy,
};

const DAYS: Columns<PrintedSheet> = {
  Fila: ({ closing }) => closing.number,
  Data: ({ day }) => dateOf(day),
  'Raport Z': ({ closing }) => closing.zNumber,
  'Numerar în Z': ({ closing }) => closing.zCash,
  'Numerar înregistrat': ({ cashTakings }) => cashTakings,
  'Card în Z': ({ closing }) => closing.zCard,
  'Card înregistrat': ({ cardTakings }) => cardTakings,
  'Sold inițial': ({ opening }) => opening,
  Încasări: ({ cashIn }) => cashIn,
  Plăți: ({ cashOut }) => cashOut,
  'Sold final': ({ balance }) => balance,
  'Diferență la numărare': ({ closing }) => (closing.counted === null ? null : closing.difference),
  Notă: ({ closing }) => closing.note,
};

async function print(
  dependencies: Dependencies,
  month: string,
  sheets: PrintedSheet[],
): Promise<Buffer | null> {
  const { database, settings, now, wakeWorkers } = dependencies;
  const content = cashBookContent(month, sheets, await settings());
  const { id } = await keepVersion(database.manager, { about: 'cash_book', aboutId: month }, content, now());
  wakeWorkers();
  return waitFor(PDF_WAIT_MS, () => storedPdf(database.manager, id));
}

/** The cash book's share of the accountant's month. */
export async function readCashMonth(
  dependencies: Dependencies,
  payments: Client,
  month: string,
): Promise<CashMonth> {
  const query = { from: `${month}-01`, to: dayOf(spanOf(month)[1]) };
  const { sheets, openDays } = await payments(cashBookRoutes.printed, { query });
  const notes = [
    ...sheets
      .filter((sheet) => hasDifference(differencesAtClosing(sheet)))
      .map(({ day, closing }) => `Casa din ${dateOf(day)} s-a închis cu diferențe: ${closing.note}`),
    ...openDays.map((day) => `Casa din ${dateOf(day)} nu este închisă și lipsește din registrul de casă.`),
  ];
  if (sheets.length === 0) return { files: [], notes };

  const entries = sheets.flatMap(({ entries: rows, closing }) =>
    rows.map((entry) => ({ ...entry, closing })),
  );
  const files: CashMonth['files'] = [
    [`casa/registru-de-casa-${month}.csv`, toRomanianCsv(tabulate(ENTRIES, entries))],
    [`casa/rapoarte-z-${month}.csv`, toRomanianCsv(tabulate(DAYS, sheets))],
  ];
  const pdf = await print(dependencies, month, sheets);
  return pdf
    ? { files: [...files, [`casa/registru-de-casa-${month}.pdf`, pdf]], notes }
    : { files, notes: [...notes, 'PDF-ul registrului de casă este încă în lucru. Descărcați luna din nou.'] };
}
