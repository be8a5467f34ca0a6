import {
  buildSlot,
  type Build,
  type BuildChoice,
  type BuildSelection,
  type BuildSlot,
} from '@rigshop/contracts/catalog';
import { ASSEMBLY_SKU } from '@rigshop/contracts/reverse-charge';
import type { Language, Paging } from '@rigshop/contracts/wire';
import { plus, sum, toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { Products, type ProductRow } from '../db/schema';
import { readInOrder } from '../products/find-products';
import { toProduct } from '../products/views';
import { LISTED } from '../search/conditions';
import { findChosen, findOffers } from './find-parts';
import { missingSlots, partsOf, peakWatts, recommendedWatts, withPart, type Parts } from './parts';
import { explain } from './reasons';
import { judgeFit, judgeGaps, worstOf, type Judgement } from './rules';

const BEST_FIRST = ['fits', 'warning', 'unknown', 'does_not_fit'];

function judgeSlot(slot: BuildSlot, parts: Parts): Judgement[] {
  return judgeFit(parts).filter(({ slots }) => slots.includes(slot));
}

function toChoice(row: ProductRow, others: Parts, language: Language): BuildChoice {
  const slot = buildSlot.parse(row.attributes?.kind);
  const parts = withPart(others, row.attributes);
  const judgements = judgeSlot(slot, parts);
  return {
    slot,
    product: toProduct(row, language),
    verdict: worstOf(judgements),
    findings: explain(judgements, parts, language),
  };
}

export async function checkBuild(sql: Sql, selection: BuildSelection, language: Language): Promise<Build> {
  const chosen = await findChosen(sql, selection);
  const assembly = await sql.findOneBy(Products, { sku: ASSEMBLY_SKU, published: true });
  const parts = partsOf(chosen);
  const fit = judgeFit(parts);
  const judgements = [...fit, ...judgeGaps(parts)];
  const missing = missingSlots(parts);
  const peakW = parts.cpu && peakWatts(parts);
  const query = chosen.map(({ id, attributes }) => `${attributes?.kind}=${id}`).join('&');
  const total = sum(chosen.map(({ price }) => price));
  const offered = assembly?.stock === 0 ? null : assembly;
  return {
    parts: chosen.map((row) => toChoice(row, parts, language)),
    findings: explain(judgements, parts, language),
    verdict: missing.length > 0 && worstOf(fit) !== 'does_not_fit' ? 'incomplete' : worstOf(judgements),
    missing,
    unavailable: buildSlot.options.filter((slot) => selection[slot] !== undefined && !parts[slot]),
    total: toRon(total),
    totalAssembled: toRon(plus(total, offered?.price ?? 0)),
    power: peakW ? { peakW, recommendedW: recommendedWatts(peakW, parts) } : null,
    assembly: offered && toProduct(offered, language),
    path: query ? `/builder?${query}` : '/builder',
  };
}

/** In stock before sold out, then by verdict, then by price. */
export async function listChoices(
  sql: Sql,
  query: BuildSelection & Paging & { slot: BuildSlot; search?: string },
  language: Language,
): Promise<Page<BuildChoice>> {
  const { slot, search, offset, limit } = query;
  const others = partsOf(await findChosen(sql, query));
  const ranked = (await findOffers(sql, [slot], search))
    .map(({ id, inStock, attributes }) => {
      const verdict = worstOf(judgeSlot(slot, withPart(others, attributes)));
      return { id, rank: BEST_FIRST.indexOf(verdict) + (inStock ? 0 : BEST_FIRST.length) };
    })
    .toSorted((a, b) => a.rank - b.rank);
  const ids = ranked.slice(offset, offset + limit).map(({ id }) => id);
  const page = (await readInOrder(sql, ids, LISTED)).filter(({ attributes }) => attributes?.kind === slot);
  return { rows: page.map((row) => toChoice(row, others, language)), total: ranked.length };
}
