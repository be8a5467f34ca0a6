import type { Database } from '@rigshop/service-kit/database';
import { notFound, unavailable } from '@rigshop/service-kit/errors';
import {
  CLIENT_HEADER,
  GRANT_HEADER,
  GRANT_READING_HEADER,
  IDENTITY_HEADER,
  identitySeal,
  LANGUAGE_HEADER,
  RECEIVED_AT_HEADER,
  roleRequired,
  signInRequired,
} from '@rigshop/service-kit/identity';
import type { Server } from '@rigshop/service-kit/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { chosenLanguage, rememberLanguage, type Cookies } from '../access/cookies';
import { clientKey } from '../access/clients';
import { isWrite } from '../access/guards';
import { heldOrdersReader, NO_ORDERS } from '../access/held-orders';
import { inboxIsOpen } from '../access/inbox-access';
import { lookupLimits } from '../access/lookup-limits';
import { countAttempt, uncountAttempt } from '../access/throttle';
import type { Cache } from '../cache/cache';
import type { Versions } from '../cache/versions';
import type { Config } from '../config';
import { forward, passable, readBody } from './forward';
import { contractOf, FORWARDED_ROUTES, nearestOwner } from './route-table';
import type { Upstreams } from './upstreams';

interface Dependencies {
  config: Config;
  database: Database;
  upstreams: Upstreams;
  cookies: Cookies;
  cache: Cache;
  versions: Versions;
}

/** Each service checks who may call its routes; the gateway only tells it who is calling. */
const OPEN = { config: { access: 'public' } } as const;

/** A path inside a remote's folder, with no way out of it. */
const REMOTE_FILE = /^\/remotes\/([a-z]+)((?:\/\w[\w.-]*)+)$/;

function pathOf({ url }: FastifyRequest): string {
  return url.split('?', 1)[0] ?? url;
}

/** Everything that the gateway does not answer itself. */
export async function proxyRoutes(
  server: Server,
  { config, database, upstreams, cookies, cache, versions }: Dependencies,
): Promise<void> {
  const identities = identitySeal(config.IDENTITY_SECRET);
  const heldOrders = heldOrdersReader(config, cookies);
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', (_request, _body, done) => done(null));

  async function callService(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const path = pathOf(request);
    const route = contractOf(request);
    const owner = route?.owner ?? nearestOwner(path);
    const upstream = owner && upstreams.owners[owner];
    if (upstream && route?.cache) return cache.serve(request, reply, upstream, request.url);

    const receivedAt = new Date().toISOString();
    const { staff } = await cookies.identify(request);
    const needsStaff =
      (route?.path ?? path).startsWith('/api/admin/') ||
      (upstream && owner === 'inbox' && !inboxIsOpen(config, request));
    if (needsStaff && !staff) throw signInRequired();
    // The stand-ins know no roles, and the inbox holds everyone's password links.
    if (needsStaff && (owner === 'inbox' || owner === 'providers') && staff?.role !== 'owner')
      throw roleRequired();
    if (!upstream) throw notFound('Route');

    const isLimited = config.RATE_LIMITS === 'on' && !staff && isWrite(request);
    const held = await heldOrders(request);
    const lookup = isLimited && route?.looksUpOrder ? await readBody(request) : null;
    const limits = lookup ? lookupLimits(request, lookup, held ?? NO_ORDERS) : [];
    await countAttempt(database, limits);
    const own = {
      [IDENTITY_HEADER]: identities.seal({ staff, ...(held ?? NO_ORDERS) }),
      [LANGUAGE_HEADER]: chosenLanguage(request),
      [RECEIVED_AT_HEADER]: receivedAt,
      ...(isLimited && { [CLIENT_HEADER]: clientKey(config, request) }),
    };
    const { statusCode, headers, body } = await forward(upstream, request, own, lookup);
    if (statusCode !== 404) await uncountAttempt(database, limits);
    // The order may well be theirs.
    if (statusCode === 404 && !held) {
      await body.dump();
      throw unavailable('svc-orders');
    }
    const { [GRANT_HEADER]: granted, [GRANT_READING_HEADER]: lookedUp } = headers;
    if (typeof granted === 'string') cookies.grant('orders', request, reply, granted);
    if (typeof lookedUp === 'string') cookies.grant('readable', request, reply, lookedUp);
    // Whoever edits the catalogue sees the edit on their very next request.
    if (owner === 'catalog' && isWrite(request) && statusCode < 300) await versions.refresh();
    return reply.status(statusCode).headers(passable(headers)).send(body);
  }

  for (const contract of FORWARDED_ROUTES) {
    const { method, path: url } = contract;
    server.route({ method, url, config: { ...OPEN.config, contract }, handler: callService });
  }
  server.route({
    method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    url: '/api/*',
    ...OPEN,
    handler: callService,
  });

  server.get('/remotes/*', OPEN, (request, reply) => {
    const [, name = '', file = ''] = REMOTE_FILE.exec(pathOf(request)) ?? [];
    const remote = upstreams.remotes.get(name);
    if (!remote) throw notFound('File');
    return cache.serve(request, reply, remote, file);
  });

  server.get('/internal/*', OPEN, () => Promise.reject(notFound('Route')));
  server.get('/*', OPEN, (request, reply) => {
    rememberLanguage(request, reply);
    return cache.serve(request, reply, upstreams.shell, request.url);
  });
}
