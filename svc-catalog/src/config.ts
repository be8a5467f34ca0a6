import { httpUrl, secret, statefulConfig } from '@rigshop/service-kit/config';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';

const ipAddresses = z
  .string()
  .default('')
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .refine((addresses) => addresses.every((address) => ipaddr.isValid(address)), 'Expected IP addresses');

export const configSchema = statefulConfig.extend({
  /** Private addresses from which images may be fetched all the same, such as an old shop on the local network. */
  IMAGE_SOURCES: ipAddresses,
  /** The same for price lists. */
  PRICE_LIST_SOURCES: ipAddresses,
  /** Without it, no price list's address can be saved. */
  ENCRYPTION_SECRET: secret.optional(),
  /** ANAF's register of companies. A demo has no default, and is given its stand-in's. */
  COMPANY_LOOKUP_URL: httpUrl.optional(),
  /** The folder that a new demo is filled from. */
  DEMO_DIR: z.string().optional(),
});
export type Config = z.infer<typeof configSchema>;
