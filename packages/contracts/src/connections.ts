import { z } from 'zod';
import { CONNECTION_NAMES, CONNECTION_SERVICES } from './connection-table';
import { route, routesOf } from './route';
import { growing, instant } from './wire';

export const connectionFault = z.object({
  code: growing(
    z.enum([
      'connection_keys',
      'connection_silent',
      'connection_tls',
      'connection_sender',
      'connection_credit',
      'connection_model',
      'connection_origin',
      'connection_refused',
      'connection_grant',
      'connection_rights',
    ]),
  ).describe('An error code, which front ends translate'),
  detail: z
    .string()
    .nullable()
    .describe("The outside service's own code, or the ids to choose from. Never its sentence"),
});
export type ConnectionFault = z.infer<typeof connectionFault>;

export const connection = z.object({
  name: growing(z.enum(CONNECTION_NAMES)),
  source: z
    .enum(['none', 'stand_in', 'page', 'server', 'unreadable'])
    .describe('Where its keys come from. `unreadable` ones were saved, and must be entered again'),
  canSave: z.boolean().describe('False while its service has no ENCRYPTION_SECRET'),
  isForTests: z.boolean().describe("It takes a test account's keys, which going live discards"),
  values: z.record(z.string(), z.string()).describe('What was saved, without the secrets'),
  setOnServer: z.array(z.string()).describe('The variables that win over what is saved'),
  webhookUrl: z.string().nullable().describe('For a webhook that the owner has to make'),
  checkedAt: instant.nullable().describe('Of the last call, in a test or in real use'),
  fault: connectionFault.nullable().describe('Why that call failed'),
});
export type Connection = z.infer<typeof connection>;

const ofService = z.object({ service: z.enum(CONNECTION_SERVICES) });
const ofOne = ofService.extend({ name: z.enum(CONNECTION_NAMES) });

/** Each service answers for the connections that it uses. */
export const connectionRoutes = routesOf('each', ['settings'], {
  list: route('GET /api/admin/connections/:service', {
    summary: "Show the state of a service's connections",
    params: ofService,
    reply: z.array(connection),
  }),
  save: route('PUT /api/admin/connections/:service/:name', {
    summary: 'Test keys, and save them if they work. A secret that is left out stays as it was',
    params: ofOne,
    body: z.record(z.string().max(40), z.union([z.string().max(2000), z.int()])),
    reply: connection,
  }),
  disconnect: route('DELETE /api/admin/connections/:service/:name', {
    summary: 'Forget the saved keys',
    params: ofOne,
    reply: connection,
  }),
  test: route('POST /api/admin/connections/:service/:name/tests', {
    summary: 'Call the outside service with the keys in use. No money moves, and no mail is sent',
    params: ofOne,
    reply: connection,
  }),
});
