import type { ChatReply } from '@rigshop/contracts/chat';
import type { Log } from '@rigshop/service-kit/log';
import type { Answer, Conversation } from './conversation';
import { askModel } from './model/ask-model';
import { describeFailure, type Model } from './model/connect-model';
import { budgetInForce } from './reading/budget-in-force';
import { answerByRules } from './rules/answer-by-rules';
import type { Shop } from './shop/shop';

const MAX_CARDS = 8;
const MAX_LINKS = 3;

interface Dependencies {
  shop: Shop;
  model: Model | null;
  log: Log;
}

function distinct<T>(items: T[], keyOf: (item: T) => unknown): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** Asks the model, and the rules whenever it gives no usable answer. Whoever answered, a card is of something that can be bought. */
export async function answer(
  { shop, model, log }: Dependencies,
  conversation: Conversation,
): Promise<ChatReply> {
  const budget = budgetInForce(conversation, (await shop.settings()).payments.eurPerRon);
  const byModel: Answer | null =
    model &&
    (await askModel({ model, shop, budget }, conversation).catch((error: unknown) => {
      log.warn({ cause: describeFailure(error) }, 'The model gave no usable answer, so the rules did');
      return null;
    }));
  const {
    text,
    products = [],
    services = [],
    links = [],
  } = byModel ?? (await answerByRules(shop, conversation, budget));
  const buyable = products.filter(({ inStock, price }) => inStock && price <= (budget ?? Infinity));
  return {
    response: text,
    products: distinct(buyable, ({ id }) => id).slice(0, MAX_CARDS),
    services: distinct(services, ({ id }) => id),
    links: distinct(links, ({ path }) => path).slice(0, MAX_LINKS),
    answeredBy: byModel ? 'model' : 'rules',
  };
}
