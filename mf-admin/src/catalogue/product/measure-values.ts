import { readMeasure, type Quantity } from '@rigshop/contracts/read-measure';

/** Null for an empty field, and for one that holds no such quantity. */
export function storedMeasure(typed: string, quantity: Quantity): number | null {
  const value = readMeasure(typed, quantity);
  return typeof value === 'number' && value > 0 ? value : null;
}
