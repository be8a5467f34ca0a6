import type { WaitingOrder } from '@rigshop/contracts/catalog';
import type { Day } from '@rigshop/romania/calendar';

export interface Position {
  /** Free units. Null when they are not counted. */
  stock: number | null;
  /** Null unless the product is kept in stock. */
  level: number | null;
  /** Units that orders and repairs wait for. */
  firm: number;
  unpaid: number;
  onOrder: number;
}

export interface Need {
  quantity: number;
  forUnpaid: number;
}

/** Stock is low at its level, so the shelf is filled to one above it. */
export function needOf({ stock, level, firm, unpaid, onOrder }: Position): Need {
  const short = firm + (level === null ? 0 : level + 1) - (stock ?? 0) - onOrder;
  const quantity = Math.max(short, 0);
  return { quantity, forUnpaid: Math.max(short + unpaid, 0) - quantity };
}

/** The earliest promise to a firm order that is left over when the `coming` units have gone to the oldest. */
export function promiseAtStake(oldestFirst: WaitingOrder[], coming: number): Day | null {
  let left = coming;
  let earliest: Day | null = null;
  for (const { units, dueOn } of oldestFirst.filter(({ isFirm }) => isFirm)) {
    left -= units;
    if (left < 0 && dueOn && (!earliest || dueOn < earliest)) earliest = dueOn;
  }
  return earliest;
}
