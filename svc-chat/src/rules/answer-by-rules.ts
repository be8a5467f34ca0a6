import { earlierQuestions, type Answer, type Conversation } from '../conversation';
import { readBudget } from '../reading/read-budget';
import { readQuestion, type Question } from '../reading/read-question';
import { FOR_A_PERSON } from '../reading/vocabulary';
import { describeOrder } from '../shop/order-status';
import { describePolicy, type Topic } from '../shop/policies';
import type { Shop } from '../shop/shop';
import { linkTo } from '../shop/links';
import { checkNamed, compareNamed, fitToNamed, suggestParts } from './advise-on-parts';
import { offerService } from './offer-service';
import { lastShown } from './product-lines';
import { recommend, type ProductRequest } from './recommend';
import { texts } from './texts';

const MAX_TOPICS = 2;
const PARTS_IN_A_BUILD = 6;
const CHEAPER_BUILD = 0.85;
const FIT_IN_GENERAL = /\b(compatib|together|each other|impreuna|intre ele|parts|piese|component)/;

function joinAnswers(answers: Answer[]): Answer {
  return {
    text: answers.map(({ text }) => text).join('\n\n'),
    products: answers.flatMap(({ products = [] }) => products),
    services: answers.flatMap(({ services = [] }) => services),
    links: answers.flatMap(({ links = [] }) => links),
  };
}

/** 'Can I return my order?' is about the policy, and 'when does my order arrive?' about the order. */
async function aboutOrder(shop: Shop, { text, asks, topics }: Question): Promise<Answer | null> {
  const number = /\b\d{8}\b/.exec(text)?.[0];
  const asksPolicy =
    topics.some((topic) => topic !== 'delivery') || /\b(cost\w*|how much|pick|ridic\w*)\b/.test(text);
  if (!asks.has('order') || (asksPolicy && !number)) return null;
  return shop.readOrder(number).then(
    (order) => describeOrder(order, shop.language),
    () => ({ text: texts(shop.language)('ordersDown') }),
  );
}

async function aboutParts(
  shop: Shop,
  { question, conversation, most, namesAmount }: ProductRequest,
): Promise<Answer | null> {
  const { asks, symptom, category = 'gaming-pcs', text } = question;
  const checked = asks.has('fit') && (await checkNamed(shop, question));
  if (checked) return checked;
  const mayCompare = asks.has('compare') || (/\b(or|sau)\b/.test(text) && !symptom);
  const compared = mayCompare && (await compareNamed(shop, { question, conversation }, most));
  if (compared) return compared;
  const fitted = !symptom && (await fitToNamed(shop, question, most));
  if (fitted) return fitted;
  if (asks.has('fit') && FIT_IN_GENERAL.test(text) && !symptom)
    return { text: texts(shop.language)('nameTwoParts'), links: [linkTo('/builder', shop.language)] };

  const [previous = ''] = earlierQuestions(conversation);
  const shown = lastShown(conversation);
  const followsBuild = !question.category && shown.length >= PARTS_IN_A_BUILD;
  if (followsBuild && !namesAmount && asks.has('cheaper')) {
    const total = shown.reduce((sum, { price }) => sum + price, 0);
    return suggestParts(shop, Math.min(Math.floor(total * CHEAPER_BUILD), most ?? 1_000_000));
  }
  const isFollowUp =
    namesAmount && (followsBuild || (!question.category && readQuestion(previous).asks.has('build')));
  const wantsBuild =
    asks.has('build') && category === 'gaming-pcs' && (!symptom || symptom === 'custom-builds');
  return wantsBuild || isFollowUp ? suggestParts(shop, most) : null;
}

/** Someone who asks to buy 'a PC that is not loud' has no broken one. */
function aboutService(
  shop: Shop,
  { question, conversation, namesAmount }: ProductRequest,
): Promise<Answer> | null {
  const { asks, symptom, category, topics } = question;
  const isShopping = category !== undefined && (namesAmount || asks.has('buying'));
  const owns = /\b(my|meu|mea|mi)\b/.test(question.text);
  const asksAfterWarranty = topics.includes('warranty') && !owns;
  if (symptom && !asksAfterWarranty && (!isShopping || (owns && !namesAmount)))
    return offerService(shop, symptom, question);
  const earlier = earlierQuestions(conversation).map((text) => readQuestion(text).symptom);
  const asksItsPrice =
    asks.has('price') && earlier[0] && !category && topics.length + question.keywords.length === 0;
  if (asks.has('booking') || asksItsPrice) return offerService(shop, earlier.find(Boolean), question);
  return asks.has('services') && topics.length === 0 ? offerService(shop, undefined, question) : null;
}

async function aboutProducts(shop: Shop, request: ProductRequest): Promise<Answer | null> {
  const t = texts(shop.language);
  const { asks, topics, category } = request.question;
  // In 'what warranty do PCs have?' and 'is delivery free over 500 lei?', nobody is asking for a PC.
  const isShopping = category
    ? request.namesAmount || asks.has('buying')
    : request.namesAmount && /\bbud?get/.test(request.question.text);
  if (topics.length > 0 && !isShopping) return null;
  const found = await recommend(shop, request);
  return found && asks.has('frameRate') ? joinAnswers([{ text: t('noFrameRates') }, found]) : found;
}

/** 'And to Cluj?' goes on with the topic before it. */
function followUpTopics({ text }: Question, conversation: Conversation): Topic[] {
  const [previous = ''] = earlierQuestions(conversation);
  return /^(si|dar|iar|and|but|(what|how) about) (\w+ ?){1,3}$/.test(text)
    ? readQuestion(previous).topics
    : [];
}

function smallTalk({ language }: Shop, { asks, keywords }: Question): Answer {
  const t = texts(language);
  if (asks.has('thanks') && keywords.length <= 2) return { text: t('welcome') };
  if (asks.has('greeting') && keywords.length <= 1) return { text: t('intro') };
  return { text: asks.has('buying') ? t('notFound') : t('unknown'), links: [linkTo('/contact', language)] };
}

/** `budget` is the one in force, in RON. */
export async function answerByRules(
  shop: Shop,
  conversation: Conversation,
  budget: number | undefined,
): Promise<Answer> {
  const settings = await shop.settings();
  const { most, least, foreign, rest } = readBudget(conversation.message, settings.payments.eurPerRon);
  const question = readQuestion(rest);
  if (foreign) return { text: texts(shop.language)('foreignMoney') };
  if (question.asks.has('identity') && !question.category && !question.symptom && most === undefined)
    return { text: texts(shop.language)('intro') };

  if (FOR_A_PERSON.test(question.text))
    return { text: texts(shop.language)('unknown'), links: [linkTo('/contact', shop.language)] };

  const order = await aboutOrder(shop, question);
  if (order) return order;

  const request = { question, conversation, most: budget, least, namesAmount: (most ?? least) !== undefined };
  const advice =
    (await aboutParts(shop, request)) ??
    (await aboutService(shop, request)) ??
    (await aboutProducts(shop, request));
  const topics =
    advice || question.topics.length > 0 ? question.topics : followUpTopics(question, conversation);
  const policies = topics.slice(0, MAX_TOPICS).map((topic) => describePolicy(topic, settings, shop.language));
  const answers = [...(advice ? [advice] : []), ...policies];
  return answers.length > 0 ? joinAnswers(answers) : smallTalk(shop, question);
}
