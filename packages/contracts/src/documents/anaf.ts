import { z } from 'zod';
import { route, routesOf } from '../route';
import { instant, text } from '../wire';

export const anafService = z
  .enum(['stand_in', 'test', 'production'])
  .describe("A demo's own imitation, or one of ANAF's two");
export type AnafService = z.infer<typeof anafService>;

const anafGrant = z.object({
  service: anafService.nullable().describe('Null while there are no keys'),
  endsAt: instant.nullable().describe('Null until the keys are authorised'),
});
export type AnafGrant = z.infer<typeof anafGrant>;

const anafAuthorisation = z.object({
  url: z.string().describe('To open in a browser that has the certificate'),
  attempt: z
    .string()
    .describe('To keep in that browser, and send with what ANAF answers. It lasts 15 minutes'),
});
export type AnafAuthorisation = z.infer<typeof anafAuthorisation>;

const anafCallback = z.object({
  attempt: text(100),
  code: text(2000).optional(),
  state: text(200).optional(),
});
export type AnafCallback = z.infer<typeof anafCallback>;

export const anafRoutes = routesOf('documents', ['settings', 'documents'], {
  readGrant: route('GET /api/admin/anaf/grant', {
    summary: "Show which of ANAF's services the shop uses, and until when it is authorised",
    reply: anafGrant,
  }),
  startAuthorising: route('POST /api/admin/anaf/authorisations', {
    summary: "Start ANAF's OAuth for the keys in use",
    status: 201,
    reply: anafAuthorisation,
  }),
  finishAuthorising: route('POST /api/admin/anaf/grant', {
    summary: "Exchange ANAF's code, and keep the tokens if they may act for the company",
    body: anafCallback,
    reply: anafGrant,
  }),
});
