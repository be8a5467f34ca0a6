import { email } from '@rigshop/contracts/wire';
import { httpUrl, remoteUrls, secret, statefulConfig } from '@rigshop/service-kit/config';
import { z } from 'zod';

export const configSchema = statefulConfig
  .extend({
    PUBLIC_URL: httpUrl,
    COOKIE_SECRET: secret,
    LINK_SECRET: secret,
    ADMIN_EMAIL: email.optional(),
    ADMIN_PASSWORD: z.string().optional(),
    RATE_LIMITS: z.enum(['on', 'off']).default('on'),
    /** Addresses or ranges of the proxies whose X-Forwarded-For is believed, with commas between. */
    TRUST_PROXY: z.string().optional(),
    SHELL_URL: httpUrl,
    REMOTES: remoteUrls,
    CATALOG_URL: httpUrl,
    ORDERS_URL: httpUrl,
    PAYMENTS_URL: httpUrl,
    DOCUMENTS_URL: httpUrl,
    CHAT_URL: httpUrl,
    INBOX_URL: httpUrl.optional(),
  })
  .refine(({ SHOP_MODE, RATE_LIMITS }) => SHOP_MODE === 'demo' || RATE_LIMITS === 'on', {
    path: ['RATE_LIMITS'],
    message: 'cannot be off in live mode',
  });
export type Config = z.infer<typeof configSchema>;
