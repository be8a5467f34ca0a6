import { chatRoutes } from '@rigshop/contracts/chat';
import { auditRoutes } from '@rigshop/contracts/gateway';
import { createClient } from '@rigshop/service-kit/client';
import { keepConnections } from '@rigshop/service-kit/connections/keep';
import { manageConnections, serveConnections } from '@rigshop/service-kit/connections/routes';
import { answers, openDatabase } from '@rigshop/service-kit/database';
import { identifyByHeaders } from '@rigshop/service-kit/identity';
import type { Log } from '@rigshop/service-kit/log';
import type { Audit } from '@rigshop/service-kit/outbox';
import { serveProbes } from '@rigshop/service-kit/probes';
import { serve } from '@rigshop/service-kit/serve';
import { createServer, type Server } from '@rigshop/service-kit/server';
import { answer } from './answer';
import type { Config } from './config';
import { schema } from './db/schema';
import { modelConnector } from './model/connect-model';
import { openShop } from './shop/shop';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const database = await openDatabase(config.DATABASE_URL, schema, log);
  const server = createServer({ log, identify: identifyByHeaders(config) });
  const clients = {
    catalog: createClient('The catalogue', config.CATALOG_URL, config.SERVICE_TOKEN),
    orders: createClient('The order service', config.ORDERS_URL, config.SERVICE_TOKEN),
  };
  const models = await keepConnections({ config, database, log }, modelConnector(config, database.manager));
  // There is no outbox here. The catalog has the entry before the change commits, so none goes unrecorded.
  const audit: Audit = (_sql, { id: staffId, email: staffEmail }, action, subject, details = {}) =>
    clients.catalog(auditRoutes.record, { body: { staffId, staffEmail, action, subject, details } });

  serveConnections(server, manageConnections(models, { config, database, audit }));
  serve(server, chatRoutes.ask, ({ body, caller, language }) => {
    const shop = openShop(clients, {
      language: body.language ?? language,
      heldOrders: [...caller.orders, ...caller.readable],
      now: new Date(),
    });
    const model = models.get('openai')?.ask ?? null;
    return answer({ shop, model, log }, { message: body.message, history: body.conversationHistory ?? [] });
  });
  server.addHook('onClose', async () => {
    await models.stop();
    await database.destroy();
  });
  serveProbes(server, { postgresql: () => answers(database) });
  return server;
}
