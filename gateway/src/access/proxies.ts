import type { Server } from '@rigshop/service-kit/server';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../config';

const WARN_EVERY_MS = 3_600_000;
const PRIVATE_ADDRESS = /^(::ffff:)?(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))\.|^(::1$|f[cd][\da-f]{2}:)/;

/** The gateway speaks no TLS, so a shop with an https address has a proxy. One on its own machine needs no naming. */
export function trustedProxies({ TRUST_PROXY, PUBLIC_URL }: Config): string | undefined {
  return TRUST_PROXY ?? (PUBLIC_URL.startsWith('https:') ? 'loopback' : undefined);
}

/** The address of a proxy that is taken for the visitor, which makes all of its visitors one. */
export function proxyTakenForVisitor({ headers, ip, socket }: FastifyRequest): string | null {
  const named = headers['x-forwarded-for'] ?? headers['x-real-ip'] ?? headers.forwarded;
  // On its own machine, a visitor has the proxy's address by right.
  return named && named !== ip && ip === socket.remoteAddress ? ip : null;
}

/** Anyone can send the headers, so an address on the internet is never suggested for trust. */
export function warnOfUntrustedProxy(server: Server): void {
  let warnedAt = 0;
  server.addHook('onRequest', (request, _reply, done) => {
    const proxy = proxyTakenForVisitor(request);
    if (proxy && PRIVATE_ADDRESS.test(proxy) && Date.now() - warnedAt > WARN_EVERY_MS) {
      warnedAt = Date.now();
      server.log.warn(
        { proxy },
        'All visitors behind this proxy share the limits of one. Name it in TRUST_PROXY, and have it send X-Forwarded-For',
      );
    }
    done();
  });
}
