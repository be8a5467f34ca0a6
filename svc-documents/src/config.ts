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
  /** They win over what the owner saved. A demo uses ANAF's test service, whatever is said here. */
  ANAF_CLIENT_ID: z.string().optional(),
  ANAF_CLIENT_SECRET: z.string().optional(),
  ANAF_ENVIRONMENT: z.enum(['test', 'production']).optional(),
  /** By default, ANAF's own. */
  ANAF_API_URL: httpUrl.optional(),
  ANAF_TOKEN_URL: httpUrl.optional(),
  ANAF_AUTHORIZE_URL: httpUrl.optional(),
  /** `off` if ANAF stops sending OAuth's `state` back. */
  ANAF_OAUTH_STATE: z.enum(['on', 'off']).default('on'),
  /** Without it, PDFs wait in the database. */
  CHROMIUM_PATH: z.string().optional(),
  /** `off` for a container, which cannot make the namespaces that Chromium's own sandbox needs. */
  CHROMIUM_SANDBOX: z.enum(['on', 'off']).default('on'),
});
export type Config = z.infer<typeof configSchema>;
