import { httpUrl, statefulConfig } from '@rigshop/service-kit/config';
import { z } from 'zod';

const key = z.string().optional();

/** A provider with no keys is not offered. With no address, it is its sandbox in demo mode and itself in live mode. */
export const configSchema = statefulConfig
  .extend({
    CATALOG_URL: httpUrl,
    ORDERS_URL: httpUrl,
    PUBLIC_URL: httpUrl,
    PAYPAL_CLIENT_ID: key,
    PAYPAL_CLIENT_SECRET: key,
    PAYPAL_WEBHOOK_ID: key,
    PAYPAL_API_URL: httpUrl.optional(),
    REVOLUT_SECRET_KEY: key,
    REVOLUT_WEBHOOK_SECRET: key,
    REVOLUT_API_URL: httpUrl.optional(),
    BNR_RATES_URL: httpUrl.default('https://curs.bnr.ro/nbrfxrates.xml'),
  })
  .refine((config) => !config.PAYPAL_CLIENT_ID === !config.PAYPAL_CLIENT_SECRET, {
    path: ['PAYPAL_CLIENT_SECRET'],
    message: 'goes together with PAYPAL_CLIENT_ID',
  });
export type Config = z.infer<typeof configSchema>;
