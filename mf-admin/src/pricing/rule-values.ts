import type { NewPriceRule, PriceRule, Rounding } from '@rigshop/contracts/catalog';
import { formatAmount, parseLei, toBani, toRon } from '@rigshop/money';

/** A rule as its form holds it. */
export type RuleValues = Record<Exclude<keyof NewPriceRule, 'rounding'>, string> & { rounding: Rounding };

const withComma = (value: number | null | undefined): string => String(value ?? '').replace('.', ',');

export const shownPercent = (percent: number): string => `${withComma(percent)}%`;

/** With a decimal comma or point, and with or without its sign. Null for anything else. */
export function readPercent(typed: string): number | null {
  const digits = /^([-+]?\d{1,4}(?:[.,]\d\d?)?)\s*%?$/.exec(typed.trim())?.[1];
  return digits === undefined ? null : Number(digits.replace(',', '.'));
}

/** A new rule never sells below cost unless its owner takes that margin away. */
export function toValues(rule?: PriceRule): RuleValues {
  return {
    category: rule?.category ?? '',
    brand: rule?.brand ?? '',
    markupPercent: withComma(rule?.markupPercent),
    rounding: rule?.rounding ?? 'ends_99_bani',
    leastMarginPercent: rule ? withComma(rule.leastMarginPercent) : '0',
    leastMargin: typeof rule?.leastMargin === 'number' ? formatAmount(toBani(rule.leastMargin)) : '',
  };
}

export function toRule(values: RuleValues): NewPriceRule {
  const leastMargin = parseLei(values.leastMargin);
  return {
    category: values.category || null,
    brand: values.brand.trim() || null,
    markupPercent: readPercent(values.markupPercent) ?? 0,
    rounding: values.rounding,
    leastMarginPercent: readPercent(values.leastMarginPercent),
    leastMargin: leastMargin === null ? null : toRon(leastMargin),
  };
}
