import { httpUrl, secret, statefulConfig } from '@rigshop/service-kit/config';
import { connectionConfig } from '@rigshop/service-kit/connections/keys';
import { z } from 'zod';

export const configSchema = statefulConfig.extend({
  ...connectionConfig,
  /** `api` answers calls and consumes events, `workers` prints and mails, and `all` does both. */
  DOCUMENTS_ROLE: z.enum(['all', 'api', 'workers']).default('all'),
  CATALOG_URL: httpUrl,
  /** For the ledger, in the accountant's month. */
  PAYMENTS_URL: httpUrl,
  PUBLIC_URL: httpUrl,
  LINK_SECRET: secret,
  REDIS_URL: z.url(),
  /** It wins over the server that the owner saved. With neither, mail waits in the database. */
  SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  /** The sender's address, when it is not the shop's e-mail from the settings. */
  MAIL_FROM: z.email().optional(),
  /** Without it, PDFs wait in the database. */
  CHROMIUM_PATH: z.string().optional(),
  /** `off` for a container, which cannot make the namespaces that Chromium's own sandbox needs. */
  CHROMIUM_SANDBOX: z.enum(['on', 'off']).default('on'),
});
export type Config = z.infer<typeof configSchema>;
