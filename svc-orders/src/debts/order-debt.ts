import { awaitsRest } from '@rigshop/contracts/advances';
import { PAYOUT_DAYS } from '@rigshop/contracts/debt-ages';
import { hasLeft, isPaidToCourier, isRamburs } from '@rigshop/contracts/order-rules';
import type { DebtKind } from '@rigshop/contracts/orders';
import type { Bani } from '@rigshop/money';
import { addDays, dayOf, type Day } from '@rigshop/romania/calendar';
import { awaitsGoods } from '../backorders/awaited';
import { customerKeyOf, nameOf } from '../customers/customer-key';
import { isPartlyPaid } from '../lifecycle/flags';
import type { Order } from '../lifecycle/order';
import { balance, leftAt } from '../lifecycle/status';
import { owesOnTerms } from '../terms/due-date';

/** Derived from an order on every write, for as long as someone owes money for it. */
export interface OrderDebt {
  id: string;
  kind: DebtKind;
  /** A customer's key, or a courier's. */
  debtor: string;
  name: string;
  amount: Bani;
  dueOn: Day | null;
}

function dayAt(instant: string | null | undefined): Day | null {
  return instant ? dayOf(new Date(instant)) : null;
}

/** Its courier is yet to collect the rest. */
export function isWithCourier({ details, fulfilmentState }: Order): boolean {
  return isRamburs(details) && fulfilmentState === 'shipped';
}

/** The rest is due by the day that the buyer was given. Where it is paid at handover, or cannot leave yet, it is not due. */
function restDueOn(order: Order): Day | null {
  const { details, term, paymentTerms } = order;
  if (hasLeft(order)) return isWithCourier(order) ? null : dayAt(leftAt(order));
  // The time to pay was the advance's.
  if (awaitsRest(order, balance(order))) return null;
  return paymentTerms || details.paymentMethod === 'cash' || awaitsGoods(order) ? null : dayAt(term.payBy);
}

/** An order of which nothing is paid and nothing has left is no debt, and nor is ramburs that is still on its way. */
export function toDebt(order: Order): OrderDebt | null {
  const { id, details, shipments } = order;
  const { outstanding: amount, held } = balance(order);
  if (amount === 0) return null;
  if (isPaidToCourier(order)) {
    const parcel = shipments.find(({ state }) => state === 'delivered');
    const [name, day] = [parcel?.courier ?? '', dayAt(parcel?.handedOverAt)];
    const dueOn = day && addDays(day, PAYOUT_DAYS);
    return { id, kind: 'courier', debtor: `courier:${name.toLowerCase()}`, name, amount, dueOn };
  }
  const ofBuyer = { id, debtor: customerKeyOf(details) ?? `order:${id}`, name: nameOf(details), amount };
  if (owesOnTerms(order)) return { ...ofBuyer, kind: 'terms', dueOn: order.paymentTerms?.dueOn ?? null };
  return held > 0 || isPartlyPaid(order) ? { ...ofBuyer, kind: 'part_paid', dueOn: restDueOn(order) } : null;
}
