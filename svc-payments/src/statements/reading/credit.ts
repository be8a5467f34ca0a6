import type { BankCredit, Statement, StatementColumns } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';

export const MAX_ROWS = 20_000;
export const MAX_CREDIT = 100_000_000_00;
const MAX_TEXT = 4000;

export interface Credit {
  day: Day;
  amount: Bani;
  payer: string;
  details: string;
  reference: string;
  /** The shop's IBAN. Empty when the file does not give it. */
  account: string;
  /** The sum that the bank booked, when this is one of the transfers in it. */
  batch: Bani | null;
  warning: BankCredit['warning'];
}

/** A debit by which the bank took back a credit. `numbers` could be orders'. */
export interface Reversal extends Pick<Credit, 'day' | 'amount' | 'reference'> {
  numbers: string[];
}

export interface ReadStatement extends Pick<
  Statement,
  'bank' | 'format' | 'balances' | 'firstDay' | 'lastDay' | 'debits' | 'foreign'
> {
  /** Set when the caller mapped them. */
  columns: StatementColumns | null;
  /** The credits, in runs. No run has a credit twice, but two runs may overlap as two files may. */
  runs: Credit[][];
  reversals: Reversal[];
}

export function oneLine(...texts: string[]): string {
  return texts.join(' ').replace(/\s+/g, ' ').trim().slice(0, MAX_TEXT).toWellFormed();
}
