import { z } from 'zod';
import { route, routesOf } from './route';
import { instant, paging, text } from './wire';

const inboxMail = z.object({
  id: z.string(),
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  receivedAt: instant,
  attachments: z.array(z.string()),
});
export type InboxMail = z.infer<typeof inboxMail>;

const mailParams = z.object({ id: z.string() });

/** Demo mode only. When other machines can reach the shop, the gateway lets only staff through. */
export const inboxRoutes = routesOf('inbox', ['mails'], {
  list: route('GET /api/inbox', {
    access: 'public',
    summary: 'Demo mode: list the mail that the shop sent, newest first',
    query: paging.extend({ to: text(100).toLowerCase().default('') }),
    reply: z.array(inboxMail),
  }),
  html: route('GET /api/inbox/:id/html', {
    access: 'public',
    summary: 'Demo mode: the body of a mail',
    params: mailParams,
    produces: 'text/html',
  }),
  attachment: route('GET /api/inbox/:id/attachments/:name', {
    access: 'public',
    summary: 'Demo mode: a file attached to a mail',
    params: mailParams.extend({ name: z.string() }),
    produces: ['application/pdf', 'text/csv'],
  }),
});
