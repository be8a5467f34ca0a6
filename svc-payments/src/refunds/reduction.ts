import type { Settings } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { reductionIn } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot, RefundedLine } from '@rigshop/contracts/orders';
import { hasPermission } from '@rigshop/contracts/roles';
import { formatLei, least, minus, most, percentOf, spreadTaxed, sum, type Bani } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Book } from '../ledger/book';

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

/** How much more this person may take off an order. Every earlier reduction counts, whoever gave it. */
export function allowance(
  { total }: OrderSnapshot,
  { refunds }: Pick<Book, 'refunds'>,
  { role }: Pick<StaffMember, 'role'>,
  { payments }: Settings,
): Bani {
  if (hasPermission(role, 'prices.override')) return total;
  const given = reductionIn(refunds.flatMap(({ lines }) => lines));
  return most(minus(percentOf(total, payments.clerkDiscountPercent), given), 0);
}

export function refuseAboveAllowance(lines: RefundedLine[], allowed: Bani): void {
  if (reductionIn(lines) > allowed)
    throw new ApiError(
      403,
      'reduction_above_limit',
      `You may take ${formatLei(allowed)} more off this order`,
    );
}
