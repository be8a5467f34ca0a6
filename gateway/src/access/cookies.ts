import type { Language } from '@rigshop/contracts/wire';
import type { Database } from '@rigshop/service-kit/database';
import { withGrant, type Grant } from '@rigshop/service-kit/grants';
import { languageOf, STRANGER, type Caller } from '@rigshop/service-kit/identity';
import { createSeal, sha256, type Seal } from '@rigshop/service-kit/seal';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Config } from '../config';
import { SESSION_SECONDS, staffOfSession } from '../staff/sessions';

const MAX_ORDERS = 20;
/** Colleagues share the computer at the counter. */
const MAX_BROWSER_USERS = 20;
const BROWSER_SECONDS = 365 * 86_400;

/** A lookup is often made on someone else's computer, so what it grants is soon forgotten. */
const LIFETIME_SECONDS = { orders: 365 * 86_400, readable: 2 * 3600 };
type OrderList = keyof typeof LIFETIME_SECONDS;
type CookieName = OrderList | 'staff' | 'browser';

export interface Cookies {
  /** Knows only staff. Which orders a visitor's grants still open is for svc-orders to say. */
  identify: (request: FastifyRequest) => Promise<Caller>;
  grants(request: FastifyRequest): Record<OrderList, Grant[]>;
  grant(list: OrderList, request: FastifyRequest, reply: FastifyReply, grant: Grant): void;
  sessionToken(request: FastifyRequest): string | undefined;
  setSession(reply: FastifyReply, token: string | null): void;
  /** Notes that this browser has proved to be that person's. It outlasts the session, and signs no one in. */
  rememberBrowser(request: FastifyRequest, reply: FastifyReply, email: string): void;
  /** This browser's id, if that person has used it. */
  knownBrowser(request: FastifyRequest, email: string): string | null;
}

export function createCookies({ COOKIE_SECRET, PUBLIC_URL }: Config, database: Database): Cookies {
  // Browsers share cookies between ports, so two shops on one machine need different names.
  const installation = sha256(`name.${COOKIE_SECRET}`).slice(0, 8);
  const nameOf = (cookie: CookieName): string => `rigshop_${installation}_${cookie}`;
  const secure = PUBLIC_URL.startsWith('https:');
  const set = (reply: FastifyReply, name: CookieName, value: string, maxAge: number, path = '/'): void =>
    void reply.setCookie(nameOf(name), value, { path, maxAge, secure, httpOnly: true, sameSite: 'lax' });
  const sealOf = (purpose: OrderList): Seal<string[]> =>
    createSeal(
      { secret: COOKIE_SECRET, purpose, lifetimeSeconds: LIFETIME_SECONDS[purpose] },
      z.array(z.string()),
    );
  const seals = { orders: sealOf('orders'), readable: sealOf('readable') };
  const listed = (list: OrderList, { cookies }: FastifyRequest): string[] =>
    seals[list].open(cookies[nameOf(list)]) ?? [];
  const browsers = createSeal(
    { secret: COOKIE_SECRET, purpose: 'browser', lifetimeSeconds: BROWSER_SECONDS },
    z.object({ id: z.string(), users: z.array(z.string()) }),
  );
  const userOf = (email: string): string => sha256(`user.${COOKIE_SECRET}.${email}`).slice(0, 16);

  return {
    async identify(request) {
      const token = request.cookies[nameOf('staff')];
      const staff = token ? await staffOfSession(database.manager, token) : null;
      return { ...STRANGER, staff };
    },
    grants: (request) => ({ orders: listed('orders', request), readable: listed('readable', request) }),
    grant(list, request, reply, grant) {
      const latestFirst = withGrant(listed(list, request), grant).slice(0, MAX_ORDERS);
      set(reply, list, seals[list].seal(latestFirst), LIFETIME_SECONDS[list]);
    },
    sessionToken: (request) => request.cookies[nameOf('staff')],
    setSession: (reply, token) => set(reply, 'staff', token ?? '', token ? SESSION_SECONDS : 0),
    rememberBrowser(request, reply, email) {
      const known = browsers.open(request.cookies[nameOf('browser')]);
      const users = [...new Set([userOf(email), ...(known?.users ?? [])])].slice(0, MAX_BROWSER_USERS);
      set(reply, 'browser', browsers.seal({ id: known?.id ?? randomUUID(), users }), BROWSER_SECONDS, '/api');
    },
    knownBrowser(request, email) {
      const known = browsers.open(request.cookies[nameOf('browser')]);
      return known?.users.includes(userOf(email)) ? known.id : null;
    },
  };
}

/** A page's `?lang=` holds for the pages after it, even where no script runs to say so. */
export function rememberLanguage(request: FastifyRequest, reply: FastifyReply): void {
  const language = chosenLanguage(request);
  if (language === (request.cookies.language ?? 'ro')) return;
  void reply.setCookie('language', language, { path: '/', sameSite: 'lax', maxAge: 365 * 86_400 });
}

/** `?lang=`, then the language cookie, then Romanian. */
export function chosenLanguage(request: FastifyRequest): Language {
  return languageOf(request, request.cookies.language ?? 'ro');
}
