import { buildSlot, type Product } from '@rigshop/contracts/catalog';
import type { Answer } from '../conversation';
import { readQuestion, type Question } from '../reading/read-question';
import { ASK_WORDS } from '../reading/vocabulary';
import type { Shop } from '../shop/shop';
import { comparisonLink, lei, linkTo } from '../shop/wording';
import { findNamed } from './find-named';
import { productLine } from './product-lines';
import { TEXTS } from './texts';

const MAX_NAMED = 4;
const BETWEEN_NAMES = new RegExp(
  `${ASK_WORDS.fit.source}|\\b(?:vs|versus|and|or|with|in|into|on|to|si|sau|cu|pe|intr|fata de)\\b`,
);

/** The products of 'A or B', 'does A fit in B' and the like. One that the shop does not have is left out. */
async function findEach(shop: Shop, { text }: Question): Promise<Product[]> {
  const phrases = text
    .split(BETWEEN_NAMES)
    .map(readQuestion)
    .filter(({ keywords }) => keywords.length > 0);
  const named = await Promise.all(phrases.slice(0, MAX_NAMED).map((phrase) => findNamed(shop, phrase)));
  const products = named.flatMap(({ products: found, missedModel }) =>
    missedModel ? [] : found.slice(0, 1),
  );
  return [...new Map(products.map((product) => [product.id, product])).values()];
}

export async function compareNamed(
  shop: Shop,
  question: Question,
  budget = Infinity,
): Promise<Answer | null> {
  const texts = TEXTS[shop.language];
  const products = await findEach(shop, question);
  if (products.length < 2) return null;
  const lines = products.map((product) => {
    const mark = !product.inStock
      ? texts.soldOutMark
      : product.price > budget
        ? texts.overBudgetMark
        : undefined;
    return `${productLine(product, mark)}\n${product.shortDescription}`.trim();
  });
  return {
    text: [texts.compared, ...lines].join('\n'),
    products,
    links: [comparisonLink(products, shop.language)],
  };
}

/** Null when fewer than two parts of different kinds are named. */
export async function checkNamed(shop: Shop, question: Question): Promise<Answer | null> {
  const texts = TEXTS[shop.language];
  const named = (await findEach(shop, question)).filter(
    ({ attributes }) => buildSlot.safeParse(attributes?.kind).success,
  );
  const { parts, path } = await shop.checkBuild(named);
  if (parts.length < 2) return null;

  const between = parts.flatMap(({ findings }) => findings).filter(({ slots }) => slots.length > 1);
  const verdict = (['does_not_fit', 'warning', 'unknown', 'fits'] as const).find((each) =>
    between.some((finding) => finding.verdict === each),
  );
  const reasons = new Set(
    between.filter((finding) => finding.verdict === verdict).map(({ reason }) => reason),
  );
  const products = parts.map(({ product }) => product);
  const lines = products.map((product) =>
    productLine(product, product.inStock ? undefined : texts.soldOutMark),
  );
  return {
    text: [verdict ? [texts.verdicts[verdict], ...reasons].join(' ') : texts.unrelated, ...lines].join('\n'),
    products: verdict === 'does_not_fit' ? [] : products,
    links: [linkTo('/builder', shop.language, path)],
  };
}

export async function suggestParts(shop: Shop, budget: number | undefined): Promise<Answer> {
  const texts = TEXTS[shop.language];
  const links = [linkTo('/builder', shop.language)];
  if (budget === undefined) return { text: texts.buildBudget, links };
  const { build, cheapest } = await shop.suggestBuild(budget);
  if (!build) return { text: cheapest === null ? texts.noParts : texts.noBuild(lei(cheapest)), links };
  const products = build.parts.map(({ product }) => product);
  const closing = build.assembly ? [texts.assembly(lei(build.assembly.price))] : [];
  return {
    text: [
      texts.build(lei(build.total)),
      ...products.map((product) => productLine(product)),
      ...closing,
    ].join('\n'),
    products,
    links: [linkTo('/builder', shop.language, build.path)],
  };
}
