import { statefulConfig } from '@rigshop/service-kit/config';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';

export const configSchema = statefulConfig.extend({
  /** Private addresses from which images may be fetched all the same, such as an old shop on the local network. */
  IMAGE_SOURCES: z
    .string()
    .default('')
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine((addresses) => addresses.every((address) => ipaddr.isValid(address)), 'Expected IP addresses'),
  /** The folder that a new demo is filled from. */
  DEMO_DIR: z.string().optional(),
});
export type Config = z.infer<typeof configSchema>;
