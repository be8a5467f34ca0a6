import type { FastifyRequest } from 'fastify';
import type { Config } from '../config';

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/;

/**
 * The demo inbox holds every order's link, so it is open only to this machine. A proxy in front gives
 * itself away by its settings, by the name that was asked for, or by its forwarding headers.
 */
export function inboxIsOpen(
  { HOST, PUBLIC_URL, TRUST_PROXY }: Config,
  { hostname, headers }: FastifyRequest,
): boolean {
  const proxied = TRUST_PROXY ?? headers['x-forwarded-for'] ?? headers.forwarded;
  return !proxied && [HOST, new URL(PUBLIC_URL).hostname, hostname].every((name) => LOOPBACK.test(name));
}
