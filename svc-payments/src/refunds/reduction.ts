import type { Settings } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { lineOf, reductionIn } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot, RefundedLine } from '@rigshop/contracts/orders';
import { hasPermission } from '@rigshop/contracts/roles';
import {
  formatLei,
  least,
  minus,
  most,
  percentOf,
  plus,
  share,
  spreadTaxed,
  sum,
  times,
  type Bani,
} from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';

type LineName = RefundedLine['line'];

const totalOf = (lines: RefundedLine[]): Bani => sum(lines.map(({ total }) => total));
const named = (kept: RefundedLine[], only?: LineName): RefundedLine[] =>
  kept.filter(({ line }) => line === (only ?? line));

/** What is left of the price, or of one line's. */
export function reducible(kept: RefundedLine[], only?: LineName): Bani {
  return totalOf(named(kept, only));
}

/** Each line's share of a reduction. The delivery bears only what the goods cannot. */
export function reducedLines(kept: RefundedLine[], amount: Bani, only?: LineName): RefundedLine[] {
  const left = reducible(kept, only);
  if (amount > left)
    throw new ApiError(409, 'reduction_too_large', `Only ${formatLei(left)} are left of the price`);
  const goods = named(kept, only).filter(({ line }) => line !== 'delivery');
  const offGoods = least(amount, totalOf(goods));
  return [...spreadTaxed(offGoods, goods), ...spreadTaxed(minus(amount, offGoods), named(kept, 'delivery'))]
    .filter(({ total }) => total > 0)
    .map(({ line, total, vat }) => ({ line, quantity: 0, total, vat }));
}

/** What these units would cost with no price of staff's own and no reduction. A coupon is the shop's, and stays. */
function fullPrice(order: OrderSnapshot, { line, quantity }: RefundedLine): Bani {
  const sold = lineOf(order, line);
  if (!sold) return order.delivery.total;
  const agreedOff = most(minus(sold.listPrice ?? 0, sold.unitPrice), 0);
  return plus(share(sold.total, quantity, sold.quantity), times(agreedOff, quantity));
}

/**
 * How much more this person may take off what the buyer keeps, and off the line that bears it. Every price of staff's
 * own and every earlier reduction counts, whoever gave it.
 */
export function allowance(
  order: OrderSnapshot,
  kept: RefundedLine[],
  only: LineName | undefined,
  { staff, settings }: { staff: Pick<StaffMember, 'role'>; settings: Settings },
): Bani {
  if (hasPermission(staff.role, 'prices.override')) return order.total;
  function roomIn(lines: RefundedLine[]): Bani {
    const full = sum(lines.map((line) => fullPrice(order, line)));
    const lowest = minus(full, percentOf(full, settings.payments.clerkDiscountPercent));
    return most(minus(totalOf(lines), lowest), 0);
  }
  return least(roomIn(kept), roomIn(named(kept, only)));
}

export function refuseAboveAllowance(lines: RefundedLine[], allowed: Bani): void {
  if (reductionIn(lines) > allowed)
    throw new ApiError(
      403,
      'reduction_above_limit',
      `You may take ${formatLei(allowed)} more off this order`,
    );
}
