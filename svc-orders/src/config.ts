import { httpUrl, secret, statefulConfig } from '@rigshop/service-kit/config';
import type { z } from 'zod';

export const configSchema = statefulConfig.extend({ CATALOG_URL: httpUrl, ENCRYPTION_SECRET: secret });
export type Config = z.infer<typeof configSchema>;
