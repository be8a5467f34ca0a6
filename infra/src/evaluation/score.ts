import { chatRoutes, type ChatReply, type ChatTurn } from '@rigshop/contracts/chat';
import type { Expected, Question } from './question';

const TIMEOUT_MS = 30_000;

export interface Result {
  question: Question;
  reply: ChatReply;
  /** The expectations that the reply missed. */
  missed: string[];
}

export function judge(expected: Expected, reply: ChatReply, before?: ChatReply): string[] {
  const { category, most, product, service, says, link, cheaper, noCards } = expected;
  const { response, products, services, links } = reply;
  const hasCards = products.length > 0;
  const holds = {
    inStock: products.every(({ inStock }) => inStock),
    category: !category || (hasCards && products.every((each) => each.category === category)),
    most: !most || products.every(({ price }) => price <= most),
    product: !product || products.some(({ name }) => name.includes(product)),
    service: !service || services.some(({ slug }) => slug === service),
    says: !says || says.test(response),
    link: !link || links.some(({ path }) => path.startsWith(link)),
    cheaper:
      !cheaper || (hasCards && products.every(({ price }) => price < (before?.products[0]?.price ?? 0))),
    noCards: !noCards || products.length + services.length === 0,
  };
  return Object.entries(holds).flatMap(([name, held]) => (held ? [] : [name]));
}

/** Talks to a demo shop as the widget does. */
export async function putQuestion(shopUrl: string, question: Question): Promise<Result> {
  const [language, messages, expected] = question;
  const conversationHistory: ChatTurn[] = [];
  const replies: ChatReply[] = [];
  for (const message of [messages].flat()) {
    const response = await fetch(`${shopUrl}${chatRoutes.ask.path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ message, language, conversationHistory }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`The shop answered ${response.status} to: ${message}`);
    const reply = chatRoutes.ask.reply.parse(await response.json());
    conversationHistory.push({ text: message, isUser: true }, { text: reply.response, isUser: false });
    replies.unshift(reply);
  }
  const [reply, before] = replies;
  if (!reply) throw new Error('A question needs a message');
  return { question, reply, missed: judge(expected, reply, before) };
}
