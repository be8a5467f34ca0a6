import { words } from '@rigshop/romania/text';
import { readAmount } from '@rigshop/service-kit/read-amount';
import type { Table, TableRow } from '@rigshop/service-kit/read-table';
import { fault } from './faults';
import { columnsOf, type Columns, type Layout } from './layouts';
import { isDate } from './read-days';

/** Whole cells only, because a payer may be called Total Service. */
const QUALIFIERS =
  'initial|final|anterior|precedent|contabil|disponibil|total|general|zi|zilnic|cont|perioada|rulaj|credit|creditor|debit|debitor|incasari|plati|intrari|iesiri|la|\\d+';
const BALANCE = new RegExp(`^(sold|rulaj|(opening|closing) balance)( (${QUALIFIERS}))*$`);
const TOTAL = new RegExp(`^((grand |sub)?total|sold|rulaj|balance)( (${QUALIFIERS}))*$`);
const STARTS_AS_DATE = /^\W?\d{1,4}[ ./-]+\w+[ ./-]+\d/;

/** One row of money, still in the file's own words. */
export type Transaction = Record<keyof Columns, string> & { line: number };

function cellsOf({ line, cells, numeric }: TableRow, columns: Columns, shift: number): Transaction {
  const cell = (role: keyof Columns): string => cells[(columns[role] ?? NaN) - shift] ?? '';
  // A workbook's number has no thousands, and may carry the noise of a binary fraction.
  const money = (role: 'amount' | 'debit'): string =>
    numeric?.includes((columns[role] ?? NaN) - shift) ? Number(cell(role)).toFixed(4) : cell(role);
  return {
    line,
    date: cell('date'),
    amount: money('amount'),
    debit: money('debit'),
    details: cell('details'),
    note: cell('note'),
    payer: cell('payer'),
    reference: cell('reference'),
    currency: cell('currency'),
    direction: cell('direction'),
    state: cell('state'),
  };
}

/** Some of ING's exports set the titles one column to the right of their cells. */
function shiftOf({ rows }: Table, { date = 0 }: Columns): number {
  const hasDates = (at: number): boolean => rows.some(({ cells }) => isDate(cells[at] ?? ''));
  return !hasDates(date) && hasDates(date - 1) ? 1 : 0;
}

function says(pattern: RegExp, cells: string[]): boolean {
  return cells.some((cell) => pattern.test(words(cell).join(' ')));
}

/** A payer too may write `sold`, for the rest of a price, but then has a name, a reference or a number. */
function isBalance({ date, details, reference, payer }: Transaction): boolean {
  return says(BALANCE, reference || payer || /\d/.test(details) ? [date] : [date, details]);
}

/** A download that was cut off ends in a short row, whose last amount may have lost its digits. */
function refuseCutOff(dated: TableRow[], { header, rows }: Table): void {
  const short = dated.filter(({ cells, numeric }) => !numeric && cells.length < header.cells.length);
  if (dated.length > 1 && short.length === 1 && short[0] === rows.at(-1)) throw fault('broken_row', short[0]);
}

/** Leaves out balances, totals and page furniture. Any other row with money in it must be a whole transaction. */
export function findTransactions(table: Table, layout: Layout): Transaction[] {
  const columns = columnsOf(layout, table.header.cells);
  if (isDate(table.header.cells[columns.date ?? 0] ?? '')) throw fault('no_header');
  const shift = layout.runsOn ? shiftOf(table, columns) : 0;
  const found: Transaction[] = [];
  const dated: TableRow[] = [];

  for (const row of table.rows) {
    const cells = cellsOf(row, columns, shift);
    const { line, date, amount, debit, details, state } = cells;
    const last = found.at(-1);
    if (isBalance(cells)) continue;
    if (isDate(date)) {
      if (row.overflows || (columns.debit !== undefined && amount === '' && debit === ''))
        throw fault('broken_row', row);
      found.push(cells);
      dated.push(row);
    } else if (date === '' && state !== '' && words(state)[0] !== 'completed') {
      found.push(cells);
    } else if (layout.runsOn && last && date === '' && amount === '' && debit === '') {
      if (details !== '') last.details += `\n${details}`;
    } else if (STARTS_AS_DATE.test(date) || (readAmount(amount) && !says(TOTAL, row.cells))) {
      throw fault(row.cells.length === 1 ? 'broken_row' : 'bad_date', { line, value: date });
    } else if (
      row.cells.length < table.header.cells.length &&
      row.cells.some((cell) => STARTS_AS_DATE.test(cell) && /[,;\t].*[,;\t]/.test(cell))
    ) {
      throw fault('broken_row', row);
    }
  }
  refuseCutOff(dated, table);
  return found;
}
