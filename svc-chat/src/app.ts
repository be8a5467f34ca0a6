import { chatRoutes } from '@rigshop/contracts/chat';
import { createClient } from '@rigshop/service-kit/client';
import { answers, openDatabase } from '@rigshop/service-kit/database';
import { identifyByHeaders } from '@rigshop/service-kit/identity';
import type { Log } from '@rigshop/service-kit/log';
import { serveProbes } from '@rigshop/service-kit/probes';
import { serve } from '@rigshop/service-kit/serve';
import { createServer, type Server } from '@rigshop/service-kit/server';
import { answer } from './answer';
import type { Config } from './config';
import { schema } from './db/schema';
import { connectModel } from './model/connect-model';
import { openShop } from './shop/shop';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const database = await openDatabase(config.DATABASE_URL, schema, log);
  const server = createServer({ log, identify: identifyByHeaders(config) });
  const clients = {
    catalog: createClient('The catalogue', config.CATALOG_URL, config.SERVICE_TOKEN),
    orders: createClient('The order service', config.ORDERS_URL, config.SERVICE_TOKEN),
  };
  const model = connectModel(config, database.manager);

  serve(server, chatRoutes.ask, ({ body, caller, language }) => {
    const shop = openShop(clients, {
      language: body.language ?? language,
      heldOrders: [...caller.orders, ...caller.readable],
      now: new Date(),
    });
    return answer({ shop, model, log }, { message: body.message, history: body.conversationHistory ?? [] });
  });
  server.addHook('onClose', () => database.destroy());
  serveProbes(server, { postgresql: () => answers(database) });
  return server;
}
