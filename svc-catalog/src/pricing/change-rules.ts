import { MAX_PRICE_RULES, type Repriced, type RuleChange } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { toBani } from '@rigshop/money';
import type { Database, Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { editAlone } from '../catalogue-lock';
import { reprice } from './reprice';
import {
  readRuleBook,
  ruleById,
  ruleFor,
  scopeKey,
  toPriceRule,
  type Rule,
  type RuleBook,
  type Scope,
} from './rule-book';

interface PlannedChange {
  removed?: Rule;
  added?: Rule;
  /** As it is afterwards. */
  book: RuleBook;
  affects: (product: Scope) => boolean;
}

/** A preview and the change itself both start here, so they cannot disagree. */
export function planChange(before: RuleBook, { save, remove }: RuleChange): PlannedChange {
  const removed = save ? before.rules.get(scopeKey(save)) : ruleById(before, remove);
  if (save?.category && !before.parents.has(save.category))
    throw invalid({ category: 'There is no such category' });
  if (!removed && before.rules.size >= MAX_PRICE_RULES) throw new ApiError(409, 'too_many_price_rules');
  const added = save && {
    ...save,
    id: 0,
    leastMargin: save.leastMargin === null ? null : toBani(save.leastMargin),
  };
  const book = { ...before, rules: new Map(before.rules) };
  if (removed) book.rules.delete(scopeKey(removed));
  if (added) book.rules.set(scopeKey(added), added);
  return { removed, added, book, affects: (product) => ruleFor(before, product) !== ruleFor(book, product) };
}

export async function insertRule(sql: Sql, rule: Omit<Rule, 'id'>, demo = false): Promise<void> {
  const { category, brand, markupPercent, rounding, leastMarginPercent, leastMargin } = rule;
  await sql.query(
    `INSERT INTO price_rules (category, brand, markup_percent, rounding, least_margin_percent, least_margin, demo)
     VALUES ($1, $2, $3, $4, $5, $6, $7)`,
    [category, brand, markupPercent, rounding, leastMarginPercent, leastMargin, demo],
  );
}

export async function changeRules(
  database: Database,
  change: RuleChange,
  staff: StaffMember,
): Promise<Repriced> {
  const { affects } = await editAlone(database, async (sql) => {
    const planned = planChange(await readRuleBook(sql), change);
    const { removed, added } = planned;
    if (removed) await sql.query('DELETE FROM price_rules WHERE id = $1', [removed.id]);
    if (added) await insertRule(sql, added);
    const rule = change.save ?? (removed && toPriceRule(removed));
    const subject = [rule?.brand, rule?.category].filter(Boolean).join(', ') || '*';
    await audit(sql, staff, added ? 'pricing.save_rule' : 'pricing.remove_rule', subject, rule);
    return planned;
  });
  return reprice(database, { previewed: affects });
}
