import type { Debt } from '@rigshop/contracts/orders';
import { toRon } from '@rigshop/money';
import { dayOf, daysBetween } from '@rigshop/romania/calendar';
import { ApiError } from '@rigshop/service-kit/errors';
import { nameOf } from '../customers/customer-key';
import type { Decision, Order } from '../lifecycle/order';
import { balance } from '../lifecycle/status';
import { isWithCourier, toDebt } from './order-debt';

function reminderState(order: Order, now: Date): Debt['reminder'] {
  const { details, debtReminder } = order;
  // The buyer has paid what a courier owes, and would pay twice what one is about to collect.
  if ((toDebt(order)?.kind ?? 'courier') === 'courier' || isWithCourier(order)) return null;
  if (details.email === '') return 'no_email';
  return debtReminder && dayOf(new Date(debtReminder.sentAt)) === dayOf(now) ? 'sent_today' : 'possible';
}

/** One a day, which is what makes a double press, or a colleague's, harmless. */
export function remind(now: Date): Decision {
  return (order) => {
    const state = reminderState(order, now);
    if (state === null) throw new ApiError(409, 'nothing_owed');
    if (state === 'no_email') throw new ApiError(409, 'buyer_has_no_email');
    if (state === 'sent_today') return null;
    const debtReminder = { number: (order.debtReminder?.number ?? 0) + 1, sentAt: now.toISOString() };
    return { event: 'updated', fields: { debtReminder } };
  };
}

export function toDebtView(order: Order, now: Date): Debt {
  const { kind, dueOn = null } = toDebt(order) ?? {};
  return {
    orderId: order.id,
    buyer: nameOf(order.details),
    amount: toRon(balance(order).outstanding),
    dueOn,
    daysLate: dueOn ? Math.max(daysBetween(dueOn, dayOf(now)), 0) : 0,
    trackingNumber: (kind === 'courier' && order.shipments[0]?.trackingNumber) || null,
    remindedAt: order.debtReminder?.sentAt ?? null,
    reminder: reminderState(order, now),
  };
}
