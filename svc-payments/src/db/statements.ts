import type { StaffMember } from '@rigshop/contracts/gateway';
import type { BankCredit, Statement, StatementBank, StatementColumns } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';
import type { Reversal } from '../statements/reading/credit';

export const Statements = table('statements', {
  id: column.uuid({ primary: true }),
  name: column.text(),
  bank: column.text<StatementBank>(),
  format: column.text<Statement['format']>(),
  balances: nullable(column.text<NonNullable<Statement['balances']>>()),
  reversals: column.jsonb<Reversal[]>(),
  /** How staff mapped its columns. The next file with these titles is read the same way. */
  columns: nullable(column.jsonb<StatementColumns>()),
  firstDay: column.text(),
  lastDay: column.text(),
  added: column.int(),
  known: column.int(),
  debits: column.int(),
  foreign: column.int({ name: 'foreign_credits' }),
  uploadedBy: column.text(),
  uploadedAt: column.time(),
});
export type StatementRow = RowOf<typeof Statements>;

export const Credits = table('bank_credits', {
  id: column.uuid({ primary: true }),
  position: column.int({ insert: false, update: false }),
  statementId: column.uuid(),
  day: column.text(),
  amount: column.bigint<Bani>(),
  payer: column.text(),
  details: column.text(),
  reference: column.text(),
  warning: nullable(column.text<NonNullable<BankCredit['warning']>>()),
  /** Whatever in its words could be an order's number. */
  numbers: column.texts(),
  searchText: column.text(),
  state: column.text<BankCredit['state']>(),
  caution: nullable(column.text<NonNullable<BankCredit['caution']>>()),
  decidedBy: nullable(column.text()),
});
export type CreditRow = RowOf<typeof Credits>;

export interface DecidedBy {
  staff: StaffMember;
  now: Date;
}

/** Ties a receipt in the ledger to the one credit that brought its money. */
export const CreditParts = table('credit_parts', {
  paymentId: column.uuid({ primary: true }),
  creditId: column.uuid(),
  orderId: column.text(),
  amount: column.bigint<Bani>(),
  /** Staff had entered the receipt before. */
  linked: column.boolean(),
});
export type CreditPartRow = RowOf<typeof CreditParts>;
