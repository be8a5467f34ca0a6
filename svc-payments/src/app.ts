import { PROVIDERS } from '@rigshop/contracts/payment-providers';
import { createClient } from '@rigshop/service-kit/client';
import { keepConnections } from '@rigshop/service-kit/connections/keep';
import { manageConnections, serveConnections } from '@rigshop/service-kit/connections/routes';
import type { Log } from '@rigshop/service-kit/log';
import { audit } from '@rigshop/service-kit/outbox';
import { startPoller } from '@rigshop/service-kit/poller';
import type { Server } from '@rigshop/service-kit/server';
import { createService } from '@rigshop/service-kit/service';
import { keepSettingsCopy } from '@rigshop/service-kit/settings-copy';
import { orderSubscription } from './attempts/on-order-event';
import { attemptApi } from './attempts/routes';
import { webhookApi } from './attempts/webhooks';
import { cashBookApi } from './cash-book/routes';
import { prepareForKeys } from './change-keys';
import type { Config } from './config';
import { costApi } from './costs/routes';
import { schema } from './db/schema';
import type { Dependencies } from './dependencies';
import { followEuroRate } from './euro-rate/follow-rate';
import { launchApi } from './launch-checks';
import { ledgerApi } from './ledger/routes';
import { goodsSubscription } from './margins/on-goods-costed';
import { marginApi } from './margins/routes';
import { payoutSubscription } from './payouts/payout-lines';
import { pollProviders } from './poll-providers';
import { privacyApi } from './privacy/routes';
import { providerBalanceApi } from './provider-balances/routes';
import { providerConnector, webhookUrlOf } from './providers/providers';
import { startReconciler } from './reconciler';
import { refundApi } from './refunds/routes';
import { salesApi } from './sales/routes';
import { statementApi } from './statements/routes';
import { tillApi } from './till/routes';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const service = await createService('payments', { config, log, schema });
  const { server, database } = service;
  const catalog = createClient('The catalogue', config.CATALOG_URL, config.SERVICE_TOKEN);
  const dependencies: Dependencies = {
    database,
    orders: createClient('The order service', config.ORDERS_URL, config.SERVICE_TOKEN),
    settings: keepSettingsCopy(service, catalog),
    providers: service.keep(
      await keepConnections({ config, database, log }, providerConnector(config, database.manager)),
    ),
    publicUrl: config.PUBLIC_URL,
    now: () => new Date(),
    log,
  };

  ledgerApi(server, dependencies);
  costApi(server, dependencies);
  cashBookApi(server, dependencies);
  tillApi(server, dependencies);
  launchApi(server, config, dependencies.providers);
  serveConnections(
    server,
    manageConnections(dependencies.providers, {
      config,
      database,
      audit,
      prepare: (name, next) => prepareForKeys(dependencies, name, next),
      webhookUrl: (name) => (PROVIDERS[name].webhookKey ? webhookUrlOf(config, name) : null),
    }),
  );
  refundApi(server, dependencies);
  privacyApi(server, dependencies);
  salesApi(server, dependencies);
  providerBalanceApi(server, dependencies);
  marginApi(server, dependencies, catalog);
  statementApi(server, dependencies);
  attemptApi(server, dependencies, { demo: config.SHOP_MODE === 'demo' });
  await server.register(webhookApi, dependencies);

  for (const poller of [...startReconciler(dependencies), ...pollProviders(dependencies)])
    service.keep(poller);
  const followRate = followEuroRate(dependencies, catalog, config.BNR_RATES_URL);
  service.keep(startPoller({ name: 'Following the euro rate', everyMs: 2000, log }, followRate));
  return service.start({
    subscriptions: [orderSubscription(dependencies.now), payoutSubscription, goodsSubscription],
  });
}
