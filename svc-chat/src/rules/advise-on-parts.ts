import { buildSlot, type BuildSlot, type Product } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import type { Answer, Conversation } from '../conversation';
import { readQuestion, type Question } from '../reading/read-question';
import { ASK_WORDS } from '../reading/vocabulary';
import type { Shop } from '../shop/shop';
import { comparisonLink, linkTo } from '../shop/links';
import { findNamed } from './find-named';
import { findShown, productLine } from './product-lines';
import { texts } from './texts';

const MAX_NAMED = 4;
const SHOWN = 3;
const STANDARD = /^(ddr\d|am\d|lga\d*|atx|itx|sata|pcie|amd|intel|nvidia)$/;
const SLOT_OF_CATEGORY: Record<string, BuildSlot> = {
  processors: 'cpu',
  motherboards: 'motherboard',
  memory: 'memory',
  'graphics-cards': 'gpu',
  storage: 'drive',
  'power-supplies': 'psu',
  cases: 'case',
  cooling: 'cooler',
};
const BETWEEN_NAMES = new RegExp(
  `${ASK_WORDS.fit.source}|\\b(?:vs|versus|and|or|with|for|in|into|on|to|si|sau|cu|pe|pentru|pt|la|intr|fata de)\\b`,
);

/** The products of 'A or B', 'does A fit in B' and the like. One that the shop does not have is left out. */
async function findEach(shop: Shop, { text }: Question): Promise<Product[]> {
  const phrases = text
    .split(BETWEEN_NAMES)
    .map(readQuestion)
    .filter(({ keywords }) => keywords.some((keyword) => !STANDARD.test(keyword)));
  const named = await Promise.all(phrases.slice(0, MAX_NAMED).map((phrase) => findNamed(shop, phrase)));
  const products = named.flatMap(({ products: found, isInexact }) => (isInexact ? [] : found.slice(0, 1)));
  return [...new Map(products.map((product) => [product.id, product])).values()];
}

/** 'Which supply for the RTX 5070?' Null unless one kind of part is asked for beside a named part of another kind. */
export async function fitToNamed(shop: Shop, question: Question, budget = Infinity): Promise<Answer | null> {
  const t = texts(shop.language);
  const slot = SLOT_OF_CATEGORY[question.category ?? ''];
  const [part, another] = slot && BETWEEN_NAMES.test(question.text) ? await findEach(shop, question) : [];
  const kind = buildSlot.safeParse(part?.attributes?.kind).data;
  if (!slot || !part || another || !kind || kind === slot) return null;

  const onOffer = (await shop.choicesBeside(part, slot)).filter(
    ({ product }) => product.inStock && product.price <= budget,
  );
  const best = onOffer.some(({ verdict }) => verdict === 'fits') ? 'fits' : 'warning';
  const fitting = onOffer.filter(({ verdict }) => verdict === best);
  const products = fitting.slice(0, SHOWN).map(({ product }) => product);
  const found = best === 'fits' ? 'fitting' : 'fittingWithWarning';
  const heading = t(products.length > 0 ? found : 'noneFitting', { name: part.name });
  return {
    text: [heading, ...products.map((product) => productLine(product))].join('\n'),
    products,
    links: [linkTo('/builder', shop.language, `/builder?${kind}=${part.id}`)],
  };
}

/** 'Compare them' names nothing, and means what was last shown. */
export async function compareNamed(
  shop: Shop,
  { question, conversation }: { question: Question; conversation: Conversation },
  budget = Infinity,
): Promise<Answer | null> {
  const t = texts(shop.language);
  const named = await findEach(shop, question);
  const meansShown = named.length === 0 && question.asks.has('compare') && question.keywords.length === 0;
  const count = /\b(first two|primele doua|primii doi)\b/.test(question.text) ? 2 : MAX_NAMED;
  const products = meansShown ? (await findShown(shop, conversation)).slice(0, count) : named;
  if (products.length < 2) return null;
  const lines = products.map((product) => {
    const mark = !product.inStock
      ? t(product.supplierDays ? 'atSupplierMark' : 'soldOutMark')
      : product.price > budget
        ? t('overBudgetMark')
        : undefined;
    return `${productLine(product, mark)}\n${product.shortDescription}`.trim();
  });
  return {
    text: [t('compared'), ...lines].join('\n'),
    products,
    links: [comparisonLink(products, shop.language)],
  };
}

/** Null when fewer than two parts of different kinds are named. */
export async function checkNamed(shop: Shop, question: Question): Promise<Answer | null> {
  const t = texts(shop.language);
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
    productLine(
      product,
      product.inStock ? undefined : t(product.supplierDays ? 'atSupplierMark' : 'soldOutMark'),
    ),
  );
  return {
    text: [verdict ? [t(`verdicts.${verdict}`), ...reasons].join(' ') : t('unrelated'), ...lines].join('\n'),
    products: verdict === 'does_not_fit' ? [] : products,
    links: [linkTo('/builder', shop.language, path)],
  };
}

export async function suggestParts(shop: Shop, budget: number | undefined): Promise<Answer> {
  const t = texts(shop.language);
  const links = [linkTo('/builder', shop.language)];
  if (budget === undefined) return { text: t('buildBudget'), links };
  const { build, cheapest } = await shop.suggestBuild(budget);
  if (!build)
    return { text: cheapest === null ? t('noParts') : t('noBuild', { least: lei(cheapest) }), links };
  const products = build.parts.map(({ product }) => product);
  const closing = build.assembly ? [t('assembly', { price: lei(build.assembly.price) })] : [];
  return {
    text: [
      t('build', { total: lei(build.total) }),
      ...products.map((product) => productLine(product)),
      ...closing,
    ].join('\n'),
    products,
    links: [linkTo('/builder', shop.language, build.path)],
  };
}
