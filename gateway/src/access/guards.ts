import { ApiError, tooLarge } from '@rigshop/service-kit/errors';
import { LANGUAGE_HEADER } from '@rigshop/service-kit/identity';
import type { Server } from '@rigshop/service-kit/server';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { bodyLimitOf } from '../routing/route-table';
import { chosenLanguage } from './cookies';
import { endAfterRequest } from './end-after-request';

/** Remotes are served through the gateway too, so nothing but pictures comes from anywhere else. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' https:",
  "connect-src 'self'",
  "frame-src 'self'",
  "manifest-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

export function isWrite({ method }: FastifyRequest): boolean {
  return method !== 'GET' && method !== 'HEAD';
}

/** Browsers name the page that a write comes from. Scripts name none, and carry no one's cookies by accident. */
function hasForeignOrigin({ headers: { origin }, host }: FastifyRequest, publicOrigin: string): boolean {
  return origin !== undefined && origin !== publicOrigin && origin.replace(/^https?:\/\//, '') !== host;
}

/** Security headers on every reply, and the refusals that need no service. */
export function addGuards(server: Server, { PUBLIC_URL }: Config): void {
  const publicOrigin = new URL(PUBLIC_URL).origin;
  const headers = {
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=()',
    ...(publicOrigin.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  };

  server.addHook('onRequest', (request, reply, done) => {
    void reply.headers(headers);
    // Or a visitor could choose what is traced, and write into another's trace.
    delete request.headers.traceparent;
    // The gateway's own routes learn the language as a service does.
    request.headers[LANGUAGE_HEADER] = chosenLanguage(request);
    if (!isWrite(request)) return done();
    if (hasForeignOrigin(request, publicOrigin)) {
      return done(new ApiError(403, 'foreign_origin', 'Another site cannot make changes in this shop'));
    }
    const limit = bodyLimitOf(request);
    done(Number(request.headers['content-length']) > limit ? tooLarge(limit) : undefined);
  });

  server.addHook('onSend', (request, reply, payload, done) => {
    done(null, isWrite(request) && !request.raw.complete ? endAfterRequest(reply, payload) : payload);
  });
}
