import { httpUrl, port, readConfig, secret, serverConfig } from '@rigshop/service-kit/config';
import { mkdirSync } from 'node:fs';
import { z } from 'zod';
import { say } from '../say';
import { addDemoPurchases } from './anaf/demo-purchases';
import { demoInbox } from './inbox';
import { demoProviders } from './providers/server';

/** @public The check of the Compose files loads it by path. */
export const configSchema = z.object({
  HOST: serverConfig.shape.HOST,
  SHOP_MODE: z.literal('demo', 'the stand-ins take no real money, and run only in demo mode').default('demo'),
  DATA_DIR: z.string(),
  PUBLIC_URL: httpUrl,
  /** Where their webhooks go. */
  GATEWAY_URL: httpUrl,
  STAND_IN_SECRET: secret,
  PORT: port,
  INBOX_PORT: port,
  SMTP_PORT: port,
});

/** The launcher runs these in its own process. Where there is no launcher, this does. */
export async function runStandIns(): Promise<void> {
  const config = readConfig(configSchema, process.env);
  const { HOST: host, DATA_DIR: dataDir, STAND_IN_SECRET: password } = config;
  mkdirSync(dataDir, { recursive: true });
  const providers = demoProviders(
    dataDir,
    config.PORT,
    { secret: password, publicUrl: config.PUBLIC_URL, localUrl: config.GATEWAY_URL },
    host,
  );
  addDemoPurchases(providers.anaf);
  const parts = [
    demoInbox({ dataDir, host, apiPort: config.INBOX_PORT, smtpPort: config.SMTP_PORT, password }),
    providers,
  ];
  for (const part of parts) await part.start();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(
      signal,
      () => void Promise.all(parts.map((part) => part.stop())).finally(() => process.exit(0)),
    );
  say('The stand-ins are answering');
}
