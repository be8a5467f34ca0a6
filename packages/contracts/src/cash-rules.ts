import { minus, toBani, type Bani } from '@rigshop/money';
import type { CashDay, DayClosing, PrintedSheet } from './payments/cash-book';

// Apart from the schemas, so that a front end can ask these without loading zod.

export type Differences = Record<'cash' | 'card' | 'drawer', Bani>;

/** What the Z report and the count have above the shop's records. A drawer that was not counted differs by nothing. */
export function differencesOf(
  { cashTakings, cardTakings, balance }: Pick<CashDay, 'cashTakings' | 'cardTakings' | 'balance'>,
  { zCash, zCard, counted }: Pick<DayClosing, 'zCash' | 'zCard' | 'counted'>,
): Differences {
  const above = (stated: number, recorded: number): Bani => minus(toBani(stated), toBani(recorded));
  return {
    cash: above(zCash, cashTakings),
    card: above(zCard, cardTakings),
    drawer: above(counted ?? balance, balance),
  };
}

/** As they were when the day was closed, before its count became a row. */
export function differencesAtClosing(day: Omit<PrintedSheet, 'seller' | 'entries'>): Differences {
  return { ...differencesOf(day, day.closing), drawer: toBani(day.closing.difference) };
}

export function hasDifference(differences: Partial<Differences>): boolean {
  return Object.values(differences).some((amount) => amount !== 0);
}

export function needsZNumber(
  { cashTakings, cardTakings }: Pick<CashDay, 'cashTakings' | 'cardTakings'>,
  { zCash, zCard }: Pick<DayClosing, 'zCash' | 'zCard'>,
): boolean {
  return [cashTakings, cardTakings, zCash, zCard].some((amount) => amount !== 0);
}
