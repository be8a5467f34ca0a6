import { httpUrl, serviceConfig } from '@rigshop/service-kit/config';
import { z } from 'zod';

export const configSchema = serviceConfig.extend({
  DATABASE_URL: z.url(),
  CATALOG_URL: httpUrl,
  ORDERS_URL: httpUrl,
  /** Without a key, the rule-based assistant gives every answer. */
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: httpUrl.default('https://api.openai.com/v1'),
  OPENAI_MODEL: z.string().default('gpt-6-luna'),
  /** Input and output together, for all replicas, from midnight in Bucharest. */
  OPENAI_DAILY_TOKENS: z.coerce.number().int().min(0).max(1e12).default(2_000_000),
});
export type Config = z.infer<typeof configSchema>;
