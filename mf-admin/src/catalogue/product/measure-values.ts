import type { Measures } from '@rigshop/contracts/measures';
import { byField, measureNames, quantityOf, type MeasureName } from '@rigshop/contracts/plain-fields';
import { readMeasure } from '@rigshop/contracts/read-measure';

/** As a form holds them. */
export type MeasureValues = Record<MeasureName, string>;

/** With a decimal comma in either language, as prices have. */
export function shownMeasure(value: number | null | undefined): string {
  return String(value ?? '').replace('.', ',');
}

/** Null for an empty field, and for one that holds no such measure. */
export function storedMeasure(name: MeasureName, typed: string): number | null {
  const value = readMeasure(typed, quantityOf(name));
  return typeof value === 'number' && value > 0 ? value : null;
}

export function toMeasureValues(stored: Measures | undefined): MeasureValues {
  return byField(measureNames(), (_field, name) => shownMeasure(stored?.[name]));
}

export function toMeasures(values: MeasureValues): Measures {
  return byField(measureNames(), (_field, name) => storedMeasure(name, values[name]));
}
