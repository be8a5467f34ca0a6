import type { Product } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { fold, words } from '@rigshop/romania/text';
import { earlierQuestions, type Answer, type Conversation } from '../conversation';
import { readBudget } from '../reading/read-budget';
import { readQuestion, type Question } from '../reading/read-question';
import { OTHER_GOODS } from '../reading/vocabulary';
import type { ProductSearch, Shop } from '../shop/shop';
import { linkTo } from '../shop/links';
import { findNamed, NOTHING_NAMED, onlyDescribes, type Named } from './find-named';
import { findShown, lastShown, productLine } from './product-lines';
import { texts } from './texts';

const PCS = 'gaming-pcs';
const SHOWN = 3;
const SHOWN_FOR_BUDGET = 2;

export interface ProductRequest {
  question: Question;
  conversation: Conversation;
  /** In RON. `most` may come from an earlier turn. */
  most: number | undefined;
  least: number | undefined;
  namesAmount: boolean;
}

type Subject = Pick<ProductSearch, 'search' | 'category'>;

function listing(heading: string, products: Product[], closing?: string): Answer {
  const lines = products.map((product) => {
    const { cpu, gpu } = product.specifications;
    return productLine(product, cpu && gpu ? `${cpu}, ${gpu}` : undefined);
  });
  return { text: [heading, ...lines, ...(closing ? [closing] : [])].join('\n'), products };
}

/** The kind of product that the talk was about: what was last shown, or else last asked for. */
async function earlierSubject(shop: Shop, conversation: Conversation): Promise<Subject | null> {
  const [shown] = lastShown(conversation);
  const [product] = shown
    ? await shop.searchProducts({ search: shown.name, soldOutToo: true, limit: 1 })
    : [];
  if (product?.category) return { category: product.category };
  const { eurPerRon } = (await shop.settings()).payments;
  for (const text of earlierQuestions(conversation)) {
    const { most, rest } = readBudget(text, eurPerRon);
    const { category = most === undefined ? undefined : PCS, symptom } = readQuestion(rest);
    if (category && !symptom) return { category };
  }
  return null;
}

async function stepDown(
  shop: Shop,
  subject: Subject,
  below: number,
  most = Infinity,
): Promise<Answer | null> {
  const t = texts(shop.language);
  const maxPrice = Math.max(Math.min(below - 0.01, most), 0);
  const cheaper = await shop.searchProducts({
    ...subject,
    maxPrice,
    sort: 'price-desc',
    limit: SHOWN_FOR_BUDGET,
  });
  if (cheaper.length > 0) return listing(t('cheaper'), cheaper);
  const [cheapest] = await shop.searchProducts({ ...subject, sort: 'price-asc', limit: 1 });
  return cheapest && cheapest.price <= most ? listing(t('noCheaper'), [cheapest]) : null;
}

async function stepUp(
  shop: Shop,
  subject: Subject,
  above: number,
  most: number | undefined,
): Promise<Answer> {
  const t = texts(shop.language);
  const range = { minPrice: above + 0.01, maxPrice: most };
  const better = await shop.searchProducts({
    ...subject,
    ...range,
    sort: 'price-asc',
    limit: SHOWN_FOR_BUDGET,
  });
  if (better.length > 0) return listing(t('better'), better);
  return { text: most === undefined ? t('noBetter') : t('noBetterWithin', { budget: lei(most) }) };
}

async function offerInstead(shop: Shop, soldOut: Product, most: number | undefined): Promise<Answer> {
  const t = texts(shop.language);
  const { category, name, price } = soldOut;
  if (soldOut.supplierDays)
    return { text: t('atSupplier', { name }), links: [{ label: name, path: `/products/${soldOut.slug}` }] };
  const maxPrice = Math.min(price, most ?? Infinity);
  const others = category
    ? await shop.searchProducts({ category, maxPrice, sort: 'price-desc', limit: SHOWN_FOR_BUDGET })
    : [];
  if (others.length === 0)
    return { text: t('soldOut', { name }), links: [linkTo('/contact', shop.language)] };
  return listing(`${t('soldOut', { name })} ${t('instead')}`, others);
}

