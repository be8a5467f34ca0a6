import { sum, toRon, type Bani } from '@rigshop/money';
import type { AgedAmounts } from './orders/debts';

/** What a courier or a provider is given to pass money on. The shop does not know its contracts, and this covers a weekly payout. */
export const PAYOUT_DAYS = 7;

const NO_END = 1_000_000;

/** The first and the last day late that each figure counts. */
export const AGES: Record<keyof AgedAmounts, [first: number, last: number]> = {
  notDue: [-NO_END, 0],
  upTo30: [1, 30],
  upTo60: [31, 60],
  over60: [61, NO_END],
  overdue: [1, NO_END],
  total: [-NO_END, NO_END],
};

export function agesOf(debts: { daysLate: number; amount: Bani }[]): AgedAmounts {
  const figures = Object.entries(AGES).map(([age, [first, last]]) => {
    const ofAge = debts.filter(({ daysLate }) => daysLate >= first && daysLate <= last);
    return [age, toRon(sum(ofAge.map(({ amount }) => amount)))];
  });
  return Object.fromEntries(figures) as AgedAmounts;
}
