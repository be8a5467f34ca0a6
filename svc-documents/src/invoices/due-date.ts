import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { least, minus, most, type Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { paidForSale } from '../orders/progress';

/** For an invoice of goods that left on terms. Goods that came back unpaid have lowered the debt, and are not money paid. */
export function dueOnTerms(order: OrderSnapshot, total: Bani): { dueOn: Day; paid: Bani } | undefined {
  const dueOn = order.paymentTerms?.dueOn;
  const owed = minus(order.total, paidForSale(order));
  if (!dueOn || owed <= 0 || total <= 0) return undefined;
  return { dueOn, paid: least(most(minus(total, owed), 0), order.amountPaid) };
}
