import { z } from 'zod';
import { product } from './catalog/products';
import { route } from './route';
import { language, text } from './wire';

const chatReply = z.object({ response: z.string(), products: z.array(product) });
export type ChatReply = z.infer<typeof chatReply>;

export const chatRoutes = {
  ask: route({
    method: 'POST',
    path: '/api/chatbot',
    access: 'public',
    summary: 'Look up the products that a message names',
    body: z.object({ message: text(2000).min(1), language: language.optional() }),
    reply: chatReply,
  }),
};
