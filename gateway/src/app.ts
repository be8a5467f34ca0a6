import cookie from '@fastify/cookie';
import { openBus } from '@rigshop/service-kit/bus';
import { createCipher } from '@rigshop/service-kit/cipher';
import { createClient, type Client } from '@rigshop/service-kit/client';
import { startConsumer } from '@rigshop/service-kit/consumer';
import { answers, openDatabase } from '@rigshop/service-kit/database';
import { eventGauges } from '@rigshop/service-kit/event-gauges';
import type { Log } from '@rigshop/service-kit/log';
import { serveParkedEvents } from '@rigshop/service-kit/parked-events';
import { startPoller } from '@rigshop/service-kit/poller';
import { serveProbes } from '@rigshop/service-kit/probes';
import { createServer, type Server } from '@rigshop/service-kit/server';
import { forgetOldEvents } from '@rigshop/service-kit/service';
import { createCookies } from './access/cookies';
import { addGuards } from './access/guards';
import { orderLinkApi } from './access/order-links';
import { trustedProxies, warnOfUntrustedProxy } from './access/proxies';
import { addRateLimits } from './access/rate-limits';
import { auditApi, auditHandler, auditSubscriptions, writeAudit } from './audit/audit-log';
import { createCache } from './cache/cache';
import { watchVersions } from './cache/versions';
import type { Config } from './config';
import { schema } from './db/schema';
import { healthApi } from './health';
import { launchApi, refuseWeakPasswords } from './launch-checks';
import { privacyApi } from './privacy/routes';
import { proxyRoutes } from './routing/proxy';
import { createUpstreams } from './routing/upstreams';
import { accountApi } from './staff/account-routes';
import { createFirstOwner } from './staff/first-owner';
import { staffApi } from './staff/routes';
import { sessionApi } from './staff/session-routes';
import { forgetExpired } from './staff/sessions';

/** An erasure reads whole tables. */
const SLOW_CALL_MS = 30_000;

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const database = await openDatabase(config.DATABASE_URL, schema, log);
  await createFirstOwner(database, config);
  await refuseWeakPasswords(database, config);
  const bus = openBus(config, log);
  const cookies = createCookies(config, database);
  const upstreams = createUpstreams(config);
  const versions = watchVersions(config, log);
  const ownChecks = { postgresql: () => answers(database) };
  const natsCheck = { nats: () => bus.isUp() };

  const server = createServer({ log, identify: cookies.identify, trustProxy: trustedProxies(config) });
  await server.register(cookie);
  addGuards(server, config);
  warnOfUntrustedProxy(server);
  if (config.RATE_LIMITS === 'on') await addRateLimits(server);

  serveProbes(server, ownChecks, natsCheck);
  server.gauges.push(...eventGauges({ service: 'gateway', database, bus }, auditSubscriptions));
  healthApi(server, upstreams, { ...ownChecks, ...natsCheck });
  const clientOf = (name: string, url: string): Client =>
    createClient(name, url, config.SERVICE_TOKEN, SLOW_CALL_MS);
  const services = {
    catalog: clientOf('svc-catalog', config.CATALOG_URL),
    orders: clientOf('svc-orders', config.ORDERS_URL),
    payments: clientOf('svc-payments', config.PAYMENTS_URL),
    documents: clientOf('svc-documents', config.DOCUMENTS_URL),
  };
  const cipher = createCipher(config.ENCRYPTION_SECRET);
  for (const api of [sessionApi, accountApi, staffApi, privacyApi])
    api(server, { config, database, cookies, cipher, services, log });
  orderLinkApi(server, cookies, config);
  auditApi(server, database);
  launchApi(server, database, config);
  serveParkedEvents(server, database, [auditHandler], writeAudit);
  await server.register(proxyRoutes, {
    config,
    database,
    upstreams,
    cookies,
    versions,
    cache: createCache(versions),
  });

  const background = [
    versions,
    ...auditSubscriptions.map((subscription) =>
      startConsumer(subscription, { service: 'gateway', database, bus, log }),
    ),
    startPoller({ name: 'Forgetting what has expired', everyMs: 3_600_000, log }, async () => {
      await forgetExpired(database);
      await forgetOldEvents(database);
    }),
  ];
  server.addHook('onClose', async () => {
    await Promise.all(background.map((work) => work.stop()));
    await bus.close();
    await database.destroy();
  });
  return server;
}
