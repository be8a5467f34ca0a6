import { httpUrl, statefulConfig } from '@rigshop/service-kit/config';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';

export const configSchema = statefulConfig.extend({
  /** Private addresses from which images may be fetched all the same, such as an old shop on the local network. */
  IMAGE_SOURCES: z
    .string()
    .default('')
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine((addresses) => addresses.every((address) => ipaddr.isValid(address)), 'Expected IP addresses'),
  /** ANAF's register of companies. A demo has no default, and is given its stand-in's. */
  COMPANY_LOOKUP_URL: httpUrl.optional(),
  /** The folder that a new demo is filled from. */
  DEMO_DIR: z.string().optional(),
});
export type Config = z.infer<typeof configSchema>;
