import type { Language } from '@rigshop/contracts/wire';
import type { Database } from '@rigshop/service-kit/database';
import type { Caller } from '@rigshop/service-kit/identity';
import { createSeal, sha256 } from '@rigshop/service-kit/seal';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Config } from '../config';
import { SESSION_SECONDS, staffOfSession } from '../staff/sessions';

const MAX_ORDERS = 20;
const ORDERS_SECONDS = 365 * 86_400;

export interface Cookies {
  identify: (request: FastifyRequest) => Promise<Caller>;
  grantOrder(request: FastifyRequest, reply: FastifyReply, orderId: string): void;
  sessionToken(request: FastifyRequest): string | undefined;
  setSession(reply: FastifyReply, token: string | null): void;
}

export function createCookies({ COOKIE_SECRET, PUBLIC_URL }: Config, database: Database): Cookies {
  // Browsers share cookies between ports, so two shops on one machine need different names.
  const installation = sha256(`name.${COOKIE_SECRET}`).slice(0, 8);
  const names = { orders: `rigshop_${installation}_orders`, staff: `rigshop_${installation}_staff` };
  const attributes = {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: PUBLIC_URL.startsWith('https:'),
  } as const;
  const orderList = createSeal(
    { secret: COOKIE_SECRET, purpose: 'orders', lifetimeSeconds: ORDERS_SECONDS },
    z.array(z.string()),
  );
  const ordersOf = (request: FastifyRequest): string[] => orderList.open(request.cookies[names.orders]) ?? [];

  return {
    async identify(request) {
      const token = request.cookies[names.staff];
      const staff = token ? await staffOfSession(database.manager, token) : null;
      return { staff, orders: ordersOf(request), isService: false };
    },
    grantOrder(request, reply, orderId) {
      const latestFirst = [...new Set([orderId, ...ordersOf(request)])].slice(0, MAX_ORDERS);
      void reply.setCookie(names.orders, orderList.seal(latestFirst), {
        ...attributes,
        maxAge: ORDERS_SECONDS,
      });
    },
    sessionToken: (request) => request.cookies[names.staff],
    setSession(reply, token) {
      void reply.setCookie(names.staff, token ?? '', { ...attributes, maxAge: token ? SESSION_SECONDS : 0 });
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
