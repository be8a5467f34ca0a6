import type { StatefulConfig } from '@rigshop/service-kit/config';
import type { Log } from '@rigshop/service-kit/log';
import type { Server } from '@rigshop/service-kit/server';
import { createService } from '@rigshop/service-kit/service';
import { schema } from './db/schema';
import { productApi } from './products/routes';
import { qrApi } from './qr/routes';
import { seed } from './seed/seed';
import { serviceApi } from './services/routes';
import { settingsApi } from './settings/routes';
import { orderSubscriptions } from './stock/on-order-event';
import { stockApi } from './stock/routes';

export async function buildApp(config: StatefulConfig, log: Log): Promise<Server> {
  const service = await createService('catalog', { config, log, schema });
  const { server, database } = service;
  await database.transaction((sql) => seed(sql, config.SHOP_MODE, new Date()));

  productApi(server, database);
  qrApi(server);
  serviceApi(server, database);
  settingsApi(server, database);
  stockApi(server, database);
  return service.start({ subscriptions: orderSubscriptions });
}
