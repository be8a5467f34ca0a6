import { createClient } from '@rigshop/service-kit/client';
import type { Log } from '@rigshop/service-kit/log';
import type { Server } from '@rigshop/service-kit/server';
import { createService } from '@rigshop/service-kit/service';
import { keepSettingsCopy } from '@rigshop/service-kit/settings-copy';
import type { Config } from './config';
import { schema } from './db/schema';
import { invoiceApi } from './invoices/routes';
import { mailJob } from './mail/mail-job';
import { orderSubscription } from './on-order-event';
import { pdfJob } from './pdf/pdf-job';
import { startWorkers } from './workers';

export async function buildApp(config: Config, log: Log): Promise<Server> {
  const service = await createService('documents', { config, log, schema });
  const { server, database } = service;
  const settings = keepSettingsCopy(service, createClient('The catalogue', config.CATALOG_URL, config.SERVICE_TOKEN));
  const { CHROMIUM_PATH, SMTP_URL } = config;

  const jobs = [
    ...(CHROMIUM_PATH ? [pdfJob(database, CHROMIUM_PATH)] : []),
    ...(SMTP_URL ? [mailJob({ database, settings, log }, { ...config, SMTP_URL })] : []),
  ];
  const workers = service.keep(startWorkers(jobs, { config, database, log }));

  invoiceApi(server, { database, settings, wakeWorkers: () => workers.wake() });
  return service.start({
    subscriptions: [orderSubscription(settings, () => new Date())],
    checks: { redis: () => workers.redisIsUp() },
    afterEvent: () => workers.wake(),
  });
}
