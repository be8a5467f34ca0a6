import { COURIER_NAMES, courierVariables } from '@rigshop/contracts/couriers';
import { allVariables, PROVIDER_NAMES } from '@rigshop/contracts/payment-providers';
import { email } from '@rigshop/contracts/wire';
import { httpUrl, port, readConfig, serverConfig, statefulConfig } from '@rigshop/service-kit/config';
import path from 'node:path';
import { z } from 'zod';
import { readConfigFile } from './config-file';

const passedOn = z.string().optional();

/** svc-payments checks these itself. */
export const providerConfig = z.object(
  Object.fromEntries(
    [...PROVIDER_NAMES.flatMap(allVariables), 'BNR_RATES_URL'].map((name) => [name, passedOn]),
  ),
);

/** svc-orders checks these itself. */
export const courierConfig = z.object(
  Object.fromEntries(COURIER_NAMES.flatMap(courierVariables).map((name) => [name, passedOn])),
);

/** svc-documents checks these itself. */
export const anafConfig = z.object({
  ANAF_CLIENT_ID: passedOn,
  ANAF_CLIENT_SECRET: passedOn,
  ANAF_ENVIRONMENT: passedOn,
  ANAF_API_URL: passedOn,
  ANAF_TOKEN_URL: passedOn,
  ANAF_AUTHORIZE_URL: passedOn,
  ANAF_OAUTH_STATE: passedOn,
});

/** svc-chat checks these itself. */
export const assistantConfig = z.object({
  OPENAI_API_KEY: passedOn,
  OPENAI_BASE_URL: passedOn,
  OPENAI_MODEL: passedOn,
  OPENAI_DAILY_TOKENS: passedOn,
});

export const tracingConfig = z.object({
  OTEL_EXPORTER_OTLP_ENDPOINT: serverConfig.shape.OTEL_EXPORTER_OTLP_ENDPOINT,
  OTEL_EXPORTER_OTLP_HEADERS: passedOn,
  OTEL_TRACES_SAMPLER: passedOn,
  OTEL_TRACES_SAMPLER_ARG: passedOn,
});

export const launcherConfig = serverConfig.omit({ DRAIN_SECONDS: true }).extend({
  ...tracingConfig.shape,
  ...assistantConfig.shape,
  ...anafConfig.shape,
  // Their names are known only to the providers' and the couriers' tables, so the type leaves them out.
  ...(providerConfig.shape as object),
  ...(courierConfig.shape as object),
  PORT: port.default(3000),
  DATA_DIR: z
    .string()
    .default('.data')
    .transform((folder) => path.resolve(folder)),
  NAMESPACE: statefulConfig.shape.NAMESPACE,
  PUBLIC_URL: httpUrl.optional(),
  ADMIN_EMAIL: email.optional(),
  ADMIN_PASSWORD: z.string().optional(),
  RATE_LIMITS: z.enum(['on', 'off']).default('on'),
  TRUST_PROXY: z.string().optional(),
  POSTGRES_URL: z.url().optional(),
  REDIS_URL: z.url().optional(),
  NATS_URL: z.url().optional(),
  CHROMIUM_PATH: z.string().optional(),
  CHROMIUM_SANDBOX: passedOn,
  IMAGE_SOURCES: passedOn,
  PRICE_LIST_SOURCES: passedOn,
  COMPANY_LOOKUP_URL: passedOn,
  SMTP_URL: z.url().optional(),
  MAIL_FROM: z.email().optional(),
});
export type LauncherConfig = z.infer<typeof launcherConfig>;

/** The environment, over what the shop keeps in its own folder. */
export function readLauncherConfig(environment: NodeJS.ProcessEnv): LauncherConfig {
  const { DATA_DIR } = readConfig(launcherConfig, environment);
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  return readConfig(launcherConfig, { ...readConfigFile(DATA_DIR), ...given, DATA_DIR });
}

/** The address at which this machine reaches a server that listens on HOST and PORT. */
export function localUrl({ HOST, PORT }: Pick<LauncherConfig, 'HOST' | 'PORT'>): string {
  if (HOST === '0.0.0.0' || HOST === '::') return `http://127.0.0.1:${PORT}`;
  return `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}`;
}
