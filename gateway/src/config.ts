import { email } from '@rigshop/contracts/wire';
import { httpUrl, remoteUrls, secret, statefulConfig } from '@rigshop/service-kit/config';
import { z } from 'zod';

const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

export const configSchema = statefulConfig
  .extend({
    PUBLIC_URL: httpUrl,
    COOKIE_SECRET: secret,
    LINK_SECRET: secret,
    ENCRYPTION_SECRET: secret,
    ADMIN_EMAIL: email.optional(),
    ADMIN_PASSWORD: z.string().optional(),
    RATE_LIMITS: z.enum(['on', 'off']).default('on'),
    /** Addresses or ranges of the proxies whose X-Forwarded-For is believed, with commas between. */
    TRUST_PROXY: z
      .string()
      .refine(
        (list) => list.split(',').every((each) => addressOrRange.safeParse(each.trim()).success),
        'expected addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8',
      )
      .optional(),
    SHELL_URL: httpUrl,
    REMOTES: remoteUrls,
    CATALOG_URL: httpUrl,
    ORDERS_URL: httpUrl,
    PAYMENTS_URL: httpUrl,
    DOCUMENTS_URL: httpUrl,
    CHAT_URL: httpUrl,
    INBOX_URL: httpUrl.optional(),
    DEMO_PROVIDERS_URL: httpUrl.optional(),
  })
  .refine(({ SHOP_MODE, RATE_LIMITS }) => SHOP_MODE === 'demo' || RATE_LIMITS === 'on', {
    path: ['RATE_LIMITS'],
    message: 'cannot be off in live mode',
  });
export type Config = z.infer<typeof configSchema>;
