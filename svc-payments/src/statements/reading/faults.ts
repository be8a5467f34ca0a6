import type { StatementFault } from '@rigshop/contracts/payments';
import { ApiError } from '@rigshop/service-kit/errors';

const SENTENCES: Record<StatementFault, (value: string) => string> = {
  unknown_columns: () =>
    'The columns are not those of BT, ING, BCR or Revolut. Name `date`, `amount` and `details`',
  missing_column: (value) => `There is no column called "${value}"`,
  repeated_column: (value) => `Two columns are called "${value}". Remove or rename one`,
  no_header: () => 'The file has no row of column titles. Add one',
  no_transactions: () => 'The file has no transactions',
  foreign_currency: (value) => `The statement is in ${value}, and only RON is read`,
  broken_row: () => 'Its cells do not line up with the titles. Download the statement again',
  bad_date: (value) => `"${value}" is not a date such as 31.01.2027`,
  ambiguous_date: (value) => `"${value}" may start with the day or the month. Say which in \`dateOrder\``,
  bad_amount: (value) => `"${value}" is not an amount in lei`,
  ambiguous_amount: (value) => `"${value}" may have thousands or decimals. Write it with two decimals`,
  bad_direction: (value) => `"${value}" says neither debit nor credit`,
  bad_state: (value) => `"${value}" does not say whether the money arrived`,
  bad_entry: (value) => `"${value}" is not an MT940 entry or balance. Download the statement again`,
  cut_off: () =>
    'The statement lacks its opening or closing balance, so a part of it is missing. Download it again',
  not_final: (value) =>
    `This is an interim report (${value}), whose entries may change. Download MT940 or camt.053`,
  too_many_statements: (value) => `A file holds at most ${value} statements. Download a shorter period`,
};

/** One fault refuses the whole file, because a credit that was passed over would be missed by nobody. */
export function fault(cause: StatementFault, at: { line?: number; value?: string } = {}): ApiError {
  const value = at.value?.slice(0, 60).toWellFormed() ?? '';
  const message = `${at.line ? `Row ${at.line}: ` : ''}${SENTENCES[cause](value)}`;
  return new ApiError(422, 'statement_unreadable', message, { cause, line: String(at.line ?? ''), value });
}
