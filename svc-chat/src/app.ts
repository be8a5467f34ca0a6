import { chatRoutes } from '@rigshop/contracts/chat';
import { createClient } from '@rigshop/service-kit/client';
import { answers, openDatabase } from '@rigshop/service-kit/database';
import { identifyByHeaders } from '@rigshop/service-kit/identity';
import type { Log } from '@rigshop/service-kit/log';
import { serveProbes } from '@rigshop/service-kit/probes';
import { serve } from '@rigshop/service-kit/serve';
import { createServer, type Server } from '@rigshop/service-kit/server';
import type { Config } from './config';
import { schema } from './db/schema';
import { lookUp } from './look-up';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const database = await openDatabase(config.DATABASE_URL, schema, log);
  const server = createServer({ log, identify: identifyByHeaders(config) });
  const catalog = createClient('The catalogue', config.CATALOG_URL, config.SERVICE_TOKEN);
  serve(server, chatRoutes.ask, ({ body, language }) =>
    lookUp(catalog, body.message, body.language ?? language),
  );
  server.addHook('onClose', () => database.destroy());
  serveProbes(server, { postgresql: () => answers(database) });
  return server;
}
