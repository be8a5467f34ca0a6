import type { PreviewedPrice, RuleChange, RulePreview } from '@rigshop/contracts/catalog';
import type { Language, Paging } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import type { Vat } from '../costs/borne-cost';
import { eachBatch } from './candidates';
import { planChange } from './change-rules';
import { decidePrice, type Move } from './decide-price';
import { readRuleBook } from './rule-book';
import { marginAt } from './rule-price';

type Amounts = Pick<PreviewedPrice, 'priceBefore' | 'price' | 'cost' | 'margin' | 'marginPercent'>;

export function amountsOf({ priceBefore, price, cost }: Move, vat: Vat): Amounts {
  const { margin, percent } = marginAt(price, cost, vat);
  return {
    priceBefore: toRon(priceBefore),
    price: toRon(price),
    cost: toRon(cost),
    margin: toRon(margin),
    marginPercent: percent,
  };
}

const stepOf = ({ priceBefore, price }: Amounts): number => Math.abs(price - priceBefore) / priceBefore;

/** Only the rows up to the page that is asked for are kept. */
export async function previewRules(
  sql: Sql,
  change: RuleChange,
  { limit, offset }: Paging,
  language: Language,
): Promise<RulePreview> {
  const { book, affects, removed, added } = planChange(await readRuleBook(sql), change);
  const counts = { raised: 0, lowered: 0, waiting: 0, unchanged: 0, withoutOffer: 0 };
  let largest: PreviewedPrice[] = [];
  for await (const batch of eachBatch(sql)) {
    for (const product of batch.filter((each) => !each.archived && affects(each))) {
      const move = decidePrice(book, product, true);
      if (!move || move.price === move.priceBefore) {
        counts[product.offer === null ? 'withoutOffer' : 'unchanged']++;
        continue;
      }
      const direction = move.price > move.priceBefore ? 'raised' : 'lowered';
      counts[move.reason ? 'waiting' : direction]++;
      const { id: productId, name, sku } = product;
      largest.push({
        productId,
        name: name[language],
        sku,
        reason: move.reason,
        ...amountsOf(move, book.vat),
      });
    }
    largest = largest.toSorted((a, b) => stepOf(b) - stepOf(a)).slice(0, offset + limit);
  }
  return { ...counts, replaces: Boolean(removed && added), prices: largest.slice(offset) };
}
