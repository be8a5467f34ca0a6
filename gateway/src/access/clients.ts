import { normalizeIP } from '@fastify/rate-limit';
import { sha256 } from '@rigshop/service-kit/seal';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../config';

/** A home is given a whole IPv6 /56. A /48 may be one office's, or be shared by a provider's customers. */
const PREFIX = { home: 56, site: 48 };

/** What counts as one visitor: an IPv4 address, or an IPv6 home. */
export function networkOf({ ip }: FastifyRequest): string {
  return normalizeIP(ip, PREFIX.home);
}

/** One key for IPv4, and `site.home` for IPv6. It is of no use to someone who reads a service's database. */
export function clientKey({ COOKIE_SECRET }: Config, request: FastifyRequest): string {
  const keyOf = (network: string): string => sha256(`client.${COOKIE_SECRET}.${network}`).slice(0, 32);
  const home = networkOf(request);
  return home.includes(':') ? `${keyOf(normalizeIP(request.ip, PREFIX.site))}.${keyOf(home)}` : keyOf(home);
}
