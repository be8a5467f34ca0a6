import { fold, words } from '@rigshop/romania/text';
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
const COMPLETED =
  /^(completed?|booked|settled|posted|processed|succes\w*|(finaliz|proces|execut|efectu|decont|contabiliz|inregistr|incas)at[ae]?)$/;
const NOT_COMPLETED =
  /^(pending|processing|created|declined|failed|rejected|revert|revers|cancel|expir|in (a.teptare|curs|procesare)|anulat|refuzat|respins|e.uat|returnat|revenit|stornat|blocat|autorizat|ne(finalizat|decontat|procesat))/;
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

function anyCellMatches(pattern: RegExp, cells: string[]): boolean {
  return cells.some((cell) => pattern.test(words(cell).join(' ')));
}

/** A payer too may write `sold`, for the rest of a price, but then has a name, a reference or a number. */
function isBalance({ date, details, reference, payer }: Transaction): boolean {
  return anyCellMatches(BALANCE, reference || payer || /\d/.test(details) ? [date] : [date, details]);
}

/** BCR and ING give a day's balance a row of its own: a date, and a sum in a column that is not read. */
function isDatedBalance(
  { amount, debit, details, reference, payer }: Transaction,
  unread: string[],
): boolean {
  const hasNoMoney = [amount, debit].every((cell) => cell === '' || readAmount(cell) === 0);
  return hasNoMoney && !details && !reference && !payer && unread.some((cell) => readAmount(cell) !== null);
}

/** A word that is not known is never guessed at. */
export function isCompleted({ line, state }: Transaction): boolean {
  const said = fold(state).replace(/\.$/, '');
  if (said === '' || COMPLETED.test(said)) return true;
  if (NOT_COMPLETED.test(said)) return false;
  throw fault('bad_state', { line, value: state });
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
  const read = new Set(Object.values(columns));
  const found: Transaction[] = [];
  const dated: TableRow[] = [];

  for (const row of table.rows) {
    const cells = cellsOf(row, columns, shift);
    const { line, date, amount, debit, details } = cells;
    const last = found.at(-1);
    const unread = row.cells.filter((_cell, at) => !read.has(at + shift));
    if (isBalance(cells) || (!row.overflows && isDate(date) && isDatedBalance(cells, unread))) continue;
    if (isDate(date)) {
      if (row.overflows || (columns.debit !== undefined && amount === '' && debit === ''))
        throw fault('broken_row', row);
      found.push(cells);
      dated.push(row);
    } else if (date === '' && !isCompleted(cells)) {
      found.push(cells);
    } else if (layout.runsOn && last && date === '' && amount === '' && debit === '') {
      if (details !== '') last.details += `\n${details}`;
    } else if (STARTS_AS_DATE.test(date) || (readAmount(amount) && !anyCellMatches(TOTAL, row.cells))) {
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
