import { z } from 'zod';
import { product, service } from './catalog/products';
import { route, routesOf } from './route';
import { language, text } from './wire';

const HISTORY_READ = 5;
const HISTORY_TEXT_READ = 2000;

/** A long history or a long earlier answer is cut, not refused: the visitor could do nothing about either. */
const turn = z.object({
  text: z.string().overwrite((said) => said.slice(0, HISTORY_TEXT_READ)),
  isUser: z.boolean(),
});
export type ChatTurn = z.infer<typeof turn>;

const link = z.object({ label: z.string(), path: z.string().describe('Always a page of this shop') });
export type ChatLink = z.infer<typeof link>;

const chatReply = z.object({
  response: z.string().describe('Plain text. Never show it as HTML'),
  products: z.array(product).describe('In stock, and within the budget that the visitor gave'),
  services: z.array(service),
  links: z.array(link),
  answeredBy: z.enum(['model', 'rules']),
});
export type ChatReply = z.infer<typeof chatReply>;

export const chatRoutes = routesOf('chat', [], {
  ask: route('POST /api/chatbot', {
    access: 'visitor',
    rate: 'chat',
    summary: 'Ask GeniusAI. Nothing that is said is stored',
    body: z.object({
      message: text(2000).min(1),
      conversationHistory: z
        .array(turn)
        .max(100)
        .overwrite((turns) => turns.slice(-HISTORY_READ))
        .nullish()
        .describe('Oldest first. Only the last five are read'),
      language: language.optional(),
    }),
    reply: chatReply,
  }),
});
