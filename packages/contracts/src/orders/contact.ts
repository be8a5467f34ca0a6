import { z } from 'zod';
import { event } from '../event';
import { route, routesOf } from '../route';
import { email, idempotencyHeaders, instant, language, line, paging, text, unlessBlank } from '../wire';
import { staffNote } from './details';

const newMessage = z.object({
  name: line(200).min(2),
  email,
  subject: line(200).min(1),
  message: text(5000).min(1),
  consent: z.literal(true, 'The privacy policy must be accepted'),
});
export type NewContactMessage = z.infer<typeof newMessage>;

const contactMessage = z.object({
  id: z.uuid(),
  name: z.string(),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  receivedAt: instant,
});
export type ContactMessage = z.infer<typeof contactMessage>;

export const adminMessage = contactMessage.extend({
  language,
  done: z.boolean().describe('It was answered, or needs no answer'),
  replies: z.array(staffNote),
});
export type AdminMessage = z.infer<typeof adminMessage>;

const answeredMessage = contactMessage.extend({ language, replyId: z.uuid(), reply: z.string() });
export type AnsweredMessage = z.infer<typeof answeredMessage>;

const messageQuery = paging.extend({
  search: text(200).optional(),
  state: unlessBlank(z.enum(['open', 'done']).optional()),
});
export type MessageQuery = z.infer<typeof messageQuery>;

const ofMessage = {
  permission: 'messages.answer',
  params: z.object({ messageId: z.uuid() }),
  reply: adminMessage,
} as const;

export const contactRoutes = routesOf('orders', ['messages'], {
  send: route('POST /api/contact-messages', {
    access: 'public',
    rate: 'mail',
    summary: 'Send the shop a message',
    headers: idempotencyHeaders,
    body: newMessage,
    status: 201,
    reply: contactMessage.pick({ id: true }),
  }),
  list: route('GET /api/admin/contact-messages', {
    permission: 'messages.answer',
    summary: 'List the messages from the contact form, newest first',
    query: messageQuery,
    reply: z.array(adminMessage),
  }),
  reply: route('POST /api/admin/contact-messages/:messageId/replies', {
    ...ofMessage,
    summary: 'Answer a message by mail, which marks it done',
    body: z.object({ text: text(5000).min(1) }),
  }),
  mark: route('PATCH /api/admin/contact-messages/:messageId', {
    ...ofMessage,
    summary: 'Mark a message as done, or as open again',
    body: z.strictObject({ done: z.boolean() }),
  }),
});

export const contactEvents = {
  received: event('contact.received', contactMessage),
  replied: event('contact.replied', answeredMessage),
};
