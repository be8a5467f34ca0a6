import { least, minus, most, type Balance, type Bani } from '@rigshop/money';

// Apart from the schemas, so that a front end can ask these without loading zod.

interface Asked {
  advance?: { amount: Bani } | null;
}

/** What has yet to come of the advance that staff asked for. */
export function advanceDue({ advance }: Asked, { held, outstanding }: Balance): Bani {
  return advance?.amount ? least(most(minus(advance.amount, held), 0), outstanding) : 0;
}

/** The advance first, and afterwards the rest. */
export function dueNow(order: Asked, balance: Balance): Bani {
  return advanceDue(order, balance) || balance.outstanding;
}

/** The advance is in, so what is left to pay is as agreed. */
export function awaitsRest(order: Asked, balance: Balance): boolean {
  return !!order.advance?.amount && advanceDue(order, balance) === 0;
}
