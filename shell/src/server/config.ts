import { httpUrl, remoteUrls, serverConfig } from '@rigshop/service-kit/config';
import { z } from 'zod';

/** No secret belongs here: this process runs the remotes' code. */
export const configSchema = serverConfig.extend({
  PUBLIC_URL: httpUrl,
  CATALOG_URL: httpUrl,
  REMOTES: remoteUrls,
  LIVE_RELOAD: z.enum(['on', 'off']).default('off'),
});
export type Config = z.infer<typeof configSchema>;
