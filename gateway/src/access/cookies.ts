import type { Language } from '@rigshop/contracts/wire';
import type { Database } from '@rigshop/service-kit/database';
import type { Caller } from '@rigshop/service-kit/identity';
import { createSeal, sha256, type Seal } from '@rigshop/service-kit/seal';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Config } from '../config';
import { SESSION_SECONDS, staffOfSession } from '../staff/sessions';

const MAX_ORDERS = 20;

/** A lookup is often made on someone else's computer, so what it grants is soon forgotten. */
const LIFETIME_SECONDS = { orders: 365 * 86_400, readable: 2 * 3600 };
type OrderList = keyof typeof LIFETIME_SECONDS;

export interface Cookies {
  identify: (request: FastifyRequest) => Promise<Caller>;
  grant(list: OrderList, request: FastifyRequest, reply: FastifyReply, orderId: string): void;
  sessionToken(request: FastifyRequest): string | undefined;
  setSession(reply: FastifyReply, token: string | null): void;
}

export function createCookies({ COOKIE_SECRET, PUBLIC_URL }: Config, database: Database): Cookies {
  // Browsers share cookies between ports, so two shops on one machine need different names.
  const installation = sha256(`name.${COOKIE_SECRET}`).slice(0, 8);
  const nameOf = (cookie: OrderList | 'staff'): string => `rigshop_${installation}_${cookie}`;
  const attributes = {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: PUBLIC_URL.startsWith('https:'),
  } as const;
  const sealOf = (purpose: OrderList): Seal<string[]> =>
    createSeal(
      { secret: COOKIE_SECRET, purpose, lifetimeSeconds: LIFETIME_SECONDS[purpose] },
      z.array(z.string()),
    );
  const seals = { orders: sealOf('orders'), readable: sealOf('readable') };
  const listed = (list: OrderList, { cookies }: FastifyRequest): string[] =>
    seals[list].open(cookies[nameOf(list)]) ?? [];

  return {
    async identify(request) {
      const token = request.cookies[nameOf('staff')];
      const staff = token ? await staffOfSession(database.manager, token) : null;
      return {
        staff,
        orders: listed('orders', request),
        readable: listed('readable', request),
        isService: false,
      };
    },
    grant(list, request, reply, orderId) {
      const latestFirst = [...new Set([orderId, ...listed(list, request)])].slice(0, MAX_ORDERS);
      void reply.setCookie(nameOf(list), seals[list].seal(latestFirst), {
        ...attributes,
        maxAge: LIFETIME_SECONDS[list],
      });
    },
    sessionToken: (request) => request.cookies[nameOf('staff')],
    setSession(reply, token) {
      void reply.setCookie(nameOf('staff'), token ?? '', {
        ...attributes,
        maxAge: token ? SESSION_SECONDS : 0,
      });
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
  const { lang } = request.query as { lang?: unknown };
  if (lang === 'ro' || lang === 'en') return lang;
  return request.cookies.language === 'en' ? 'en' : 'ro';
}
