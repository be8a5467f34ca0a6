import { parseLei, toRon } from '@rigshop/money';
import { isAmount, isFilled } from '../forms/use-fields';

/** As the owner typed them. */
export interface TypedCosts {
  unitCosts: Record<number, string | undefined>;
  charges: string;
  exchangeRate: string;
}

export const NO_TYPED_COSTS: TypedCosts = { unitCosts: {}, charges: '', exchangeRate: '' };

/** Nothing for a blank. */
export function readAmount(typed = ''): number | undefined {
  const bani = parseLei(typed);
  return bani === null ? undefined : toRon(bani);
}

export function readRate(typed: string): number | undefined {
  const rate = /^\d{1,2}([.,]\d{1,6})?$/.test(typed.trim()) ? Number(typed.replace(',', '.')) : 0;
  return rate >= 0.0001 ? rate : undefined;
}

export const isBadAmount = (typed = ''): boolean => isFilled(typed) && !isAmount(typed);

export type CostFault = 'amount' | 'rate' | 'uncosted';

/** Freight is spread by value, so it needs the cost of each of these lines. */
export function costFault({ unitCosts, charges, exchangeRate }: TypedCosts, ids: number[]): CostFault | null {
  if ([charges, ...ids.map((id) => unitCosts[id])].some((typed) => isBadAmount(typed))) return 'amount';
  if (isFilled(exchangeRate) && !readRate(exchangeRate)) return 'rate';
  return readAmount(charges) && ids.some((id) => readAmount(unitCosts[id]) === undefined) ? 'uncosted' : null;
}

export function termsOf({ charges, exchangeRate }: TypedCosts): { charges?: number; exchangeRate?: number } {
  return { charges: readAmount(charges), exchangeRate: readRate(exchangeRate) };
}
