import { httpUrl, serviceConfig } from '@rigshop/service-kit/config';
import { connectionConfig } from '@rigshop/service-kit/connections/keys';
import { z } from 'zod';

export const configSchema = serviceConfig.extend({
  ENCRYPTION_SECRET: connectionConfig.ENCRYPTION_SECRET,
  DATABASE_URL: z.url(),
  CATALOG_URL: httpUrl,
  ORDERS_URL: httpUrl,
  /** It wins over the key that the owner saved. With neither, the rule-based assistant gives every answer. */
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: httpUrl.default('https://api.openai.com/v1'),
  OPENAI_MODEL: z.string().optional(),
  /** Input and output together, for all replicas, from midnight in Bucharest. */
  OPENAI_DAILY_TOKENS: z.coerce.number().int().min(0).max(1e12).default(2_000_000),
});
export type Config = z.infer<typeof configSchema>;
