import type { LineUnits } from '@rigshop/contracts/orders';
import type { Account } from '@rigshop/contracts/payments';
import { sum, toBani, type Bani } from '@rigshop/money';

type Refundable = Account['refundable'];
export type Picked = Partial<Record<Refundable[number]['line'], number>>;

/** The server has priced every count of units, so the page only adds up. */
export function refundAmount(refundable: Refundable, picked: Picked): Bani {
  return sum(
    refundable.map(({ line, quantity, amounts }) =>
      toBani(amounts[Math.min(picked[line] ?? 0, quantity) - 1] ?? 0),
    ),
  );
}

/** A return's own units. When they are all that is left, the law gives the delivery back too. */
export function pickedForReturn(refundable: Refundable, returned: LineUnits): Picked {
  const picked: Picked = Object.fromEntries(returned.map(({ line, quantity }) => [line, quantity]));
  const isWhole = refundable.every(
    ({ line, quantity }) => line === 'delivery' || (picked[line] ?? 0) >= quantity,
  );
  return isWhole ? { ...picked, delivery: 1 } : picked;
}
