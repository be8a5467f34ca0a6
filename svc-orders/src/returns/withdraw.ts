import type { OrderReturn, Withdrawal } from '@rigshop/contracts/orders';
import { isOpenReturn } from '@rigshop/contracts/order-rules';
import { addDays, dayOf, rollToWorkingDay } from '@rigshop/romania/calendar';
import { ApiError } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { randomUUID } from 'node:crypto';
import { withdrawPart } from '../edits/withdraw-part';
import type { Moment } from '../lifecycle/fulfilling';
import type { Decision, Order, ReturnRecord } from '../lifecycle/order';
import { handedOverAt } from '../lifecycle/status';
import { giveIban } from './advance-return';
import { returnableUnits, withinUnits } from './quantities';

/** Both a consumer's time to withdraw and the shop's time to refund. */
const STATUTORY_DAYS = 14;
const MAX_RETURNS = 20;
/** How much of an id's text comes from the key. The rest comes from the declaration. */
const FROM_KEY = 18;

/** A repeat with the same key and body names the same return. */
export function returnIdFor(declared: Withdrawal, key: string | undefined): string {
  if (!key) return randomUUID();
  const digits = fingerprint([key, declared.orderNumber]).slice(0, 15) + fingerprint(declared);
  return digits.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

/** The time counts from the booking of a service, and from the handover of goods: by law, of an order's last parcel. */
function basisOf(order: Order, { now, settings }: Moment): OrderReturn['basis'] {
  const start = order.kind === 'service' ? order.createdAt : (handedOverAt(order) ?? now);
  const isWithin = (days: number): boolean => dayOf(now) <= rollToWorkingDay(addDays(dayOf(start), days));
  if (!order.details.company && isWithin(STATUTORY_DAYS)) return 'statutory';
  return isWithin(settings.policies.returnDays) ? 'policy' : 'late';
}

/** A repeat may bring the account that was missing. Replacing one takes the order's link. */
function repeat(earlier: OrderReturn, { iban }: Withdrawal, mayChange: boolean): Decision {
  if (!iban) return () => null;
  if (earlier.iban && earlier.iban !== iban && !mayChange)
    throw new ApiError(
      403,
      'link_required',
      "This return has another IBAN. Open the link in the order's e-mail to change it",
    );
  return giveIban(earlier.id, iban, mayChange);
}

/** Every declaration is taken, however late: whether it holds is for staff to judge afterwards. */
export function withdraw(id: string, declared: Withdrawal, moment: Moment, mayChange = false): Decision {
  return (order) => {
    if (order.returns.some((request) => request.id === id)) return null;
    // A form that was edited after its reply was lost must not declare a second return.
    if (order.returns.some((request) => request.id.slice(0, FROM_KEY) === id.slice(0, FROM_KEY)))
      throw keyReused();
    const all = order.lines.map((item) => ({ line: item.line, quantity: returnableUnits(order, item) }));
    const left = all.filter(({ quantity }) => quantity > 0);
    const earlier = order.returns.findLast(isOpenReturn);
    if (left.length === 0 && earlier) return repeat(earlier, declared, mayChange)(order);
    if (left.length === 0)
      throw new ApiError(409, 'not_withdrawable', 'This order is already cancelled or refunded');
    if (order.returns.length >= MAX_RETURNS)
      throw new ApiError(
        409,
        'too_many_returns',
        `An order takes ${MAX_RETURNS} returns. Please contact the shop`,
      );

    const request: ReturnRecord = {
      wasReceived: false,
      notBack: [],
      id,
      state: 'requested',
      basis: basisOf(order, moment),
      fullName: declared.fullName,
      lines: withinUnits(order, declared.lines ?? left, returnableUnits),
      reason: declared.reason,
      iban: declared.iban ?? null,
      ibanUnconfirmed: !!declared.iban && !mayChange,
      requestedAt: moment.now.toISOString(),
      refundBy: addDays(dayOf(moment.now), STATUTORY_DAYS),
      note: '',
    };
    return (
      withdrawPart(order, request, moment) ?? {
        event: 'updated',
        fields: { returns: [...order.returns, request] },
      }
    );
  };
}
