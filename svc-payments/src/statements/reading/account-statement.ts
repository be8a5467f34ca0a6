import type { StatementBank } from '@rigshop/contracts/payments';
import { minus, sum, type Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { compact } from '@rigshop/romania/identifiers';
import { tooManyRows } from '@rigshop/service-kit/tables/sheet';
import { numbersIn } from '../matching/clues';
import { MAX_CREDIT, MAX_ROWS, type Credit, type ReadStatement } from './credit';
import { fault } from './faults';

const MAX_STATEMENTS = 2000;
const BANK_CODES: Record<string, StatementBank> = { BTRL: 'bt', INGB: 'ing', RNCB: 'bcr', REVO: 'revolut' };

export interface Entry extends Omit<Credit, 'account' | 'warning'> {
  /** Money that left is negative. */
  amount: Bani;
  currency: string;
  isBooked: boolean;
  /** It undoes an earlier entry of the other direction. */
  isReversal: boolean;
}

export interface Balance {
  amount: Bani;
  currency: string;
}

/** What MT940 and camt.053 both say of one account over one period. A file may hold many. */
export interface AccountStatement {
  account: string;
  opening: Balance | null;
  closing: Balance | null;
  entries: Entry[];
}

/** Banks put a slash, their code or a currency beside it. */
export function ibanIn(text: string): string {
  return /RO\d\d[A-Z]{4}[A-Z\d]{16}|^[A-Z]{2}\d\d[A-Z\d]{11,30}$/.exec(compact(text))?.[0] ?? '';
}

export function bankOf(account: string): StatementBank {
  return BANK_CODES[account.slice(4, 8)] ?? 'other';
}

/** Digits with a decimal mark and no grouping, as both formats write a sum. */
export function amountOf(value: string, isDebit: boolean, line?: number): Bani {
  const [, whole, fraction = ''] = /^(?=[.,]?\d)0{0,15}(\d{0,12})(?:[.,](\d{0,2})0{0,3})?$/.exec(value) ?? [];
  if (whole === undefined) throw fault('bad_amount', { line, value });
  const amount = Number(whole + fraction.padEnd(2, '0')) as Bani;
  return isDebit ? minus(0, amount) : amount;
}

function isInLei({ currency }: Entry | Balance): boolean {
  return currency === 'RON';
}

/** Null when there is nothing in lei to check. */
function addsUp({ opening, closing, entries }: AccountStatement): boolean | null {
  if (!opening || !closing || !isInLei(opening)) return null;
  const moved = sum(entries.filter((entry) => entry.isBooked && isInLei(entry)).map(({ amount }) => amount));
  return isInLei(closing) && minus(closing.amount, opening.amount) === moved;
}

function creditsIn(statement: AccountStatement): Credit[] {
  const doubt = addsUp(statement) === false ? 'unbalanced' : null;
  return statement.entries
    .filter((entry) => entry.isBooked && entry.amount > 0 && isInLei(entry))
    .map(({ day, amount, payer, details, reference, batch, isReversal }) => {
      if (amount > MAX_CREDIT) throw fault('bad_amount', { value: String(amount / 100) });
      const warning = isReversal ? 'returned' : doubt;
      return { day, amount, payer, details, reference, batch, account: statement.account, warning };
    });
}

/** One that opens where its account's last one closed goes on from it. Any other may repeat what came before. */
function runsOf(statements: AccountStatement[]): Credit[][] {
  const runs: Credit[][] = [];
  const latest = new Map<string, { statement: AccountStatement; run: Credit[]; references: Set<string> }>();
  for (const statement of statements) {
    const credits = creditsIn(statement);
    const references = credits.flatMap(({ day, reference }) => (reference ? `${day} ${reference}` : []));
    const last = latest.get(statement.account);
    const opening = statement.opening?.amount;
    const goesOn =
      last !== undefined &&
      opening === last.statement.closing?.amount &&
      opening !== last.statement.opening?.amount &&
      !references.some((reference) => last.references.has(reference));
    const next = goesOn ? { ...last, statement } : { statement, run: [], references: new Set<string>() };
    if (!goesOn) runs.push(next.run);
    for (const credit of credits) next.run.push(credit);
    for (const reference of references) next.references.add(reference);
    latest.set(statement.account, next);
  }
  return runs;
}

export function creditsOf(format: ReadStatement['format'], statements: AccountStatement[]): ReadStatement {
  const entries = statements.flatMap((statement) => statement.entries);
  if (entries.length > MAX_ROWS) throw tooManyRows(MAX_ROWS);
  if (statements.length > MAX_STATEMENTS) throw fault('too_many_statements', { value: `${MAX_STATEMENTS}` });
  const booked = entries.filter(({ isBooked }) => isBooked);
  const days: Day[] = booked.map(({ day }) => day).toSorted();
  const [firstDay, lastDay] = [days[0], days.at(-1)];
  if (!firstDay || !lastDay) throw fault('no_transactions');
  if (!booked.some(isInLei)) throw fault('foreign_currency', { value: booked[0]?.currency });

  const incoming = booked.filter(({ amount }) => amount > 0);
  const checks = statements.map(addsUp).filter((check) => check !== null);
  const banks = new Set(statements.map(({ account }) => bankOf(account)));
  return {
    format,
    bank: banks.size === 1 ? bankOf(statements[0]?.account ?? '') : 'other',
    balances: checks.length === 0 ? null : checks.every(Boolean) ? 'agree' : 'differ',
    firstDay,
    lastDay,
    debits: entries.length - incoming.length,
    foreign: incoming.filter((entry) => !isInLei(entry)).length,
    columns: null,
    runs: runsOf(statements),
    reversals: booked
      .filter((entry) => entry.isReversal && entry.amount < 0 && isInLei(entry))
      .map(({ day, amount, reference, details }) => ({
        day,
        amount: minus(0, amount),
        reference,
        numbers: numbersIn(details),
      })),
  };
}
