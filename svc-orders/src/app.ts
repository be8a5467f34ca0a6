import { createClient } from '@rigshop/service-kit/client';
import { keepConnections } from '@rigshop/service-kit/connections/keep';
import { manageConnections, serveConnections } from '@rigshop/service-kit/connections/routes';
import type { Log } from '@rigshop/service-kit/log';
import { audit } from '@rigshop/service-kit/outbox';
import { startItemPoller, startPoller } from '@rigshop/service-kit/poller';
import type { Server } from '@rigshop/service-kit/server';
import { createService } from '@rigshop/service-kit/service';
import { dueIds, UNWOKEN_MS, watchDue } from '@rigshop/service-kit/watch-due';
import { keepSettingsCopy } from '@rigshop/service-kit/settings-copy';
import { advanceApi } from './advances/routes';
import { backorderSubscription } from './backorders/on-backorder-event';
import { abandonOverdue } from './checkout/abandon';
import { checkoutApi } from './checkout/routes';
import type { Config } from './config';
import { contactApi } from './contact/routes';
import { couponApi } from './coupons/routes';
import { connectedCouriers, courierConnector } from './couriers/couriers';
import { customerApi } from './customers/routes';
import { schema } from './db/schema';
import { debtApi } from './debts/routes';
import type { Dependencies } from './dependencies';
import { deskApi } from './desk/routes';
import { editApi } from './edits/routes';
import { remindOrExpireDue, findDueOrders } from './lifecycle/remind-and-expire';
import { paymentSubscription } from './lifecycle/on-payment-event';
import { lifecycleApi } from './lifecycle/routes';
import { staffOrderApi } from './lifecycle/staff-routes';
import { pollPayouts } from './payouts/poll-payouts';
import { outdateLists, refreshLists } from './places/refresh-lists';
import { placeApi } from './places/routes';
import { privacyApi } from './privacy/routes';
import { returnApi } from './returns/routes';
import { salesQuoteApi } from './sales-quotes/routes';
import { searchApi } from './search/routes';
import { pollCouriers } from './shipments/poll-couriers';
import { shippingApi } from './shipments/routes';
import { termsApi } from './terms/routes';
import { tillOrderApi } from './till/routes';
import { faultyUnitApi } from './units/routes';
import { checkOutlasting, companySubscription, findOutlasting } from './vat/doubts';
import { createCipher } from '@rigshop/service-kit/cipher';
import { workshopApi } from './workshop/routes';
import { staffWorkshopApi } from './workshop/staff-routes';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const service = await createService('orders', { config, log, schema });
  const catalog = createClient('The catalogue', config.CATALOG_URL, config.SERVICE_TOKEN);
  const cipher = createCipher(config.ENCRYPTION_SECRET);
  const setup = { config, database: service.database, log };
  const connections = service.keep(await keepConnections(setup, courierConnector({ ...setup, cipher })));
  const dependencies: Dependencies = {
    database: service.database,
    catalog,
    settings: keepSettingsCopy(service, catalog),
    couriers: connectedCouriers(connections),
    now: () => new Date(),
    log,
  };

  checkoutApi(service.server, dependencies);
  placeApi(service.server, dependencies);
  lifecycleApi(service.server, dependencies);
  staffOrderApi(service.server, dependencies);
  editApi(service.server, dependencies);
  advanceApi(service.server, dependencies);
  searchApi(service.server, dependencies);
  deskApi(service.server, dependencies);
  customerApi(service.server, dependencies);
  termsApi(service.server, dependencies);
  debtApi(service.server, dependencies);
  tillOrderApi(service.server, dependencies);
  shippingApi(service.server, dependencies);
  returnApi(service.server, dependencies);
  faultyUnitApi(service.server, dependencies);
  couponApi(service.server, dependencies);
  workshopApi(service.server, dependencies, cipher);
  staffWorkshopApi(service.server, dependencies, cipher);
  contactApi(service.server, dependencies);
  salesQuoteApi(service.server, dependencies);
  privacyApi(service.server, dependencies);
  for (const poller of pollPayouts(dependencies, config.SHOP_MODE)) service.keep(poller);
  serveConnections(service.server, manageConnections(connections, { ...setup, audit }));
  const lists = startPoller({ name: 'Refreshing lockers and towns', everyMs: 60_000, log }, () =>
    refreshLists(dependencies),
  );
  connections.onChange(async (courier) => {
    await outdateLists(dependencies, courier, config.SHOP_MODE);
    lists.wake();
  });
  const pollers = [
    startItemPoller(
      { name: 'Reminding and expiring', everyMs: UNWOKEN_MS, log },
      () => findDueOrders(dependencies),
      (id) => remindOrExpireDue(dependencies, id),
    ),
    startItemPoller(
      { name: 'Abandoning overdue checkouts', everyMs: UNWOKEN_MS, log },
      () => dueIds(dependencies, 'checkouts'),
      (id) => abandonOverdue(dependencies, id),
    ),
    lists,
  ];
  for (const poller of [
    ...pollers,
    watchDue(dependencies, ['orders', 'jobs', 'checkouts', 'place_lists'], pollers),
  ])
    service.keep(poller);
  service.keep(
    startItemPoller(
      { name: 'Checking the last day of reverse charge', everyMs: 10_000, log },
      () => findOutlasting(dependencies),
      (id) => checkOutlasting(dependencies, id),
    ),
  );
  for (const poller of pollCouriers(dependencies, config.SHOP_MODE)) service.keep(poller);
  return service.start({
    subscriptions: [
      paymentSubscription(dependencies.now),
      companySubscription(dependencies),
      backorderSubscription(dependencies),
    ],
  });
}
