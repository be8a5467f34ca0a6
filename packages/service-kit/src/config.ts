import { z } from 'zod';

/** A problem that the operator must fix. It is printed as one line, with no stack. */
export class SetupError extends Error {}

export const port = z.coerce.number().int().min(1).max(65_535);
export const httpUrl = z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/+$/, ''));
export const secret = z
  .string()
  .min(32, 'needs at least 32 characters')
  .refine((value) => new Set(value).size >= 8, 'is too repetitive to be random');

/** `storefront=http://…,checkout=http://…`: where each remote's files are served. */
export const remoteUrls = z
  .string()
  .transform((list) => Object.fromEntries(list.split(',').map((pair) => pair.trim().split('='))))
  .pipe(z.record(z.string().regex(/^[a-z]+$/), httpUrl));

export const serverConfig = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: port,
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  SHOP_MODE: z.enum(['demo', 'live']).default('demo'),
  /** How long it keeps answering after the signal to stop. Behind a balancer, at least 3. */
  DRAIN_SECONDS: z.coerce.number().min(0).max(60).default(0),
  METRICS_HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: port.optional(),
  OTEL_EXPORTER_OTLP_ENDPOINT: httpUrl.optional(),
});

export const serviceConfig = serverConfig.extend({ IDENTITY_SECRET: secret, SERVICE_TOKEN: secret });

/** A service with a database and events. */
export const statefulConfig = serviceConfig.extend({
  DATABASE_URL: z.url(),
  NATS_URL: z.url(),
  NAMESPACE: z
    .string()
    .regex(/^[a-z][a-z0-9_]{0,30}$/)
    .default('rigshop'),
});
export type StatefulConfig = z.infer<typeof statefulConfig>;

/** An empty variable counts as unset. Errors name the variable and never its value. */
export function readConfig<T>(schema: z.ZodType<T>, environment: NodeJS.ProcessEnv): T {
  const result = schema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`);
  throw new SetupError(`Check the configuration. ${problems.join('; ')}`);
}
