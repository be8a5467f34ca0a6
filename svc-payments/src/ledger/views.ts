import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { Account, Charge, Payment } from '@rigshop/contracts/payments';
import { minus, toRon } from '@rigshop/money';
import type { LedgerRow } from '../db/schema';
import type { Sum } from '../providers/provider';
import { providerBalance, refundableLines, takeUnits } from '../refunds/plan-refund';
import { balance, received, type Book } from './book';
import { isCorrectable } from './correct-entry';

export function toCharge({ minor, currency }: Sum): Charge {
  return { amount: minor / 100, currency };
}

export function toPayment(row: LedgerRow, book: Book): Payment {
  return {
    ...row,
    amount: toRon(row.amount),
    charge: row.charge && toCharge(row.charge),
    totalReceived: toRon(row.totalReceived),
    totalRefunded: toRon(row.totalRefunded),
    correctable: isCorrectable(row, book),
    recordedAt: row.recordedAt.toISOString(),
  };
}

export function toAccount(order: OrderSnapshot, book: Book): Account {
  const { held, outstanding, surplus } = balance(order, book);
  const attempt = book.attempts.at(-1);
  return {
    sequence: book.sequence,
    received: toRon(received(book)),
    refunded: toRon(minus(received(book), held)),
    outstanding: toRon(outstanding),
    surplus: toRon(surplus),
    providerBalance: toRon(providerBalance(order, book)),
    refundable: refundableLines(order, book).map((item) => ({
      line: item.line,
      quantity: item.left,
      amounts: Array.from({ length: item.left }, (_unit, before) => toRon(takeUnits(item, before + 1).total)),
    })),
    refunds: book.refunds.map((refund) => ({
      ...refund,
      amount: toRon(refund.amount),
      byProvider: refund.provider !== null,
      createdAt: refund.createdAt.toISOString(),
    })),
    lastAttempt: attempt ? { ...attempt, createdAt: attempt.createdAt.toISOString() } : null,
    alerts: book.alerts.map((alert) => ({ ...alert, raisedAt: alert.raisedAt.toISOString() })),
  };
}
