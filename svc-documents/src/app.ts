import { settingsRoutes } from '@rigshop/contracts/catalog';
import { createClient } from '@rigshop/service-kit/client';
import { keepConnections } from '@rigshop/service-kit/connections/keep';
import { manageConnections, serveConnections } from '@rigshop/service-kit/connections/routes';
import type { Log } from '@rigshop/service-kit/log';
import { audit } from '@rigshop/service-kit/outbox';
import { startItemPoller, startPoller } from '@rigshop/service-kit/poller';
import type { Server } from '@rigshop/service-kit/server';
import { createService } from '@rigshop/service-kit/service';
import { keepSettingsCopy } from '@rigshop/service-kit/settings-copy';
import { accountingApi } from './accounting/routes';
import { callbackUrl } from './anaf/authorise';
import { anafConnector, authorisedAnaf } from './anaf/connect';
import { anafApi, prepareForAnaf } from './anaf/routes';
import type { Config } from './config';
import { schema } from './db/schema';
import { pollAnaf } from './filing/poll-anaf';
import { filingApi } from './filing/routes';
import { documentGauges } from './gauges';
import { nirApi } from './goods-receipts/routes';
import { fetchNext } from './inbox/fetch-next';
import { receivedApi } from './inbox/routes';
import { invoiceApi } from './invoices/routes';
import { forgetTestMail, launchApi } from './launch-checks';
import { renewAllowances } from './mail/allowance';
import { mailJob } from './mail/mail-job';
import { hurryWaitingMails, mailConnector } from './mail/mail-server';
import { mailApi } from './mail/routes';
import { contactSubscription } from './mail/contact-mails';
import { findWaitingOrders, settleWaitingOrder } from './orders/issue-owed';
import { orderSubscriptions } from './orders/on-order-event';
import { packingSlipApi } from './packing/routes';
import { discardOldVersions } from './pdf/keep-version';
import { logoReader } from './pdf/logo';
import { pdfJob } from './pdf/pdf-job';
import { createRenderer } from './pdf/render';
import { privacyApi } from './privacy/routes';
import { purchaseSubscription } from './purchase-orders/on-purchase-event';
import { purchaseDocumentApi } from './purchase-orders/routes';
import { salesQuoteSubscription } from './sales-quotes/on-sales-quote-event';
import { salesQuoteDocumentApi } from './sales-quotes/routes';
import { stocktakeDocumentApi } from './stocktakes/routes';
import { claimNoteApi } from './supplier-claims/routes';
import { warrantyApi } from './warranties/routes';
import { startWorkers } from './workers';
import { jobDocumentApi } from './workshop/routes';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const service = await createService('documents', { config, log, schema });
  const { server, database } = service;
  const catalog = createClient('The catalogue', config.CATALOG_URL, config.SERVICE_TOKEN);
  const settings = keepSettingsCopy(service, catalog);
  const now = (): Date => new Date();
  const render = createRenderer(config, logoReader(config.CATALOG_URL));
  const { CHROMIUM_PATH, DOCUMENTS_ROLE: role } = config;
  const mailServers = service.keep(await keepConnections({ config, database, log }, mailConnector));

  const works = role !== 'api';
  const sandbox = config.CHROMIUM_SANDBOX === 'on';
  const jobs = [
    ...(works && CHROMIUM_PATH ? [pdfJob(database, render, { executablePath: CHROMIUM_PATH, sandbox })] : []),
    ...(works ? [mailJob({ database, settings, log }, config, mailServers)] : []),
  ];
  const workers = service.keep(startWorkers(jobs, { config, database, log }));
  mailServers.onChange(async (_name, replaced) => {
    replaced?.close();
    await hurryWaitingMails(database.manager, now());
    workers.wake();
  });
  const checks = { redis: () => workers.redisIsUp() };
  server.gauges.push(...documentGauges(database, workers));
  if (role === 'workers') return service.start({ subscriptions: [], checks });

  service.keep(
    startItemPoller(
      { name: 'Issuing documents that waited', everyMs: 2000, log },
      () => findWaitingOrders(database, settings),
      async (id) => settleWaitingOrder(database, id, await settings(), now()),
    ),
  );

  service.keep(
    startPoller(
      { name: 'Releasing held mails and discarding old proformas', everyMs: 30_000, log },
      async () => {
        await renewAllowances(database.manager, now());
        return discardOldVersions(database.manager, now());
      },
    ),
  );

  const modeOfData = async (): Promise<Config['SHOP_MODE']> => (await catalog(settingsRoutes.readMode)).mode;
  const anaf = service.keep(
    await keepConnections(
      { config, database, log },
      anafConnector({ config, database, settings, modeOfData }),
    ),
  );

  const dependencies = {
    database,
    settings,
    render,
    anaf: () => authorisedAnaf(anaf),
    now,
    publicUrl: config.PUBLIC_URL,
    wakeWorkers: () => workers.wake(),
  };
  for (const api of [invoiceApi, filingApi, warrantyApi, packingSlipApi, jobDocumentApi, mailApi, privacyApi])
    api(server, dependencies);
  claimNoteApi(server, dependencies, catalog);
  receivedApi(server, dependencies);
  service.keep(
    startPoller({ name: 'Fetching received invoices', everyMs: 2000, log }, () => fetchNext(dependencies)),
  );
  purchaseDocumentApi(server, dependencies);
  salesQuoteDocumentApi(server, dependencies);
  stocktakeDocumentApi(server, dependencies, catalog);
  nirApi(server, dependencies, catalog);
  accountingApi(server, dependencies, config);
  anafApi(server, dependencies, config, anaf);
  for (const poller of pollAnaf(dependencies, log)) service.keep(poller);
  launchApi(server, dependencies, config, mailServers);
  serveConnections(
    server,
    manageConnections(mailServers, { config, database, audit, prepare: () => forgetTestMail }),
    manageConnections(anaf, {
      config,
      database,
      audit,
      prepare: (_name, next) => prepareForAnaf(next),
      webhookUrl: () => callbackUrl(config),
    }),
  );
  return service.start({
    subscriptions: [
      ...orderSubscriptions(settings, now),
      contactSubscription(now),
      purchaseSubscription(settings, now),
      salesQuoteSubscription(settings, now),
    ],
    checks,
    afterEvent: () => workers.wake(),
  });
}