async function choose(
  shop: Shop,
  subject: Subject,
  { question, most, least }: ProductRequest,
  named: Named,
): Promise<Answer> {
  const t = texts(shop.language);
  const { asks } = question;
  const wantsCheap = asks.has('cheapest') || asks.has('cheaper');
  const wantsTop = most !== undefined || asks.has('best');
  const sort =
    wantsCheap || (least !== undefined && !wantsTop) ? 'price-asc' : wantsTop ? 'price-desc' : 'default';
  const limit = most === undefined ? SHOWN : SHOWN_FOR_BUDGET;
  const products = await shop.searchProducts({ ...subject, minPrice: least, maxPrice: most, sort, limit });

  if (products.length === 0) {
    const [cheapest] = await shop.searchProducts({ ...subject, sort: 'price-asc', limit: 1 });
    const links = [linkTo('/contact', shop.language)];
    if (!cheapest || most === undefined) return { text: t('notFound'), links };
    if (subject.search)
      return {
        text: t('overBudget', { name: cheapest.name, price: lei(cheapest.price), budget: lei(most) }),
      };
    return { text: t('nothingWithin', { budget: lei(most), least: lei(cheapest.price) }), links };
  }
  if (named.isInexact) return listing(t('notExactly'), products);
  if (most !== undefined) return listing(t('within', { budget: lei(most) }), products);
  if (wantsCheap || wantsTop) return listing(wantsCheap ? t('cheapest') : t('best'), products);
  return listing(t('found'), products, subject.search ? undefined : t('askBudget'));
}

/** 'Is it in stock?' names nothing, and means what was last shown. */
async function showAgain(
  shop: Shop,
  { question, conversation, most = Infinity }: ProductRequest,
): Promise<Answer | null> {
  const { asks, keywords } = question;
  if (keywords.length > 0 || !(asks.has('buying') || asks.has('price') || asks.has('wanting'))) return null;
  const shown = (await findShown(shop, conversation)).filter(
    ({ inStock, price }) => inStock && price <= most,
  );
  return shown.length > 0 ? listing(texts(shop.language)('found'), shown) : null;
}

/** What the words name, and in which category. A bare quality, such as 'wireless', narrows what the talk was about. */
async function findAsked(
  shop: Shop,
  { question, conversation }: ProductRequest,
): Promise<[Named, category?: string]> {
  const { category, text } = question;
  const wantsHardDisk = category === 'storage' && /\b(hdd|hard)/.test(text) && !/\bssd/.test(text);
  const keywords = wantsHardDisk ? [...question.keywords, 'hard'] : question.keywords;
  const named = await findNamed(shop, { keywords, category });
  if (keywords.length === 0) return [named, category];

  if (!category) {
    if (!named.search || !onlyDescribes(named)) return [named];
    const earlier = (await earlierSubject(shop, conversation))?.category;
    if (earlier) return [await findNamed(shop, { keywords, category: earlier }), earlier];
    // 'Should I invest in gold?' shares a word with a power supply, and nothing more.
    const isChance = keywords.length >= 2 * words(named.search).length && question.asks.size === 0;
    return [isChance ? NOTHING_NAMED : named];
  }
  if (named.search && !named.isInexact) return [named, category];
  // The owner may have filed a product under no category, or under another than its name suggests.
  const anywhere = await findNamed(shop, { keywords, category: undefined });
  const [first] = anywhere.isInexact ? [] : anywhere.products;
  const isMisfiled = first && (first.category === null || readQuestion(first.name).category === category);
  return isMisfiled ? [anywhere] : [named, category];
}

/** Null when the message is not about a product. */
export async function recommend(shop: Shop, request: ProductRequest): Promise<Answer | null> {
  const { question, conversation, most, namesAmount } = request;
  const { asks } = question;
  const [named, asked] = await findAsked(shop, request);
  let category = asked;
  const [match] = named.products;
  // A Samsung drive is no answer to 'Samsung phones'.
  if (!category && OTHER_GOODS.test(question.text) && !OTHER_GOODS.test(fold(match?.name ?? '')))
    return { text: texts(shop.language)('notFound'), links: [linkTo('/contact', shop.language)] };
  if (match && !match.inStock && !named.isInexact) return offerInstead(shop, match, most);

  const steps = asks.has('cheaper') || (asks.has('better') && !asks.has('best'));
  const isVague = !category && !match;
  const isFollowUp = steps || namesAmount || asks.has('cheapest') || asks.has('best');
  const earlier = (isVague || steps) && isFollowUp ? await earlierSubject(shop, conversation) : null;
  const wantsPc = !match && !named.isInexact && (namesAmount || asks.has('advice') || asks.has('frameRate'));
  category ??= (isVague ? earlier?.category : undefined) ?? match?.category ?? (wantsPc ? PCS : undefined);
  if (!category && !match) return showAgain(shop, request);
  const subject = { category, search: named.search || undefined };

  const prices = lastShown(conversation).map(({ price }) => price);
  if (steps && !namesAmount && earlier?.category === category && prices.length > 0) {
    const stepped = asks.has('cheaper')
      ? await stepDown(shop, subject, Math.min(...prices), most)
      : await stepUp(shop, subject, Math.max(...prices), most);
    if (stepped) return stepped;
  }
  return choose(shop, subject, request, named);
}
