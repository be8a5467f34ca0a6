import type { BankCredit, Statement, StatementColumns } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import { EntitySchema } from 'typeorm';

export interface StatementRow extends Omit<Statement, 'uploadedAt'> {
  /** How staff mapped its columns. The next file with these titles is read the same way. */
  columns: StatementColumns | null;
  uploadedAt: Date;
}

export const Statements = new EntitySchema<StatementRow>({
  name: 'statements',
  columns: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    bank: { type: 'text' },
    columns: { type: 'jsonb', nullable: true },
    firstDay: { type: 'text', name: 'first_day' },
    lastDay: { type: 'text', name: 'last_day' },
    added: { type: 'int' },
    known: { type: 'int' },
    debits: { type: 'int' },
    foreign: { type: 'int', name: 'foreign_credits' },
    uploadedBy: { type: 'text', name: 'uploaded_by' },
    uploadedAt: { type: 'timestamptz', name: 'uploaded_at' },
  },
});

export interface CreditRow extends Omit<BankCredit, 'amount' | 'parts' | 'proposals'> {
  position: number;
  statementId: string;
  amount: Bani;
  /** Whatever in its words could be an order's number. */
  numbers: string[];
  searchText: string;
}

export const Credits = new EntitySchema<CreditRow>({
  name: 'bank_credits',
  columns: {
    id: { type: 'uuid', primary: true },
    position: { type: 'int', insert: false, update: false },
    statementId: { type: 'uuid', name: 'statement_id' },
    day: { type: 'text' },
    amount: { type: 'bigint' },
    payer: { type: 'text' },
    details: { type: 'text' },
    reference: { type: 'text' },
    numbers: { type: 'text', array: true },
    searchText: { type: 'text', name: 'search_text' },
    state: { type: 'text' },
    caution: { type: 'text', nullable: true },
    decidedBy: { type: 'text', name: 'decided_by', nullable: true },
  },
});

/** Ties a receipt in the ledger to the one credit that brought its money. */
export interface CreditPartRow {
  paymentId: string;
  creditId: string;
  orderId: string;
  amount: Bani;
  /** Staff had entered the receipt before. */
  linked: boolean;
}

export const CreditParts = new EntitySchema<CreditPartRow>({
  name: 'credit_parts',
  columns: {
    paymentId: { type: 'uuid', name: 'payment_id', primary: true },
    creditId: { type: 'uuid', name: 'credit_id' },
    orderId: { type: 'text', name: 'order_id' },
    amount: { type: 'bigint' },
    linked: { type: 'boolean' },
  },
});
