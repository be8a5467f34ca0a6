import type { PriceRule } from '@rigshop/contracts/catalog';
import { toBani, toRon, type Bani } from '@rigshop/money';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Vat } from '../costs/borne-cost';
import { Categories } from '../db/schema';
import { readSettings } from '../settings/settings';
import { rulePrice, type Terms } from './rule-price';

export interface Scope {
  category: string | null;
  brand: string | null;
}

export type Rule = Scope & Terms & { id: number };

/** All that pricing needs, apart from the products. */
export interface RuleBook {
  /** By `scopeKey`. */
  rules: Map<string, Rule>;
  parents: Map<string, string | null>;
  vat: Vat;
  maxJumpPercent: number;
}

export function scopeKey({ category, brand }: Scope): string {
  return `${category ?? ''}\n${brand?.toLowerCase() ?? ''}`;
}

/** The most specific wins: a brand before none, and then its own category, the one above it, and any. */
export function ruleFor({ rules, parents }: RuleBook, product: Scope): Rule | undefined {
  const categories = [product.category, parents.get(product.category ?? '')].filter(
    (slug) => typeof slug === 'string',
  );
  for (const brand of [product.brand, null])
    for (const category of [...categories, null]) {
      const rule = rules.get(scopeKey({ category, brand }));
      if (rule) return rule;
    }
  return undefined;
}

export function ruleById({ rules }: RuleBook, id: number | undefined): Rule {
  const rule = [...rules.values()].find((each) => each.id === id);
  if (!rule) throw notFound('Price rule');
  return rule;
}

/** The rules come in the order in which they win. */
export async function readRuleBook(sql: Sql): Promise<RuleBook> {
  const rules = await rows<Rule>(
    sql,
    `SELECT id, category, brand, markup_percent AS "markupPercent", rounding,
       least_margin_percent AS "leastMarginPercent", least_margin AS "leastMargin"
     FROM price_rules LEFT JOIN categories ON slug = category
     ORDER BY lower(brand) NULLS LAST, category IS NULL, parent IS NULL, position`,
  );
  const [maxJumpPercent = 0] = await values<number>(sql, 'SELECT max_jump_percent FROM catalogue');
  return {
    rules: new Map(rules.map((rule) => [scopeKey(rule), rule])),
    parents: new Map((await sql.find(Categories)).map(({ slug, parent }) => [slug, parent])),
    vat: (await readSettings(sql)).invoicing,
    maxJumpPercent,
  };
}

/**
 * For a product that is made from an offer, whose `cost` is net of VAT. Null when no rule covers it.
 * Once such products are inserted, `markRuled` lets them follow their rule.
 */
export function priceForNewProduct(
  book: RuleBook,
  product: Scope & { cost: Bani; greenStamp?: number | null },
): Bani | null {
  const rule = ruleFor(book, product);
  const costs = { offer: product.cost, greenStamp: toBani(product.greenStamp ?? 0), shelf: null };
  return rule ? rulePrice(rule, costs, book.vat) : null;
}

export function toPriceRule(rule: Rule): PriceRule {
  return { ...rule, leastMargin: rule.leastMargin === null ? null : toRon(rule.leastMargin) };
}
