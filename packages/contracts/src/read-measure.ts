/** A weight is kept in kilograms and a side in centimetres, each a whole number of its `least`. */
export const QUANTITIES = {
  weight: { least: 0.001, most: 200 },
  side: { least: 0.1, most: 400 },
};
export type Quantity = keyof typeof QUANTITIES;

/** Each unit's spellings, and how many kilograms or centimetres it is. */
const UNITS: Record<Quantity, [RegExp, number][]> = {
  weight: [
    [/^(kgs?|kilo(gram[es]?|s)?)$/, 1],
    [/^(gr?|gram[es]?)$/, 0.001],
    [/^(lbs?|pounds?)$/, 0.453_592_37],
    [/^(oz|ounces?)$/, 0.028_349_523_125],
  ],
  side: [
    [/^(cm|centimet(ri|ers|res))$/, 1],
    [/^(mm|milimetri|millimet(ers|res))$/, 0.1],
    [/^(m|metri|met(ers|res))$/, 100],
    [/^(in|inci|inch(es)?|"|”)$/, 2.54],
    [/^yd$/, 91.44],
  ],
};

const PLAIN = /^(\d{1,9}([.,]\d+)?|[.,]\d+)$/;
const GROUPED = /^([1-9]\d{0,2})([., '])(\d{3})(?:(?!\2)[.,](\d+))?$/;

export function unitNamed(word: string, quantity: Quantity): number | undefined {
  return UNITS[quantity].find(([spellings]) => spellings.test(word))?.[1];
}

export function rounded(value: number, quantity: Quantity): number {
  const steps = Math.round(1 / QUANTITIES[quantity].least);
  return Math.round(value * steps) / steps;
}

/** The number, and the word after it, which is empty where there is none. */
export function splitUnit(typed: string): [digits: string, unit: string] {
  const [, digits = '', unit = ''] =
    /^([\d.,' ]*)(.*?)\.?$/.exec(typed.slice(0, 60).normalize('NFKC').toLowerCase().trim()) ?? [];
  return [digits.trim(), unit];
}

/**
 * `1.200` has two readings. Nothing here is a thousand kilograms or centimetres, and nobody types thousandths
 * of a gram. Only what a program may have converted, such as `453.592` grams, stays in doubt.
 */
function readNumber(digits: string, unit: number): number | 'ambiguous' | null {
  const plain = PLAIN.test(digits) ? Number(digits.replace(',', '.')) : null;
  const [, thousands, , rest, fraction = '0'] = GROUPED.exec(digits) ?? [];
  if (!thousands) return plain;
  const grouped = Number(`${thousands}${rest}.${fraction}`);
  if (plain === null) return grouped;
  if (![0.001, 0.1].includes(unit)) return plain;
  return plain < 10 || digits.endsWith('0') ? grouped : 'ambiguous';
}

/**
 * Kilograms or centimetres from `1,2`, `1.2 kg`, `850 g` or `450mm`. A number that names no unit is in `bareUnit`.
 * Zero is read as it is. Null is for anything else that is no such quantity, or is out of its range.
 */
export function readMeasure(typed: string, quantity: Quantity, bareUnit = 1): number | 'ambiguous' | null {
  const [digits, word] = splitUnit(typed);
  const unit = word === '' ? bareUnit : unitNamed(word, quantity);
  if (unit === undefined || typed.length > 60) return null;
  const number = readNumber(digits, unit);
  if (typeof number !== 'number' || number === 0) return number;
  const value = rounded(number * unit, quantity);
  return value > 0 && value <= QUANTITIES[quantity].most ? value : null;
}
