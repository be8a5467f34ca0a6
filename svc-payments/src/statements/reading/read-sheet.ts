import type { StatementColumns, StatementPreview, StatementUpload } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import { invalid } from '@rigshop/service-kit/errors';
import { readAmount, thousandsMarkOf, type Mark } from '@rigshop/service-kit/read-amount';
import { readTable, type Table } from '@rigshop/service-kit/read-table';
import { MAX_CREDIT, MAX_ROWS, oneLine, type ReadStatement } from './credit';
import { fault } from './faults';
import { BANKS, headingTest, mappedLayout, missingTitle, type Layout } from './layouts';
import { readDays } from './read-days';
import { findTransactions, isCompleted, type Transaction } from './transactions';

const PREVIEW_ROWS = 3;

const FOREIGN = /^(eur|euro|usd|gbp|chf|huf|pln|bgn|mdl)$/;
const ACCOUNT_LINE = /^(moneda|valuta|currency|cont|numar cont|iban|extras)/;

export type SheetOptions = Partial<Omit<StatementUpload, 'name'>>;

/** BT and ING say an account's currency only above the table. */
function refuseForeignAccount({ titles }: Table): void {
  for (const { line, cells } of titles) {
    const said = words(cells.join(' '));
    const inIban = /ro\d\dbtrl([a-z]{3})crt/.exec(said.join(''))?.[1] ?? '';
    const named = ACCOUNT_LINE.test(said.join(' ')) && !said.includes('ron') ? said : [];
    const currency = [inIban, ...named].find((word) => FOREIGN.test(word));
    if (currency) throw fault('foreign_currency', { line, value: currency.toUpperCase() });
  }
}

function isIncoming(transaction: Transaction, hasDirection: boolean): boolean {
  const { line, direction } = transaction;
  if (!isCompleted(transaction)) return false;
  if (!hasDirection) return true;
  const said = words(direction).join('') || direction;
  if (/^(c|cr|crdt|credit\w*|in|incasa\w+|intra\w+|\+)$/.test(said)) return true;
  if (/^(d|db|dr|dbit|debit\w*|out|plat\w+|iesi\w+|-)$/.test(said)) return false;
  throw fault('bad_direction', { line, value: direction });
}

function amountOf({ line, amount: value }: Transaction, thousands: Mark | undefined): Bani {
  const amount = /^[-–]?$/.test(value) ? 0 : readAmount(value, thousands);
  if (amount === 'ambiguous') throw fault('ambiguous_amount', { line, value });
  if (amount === null || amount > MAX_CREDIT) throw fault('bad_amount', { line, value });
  return amount;
}

function readCredits(
  table: Table,
  layout: Layout,
  { dateOrder }: SheetOptions,
): Omit<ReadStatement, 'columns'> {
  const all = findTransactions(table, layout);
  const dated = all.filter(({ date }) => date !== '');
  const days = readDays(
    dated.map(({ line, date }) => ({ line, value: date })),
    { given: dateOrder, isKnownBank: layout.bank !== 'other' },
  );
  const [firstDay, lastDay] = [days.toSorted()[0], days.toSorted().at(-1)];
  if (!firstDay || !lastDay) throw fault('no_transactions');

  const thousands = thousandsMarkOf(all.flatMap(({ amount, debit }) => [amount, debit]));
  const hasDirection = 'direction' in layout.titles;
  const incoming = dated.flatMap((row, at) => {
    if (!isIncoming(row, hasDirection)) return [];
    if (row.amount === '' && (layout.isSigned || hasDirection)) throw fault('broken_row', row);
    const amount = amountOf(row, thousands);
    if (amount > 0 && readAmount(row.debit, thousands)) throw fault('broken_row', row);
    return amount > 0 ? [{ ...row, amount, day: days[at] ?? firstDay }] : [];
  });
  const inLei = incoming.filter(({ currency }) => /^(ron|lei|)$/.test(words(currency).join('') || currency));
  if (incoming[0] && inLei.length === 0) throw fault('foreign_currency', { value: incoming[0].currency });

  const credits = inLei.map(({ day, amount, payer, details, note, reference }) => ({
    day,
    amount,
    payer: oneLine(payer || (/^Ordonator:(.*)$/im.exec(details)?.[1] ?? '')),
    details: oneLine(details, note),
    reference: oneLine(reference),
    account: '',
    batch: null,
    warning: null,
  }));
  const [debits, foreign] = [all.length - incoming.length, incoming.length - inLei.length];
  const unchecked = { format: 'sheet' as const, balances: null, reversals: [] };
  return { ...unchecked, bank: layout.bank, firstDay, lastDay, runs: [credits], debits, foreign };
}

function givenColumns({ dateOrder: _order, ...columns }: SheetOptions): StatementColumns | null {
  if (!Object.values(columns).some(Boolean)) return null;
  const missing = (['date', 'amount', 'details'] as const).find((role) => !columns[role]);
  if (missing) throw invalid({ [missing]: 'A mapping names the columns `date`, `amount` and `details`' });
  return columns;
}

/** A CSV file or a workbook. */
export async function readSheet(
  bytes: Buffer,
  options: SheetOptions,
  remembered: StatementColumns[],
): Promise<ReadStatement> {
  const columns = givenColumns(options);
  const layouts = columns ? [mappedLayout(columns)] : [...BANKS, ...remembered.map(mappedLayout)];
  const table = await readTable(bytes, { isHeading: headingTest(layouts), maxRows: MAX_ROWS });
  const missing = layouts.map((layout) => missingTitle(layout, table.header.cells));
  const layout = layouts[missing.indexOf(undefined)];
  if (!layout) throw columns ? fault('missing_column', { value: missing[0] }) : fault('unknown_columns');
  refuseForeignAccount(table);
  return { ...readCredits(table, layout, options), columns };
}

export async function previewStatement(bytes: Buffer): Promise<StatementPreview> {
  const { header, rows } = await readTable(bytes, { isHeading: headingTest(BANKS), maxRows: MAX_ROWS });
  const shortened = (cells: string[]): string[] => cells.map((cell) => cell.slice(0, 200).toWellFormed());
  return {
    titles: shortened(header.cells),
    rows: rows.slice(0, PREVIEW_ROWS).map(({ cells }) => shortened(cells)),
  };
}
