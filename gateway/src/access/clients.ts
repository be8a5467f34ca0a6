import { normalizeIP } from '@fastify/rate-limit';
import { sha256 } from '@rigshop/service-kit/seal';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../config';
import type { Limit } from './throttle';

const LOOKUP = /^\/api\/(order-lookups|withdrawals|(invoice|warranty)\/lookup)\/?$/;

/** The same for one address, or one IPv6 network, and of no use to someone who reads a service's database. */
export function clientKey({ COOKIE_SECRET }: Config, { ip }: FastifyRequest): string {
  return sha256(`client.${COOKIE_SECRET}.${normalizeIP(ip)}`).slice(0, 32);
}

/** Every call that takes an order's number and e-mail shares one count of wrong guesses. */
export function lookupLimits(path: string, { ip }: FastifyRequest): Limit[] {
  // The service decodes its path, so an escaped letter must not slip past the count.
  return LOOKUP.test(decodeURI(path)) ? [{ key: `lookup from ${normalizeIP(ip)}`, maxAttempts: 10 }] : [];
}
