import { toBani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { insertRule } from '../pricing/change-rules';

/** No rule has set a demo product's price yet, so what these want waits for approval, and no price moves by itself. */
export async function addDemoPriceRules(sql: Sql): Promise<void> {
  const terms = { rounding: 'ends_9', leastMarginPercent: 5, leastMargin: toBani(15) } as const;
  await insertRule(sql, { ...terms, category: 'storage', brand: null, markupPercent: 14 }, true);
  await insertRule(sql, { ...terms, category: 'storage', brand: 'Samsung', markupPercent: 11 }, true);
}
