import { z } from 'zod';
import { event } from '../event';
import { route } from '../route';
import { email, idempotencyHeaders, instant, line, paging, text } from '../wire';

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

export const contactRoutes = {
  send: route({
    method: 'POST',
    path: '/api/contact-messages',
    access: 'public',
    summary: 'Send the shop a message',
    headers: idempotencyHeaders,
    body: newMessage,
    status: 201,
    reply: contactMessage.pick({ id: true }),
  }),
  list: route({
    method: 'GET',
    path: '/api/admin/contact-messages',
    access: 'staff',
    summary: 'List the messages from the contact form, newest first',
    query: paging,
    reply: z.array(contactMessage),
  }),
};

export const contactEvents = { received: event('contact.received', contactMessage) };
