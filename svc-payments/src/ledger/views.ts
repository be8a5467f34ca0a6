import { advanceDue } from '@rigshop/contracts/advances';
import { goesByCourier, isRamburs, reductionIn } from '@rigshop/contracts/order-rules';
import { orderRoutes, type OrderSnapshot, type HandMethod } from '@rigshop/contracts/orders';
import type { Account, Charge, Payment } from '@rigshop/contracts/payments';
import { minus, sum, toRon } from '@rigshop/money';
import { withIsoTimes } from '@rigshop/service-kit/database';
import type { LedgerRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import type { Sum } from '../providers/provider';
import { providerBalance, refundableLines, takeUnits } from '../refunds/plan-refund';
import { balance, received, viewBook, type Book } from './book';
import { isCorrectable } from './correct-entry';

export function toCharge({ minor, currency }: Sum): Charge {
  return { amount: minor / 100, currency };
}

export function toPayment(row: LedgerRow, book: Book): Payment {
  return {
    ...withIsoTimes(row),
    amount: toRon(row.amount),
    charge: row.charge && toCharge(row.charge),
    totalReceived: toRon(row.totalReceived),
    totalRefunded: toRon(row.totalRefunded),
    correctable: isCorrectable(row, book),
  };
}

function likelyMethod({ details: { paymentMethod }, cardOnlyAtCounter }: OrderSnapshot): HandMethod {
  if (paymentMethod === 'cash') return cardOnlyAtCounter ? 'card' : 'cash';
  // What a provider takes is recorded by itself, so money entered by hand came another way.
  return paymentMethod === 'revolutpay' ? paymentMethod : 'banktransfer';
}

export async function viewAccount(dependencies: Dependencies, orderId: string): Promise<Account> {
  const order = await dependencies.orders(orderRoutes.snapshot, { params: { orderId } });
  const book = await viewBook(dependencies, orderId);
  const { held, outstanding, surplus } = balance(order, book);
  const attempt = book.attempts.at(-1);
  const owed = sum(book.refunds.map(({ state, amount }) => (state === 'completed' ? 0 : amount)));
  return {
    sequence: book.sequence,
    received: toRon(received(book)),
    refunded: toRon(minus(received(book), held)),
    refundsSent: toRon(minus(received(book), held, owed)),
    refundsOwed: toRon(owed),
    kept: toRon(held),
    outstanding: toRon(outstanding),
    // No courier collects an advance.
    likelyMethod:
      isRamburs(order.details) && advanceDue(order, balance(order, book)) > 0
        ? 'banktransfer'
        : likelyMethod(order),
    // Cash for a delivery comes from the courier, unless that left on terms.
    tillMethods: goesByCourier(order.details) && !order.paymentTerms ? ['card'] : ['card', 'cash'],
    surplus: toRon(surplus),
    providerBalance: toRon(providerBalance(order, book)),
    refundable: refundableLines(order, book).map((item) => ({
      line: item.line,
      quantity: item.quantity,
      amounts: Array.from({ length: item.quantity }, (_unit, before) =>
        toRon(takeUnits(item, before + 1).total),
      ),
    })),
    refunds: book.refunds.map((refund) => ({
      ...withIsoTimes(refund),
      amount: toRon(refund.amount),
      reduction: toRon(reductionIn(refund.lines)),
      byProvider: refund.provider !== null,
    })),
    lastAttempt: attempt ? withIsoTimes(attempt) : null,
    alerts: book.alerts.map(withIsoTimes),
  };
}
