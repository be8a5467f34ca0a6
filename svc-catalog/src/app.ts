import { auditEvents, auditRoutes } from '@rigshop/contracts/gateway';
import { createCipher } from '@rigshop/service-kit/cipher';
import type { Log } from '@rigshop/service-kit/log';
import { publish } from '@rigshop/service-kit/outbox';
import { startPoller } from '@rigshop/service-kit/poller';
import { servePersonalData } from '@rigshop/service-kit/personal-data';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { createService } from '@rigshop/service-kit/service';
import { freeTextOf } from '@rigshop/service-kit/table-rules';
import { refreshSupplierStock } from './backorders/supplier-stock';
import { buildApi } from './builds/routes';
import { categoryApi } from './categories/routes';
import { REGISTER_URL } from './companies/anaf-register';
import { startCompanyLookups, startForgettingCompanies } from './companies/lookup-job';
import { eraseCompanies, readCompanies } from './companies/privacy';
import { companyApi } from './companies/routes';
import type { Config } from './config';
import { schema } from './db/schema';
import { tables } from './db/tables';
import { startImageFetcher } from './images/fetch-job';
import { imageApi } from './images/routes';
import { importApi } from './import/routes';
import { startRepricing } from './pricing/reprice';
import { pricingApi } from './pricing/routes';
import { productApi } from './products/routes';
import { productEditingApi } from './products/staff-routes';
import { purchasingApi } from './purchasing/routes';
import { qrApi } from './qr/routes';
import { invoiceSubscription } from './receiving/on-invoice-received';
import { receivingApi } from './receiving/routes';
import { seed } from './seed/seed';
import { serialSubscription } from './serials/on-serials-event';
import { unitApi } from './serials/routes';
import { serviceApi } from './services/routes';
import { settingsApi } from './settings/routes';
import { orderSubscriptions } from './stock/on-order-event';
import { stockApi } from './stock/routes';
import { stockValueApi } from './stock-value/routes';
import { stocktakeApi } from './stocktakes/routes';
import { supplierClaimApi } from './supplier-warranty/routes';
import { tillScanApi } from './till/routes';
import { startListFetcher } from './suppliers/price-lists/fetch-job';
import { priceListApi } from './suppliers/price-lists/routes';
import { supplierApi } from './suppliers/routes';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const service = await createService('catalog', { config, log, schema });
  const { server, database } = service;
  await database.transaction((sql) => seed(sql, config, new Date()));

  const imageFetcher = service.keep(startImageFetcher(database, config.IMAGE_SOURCES, log));
  service.keep(startRepricing(database, log));
  const listSources = {
    cipher: config.ENCRYPTION_SECRET ? createCipher(config.ENCRYPTION_SECRET) : undefined,
    alsoAllowed: config.PRICE_LIST_SOURCES,
  };
  const listFetcher = service.keep(startListFetcher(database, listSources, log));
  const mode = config.SHOP_MODE;
  const registerUrl = config.COMPANY_LOOKUP_URL ?? (mode === 'live' ? REGISTER_URL : null);
  const lookups = registerUrl
    ? service.keep(startCompanyLookups(database, registerUrl, mode, log))
    : undefined;
  service.keep(startForgettingCompanies(database, log));
  service.keep(
    startPoller({ name: "Showing suppliers' stock", everyMs: 60_000, log }, () =>
      refreshSupplierStock(database),
    ),
  );

  productApi(server, database);
  productEditingApi(server, database);
  pricingApi(server, database);
  categoryApi(server, database);
  imageApi(server, database, imageFetcher);
  importApi(server, database, imageFetcher);
  supplierApi(server, database);
  priceListApi(server, database, listSources, listFetcher);
  buildApi(server, database);
  companyApi(server, database, mode, lookups);
  purchasingApi(server, database);
  qrApi(server);
  receivingApi(server, database);
  servePersonalData(server, database, {
    freeText: freeTextOf(tables),
    read: readCompanies,
    erase: eraseCompanies,
  });
  serviceApi(server, database);
  settingsApi(server, database, mode);
  stockApi(server, database, mode);
  stockValueApi(server, database);
  stocktakeApi(server, database);
  tillScanApi(server, database);
  unitApi(server, database);
  supplierClaimApi(server, database);
  serve(server, auditRoutes.record, ({ body }) => publish(database.manager, auditEvents.recorded, body));
  return service.start({
    subscriptions: [...orderSubscriptions(mode), serialSubscription, invoiceSubscription],
  });
}
