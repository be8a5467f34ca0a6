import { createClient } from '@rigshop/service-kit/client';
import type { Log } from '@rigshop/service-kit/log';
import { startPoller } from '@rigshop/service-kit/poller';
import type { Server } from '@rigshop/service-kit/server';
import { createService } from '@rigshop/service-kit/service';
import { keepSettingsCopy } from '@rigshop/service-kit/settings-copy';
import type { Config } from './config';
import { schema } from './db/schema';
import { issueWaitingInvoice } from './invoices/issue-waiting';
import { invoiceApi } from './invoices/routes';
import { mailJob } from './mail/mail-job';
import { contactSubscription } from './on-contact-message';
import { orderSubscription } from './on-order-event';
import { pdfJob } from './pdf/pdf-job';
import { startWorkers } from './workers';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const service = await createService('documents', { config, log, schema });
  const { server, database } = service;
  const settings = keepSettingsCopy(
    service,
    createClient('The catalogue', config.CATALOG_URL, config.SERVICE_TOKEN),
  );
  const now = (): Date => new Date();
  const { CHROMIUM_PATH, SMTP_URL } = config;

  const jobs = [
    ...(CHROMIUM_PATH ? [pdfJob(database, CHROMIUM_PATH)] : []),
    ...(SMTP_URL ? [mailJob({ database, settings, log }, { ...config, SMTP_URL })] : []),
  ];
  const workers = service.keep(startWorkers(jobs, { config, database, log }));

  service.keep(
    startPoller({ name: 'Issuing invoices that waited', everyMs: 2000, log }, () =>
      issueWaitingInvoice(database, settings, now),
    ),
  );

  invoiceApi(server, { database, settings, wakeWorkers: () => workers.wake() });
  return service.start({
    subscriptions: [orderSubscription(settings, now), contactSubscription(now)],
    checks: { redis: () => workers.redisIsUp() },
    afterEvent: () => workers.wake(),
  });
}
