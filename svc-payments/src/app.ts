import { createClient } from '@rigshop/service-kit/client';
import type { Log } from '@rigshop/service-kit/log';
import type { Server } from '@rigshop/service-kit/server';
import { createService } from '@rigshop/service-kit/service';
import type { Config } from './config';
import { schema } from './db/schema';
import { ledgerApi } from './ledger/routes';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const service = await createService('payments', { config, log, schema });
  const orders = createClient('The order service', config.ORDERS_URL, config.SERVICE_TOKEN);
  ledgerApi(service.server, service.database, orders);
  return service.start({ subscriptions: [] });
}
