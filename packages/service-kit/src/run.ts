import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { readConfig, SetupError, type serverConfig } from './config';
import { createLog, type Log } from './log';
import { serveMetrics } from './metrics';
import type { Server } from './server';
import { startTracing } from './tracing';

const STOP_DEADLINE_MS = 15_000;

/** Tells a supervisor that starting again will not help (EX_CONFIG). */
export const SETUP_EXIT_CODE = 78;

/**
 * Keeps answering for a while, but as not ready, and ends each connection with its next reply. By the time
 * that it stops listening, balancers have dropped it and no client holds a connection that it might reuse.
 */
async function drain(server: Server, seconds: number): Promise<void> {
  server.life.draining = true;
  server.server.prependListener('request', (_request, response) => (response.shouldKeepAlive = false));
  await sleep(seconds * 1000);
  setTimeout(() => process.exit(1), STOP_DEADLINE_MS).unref();
  // A keep-alive connection that was busy when the stop began would otherwise hold it up.
  setInterval(() => server.server.closeIdleConnections(), 100).unref();
  await server.close();
}

/** Reads the config, builds the app, listens, and on a signal finishes what is under way before it exits. */
export function run<Config extends z.infer<typeof serverConfig>>(
  name: string,
  schema: z.ZodType<Config>,
  buildApp: (config: Config, log: Log) => Server | Promise<Server>,
): void {
  async function start(): Promise<void> {
    const config = readConfig(schema, process.env);
    const log = createLog(name, config.LOG_LEVEL);
    const server = await buildApp(config, log);
    const tracer = config.OTEL_EXPORTER_OTLP_ENDPOINT ? await startTracing(server, name) : undefined;
    if (config.METRICS_PORT)
      await serveMetrics(server, name, { host: config.METRICS_HOST, port: config.METRICS_PORT });
    await server.listen({ host: config.HOST, port: config.PORT });

    const stop = (): void =>
      void drain(server, config.DRAIN_SECONDS)
        .then(() => tracer?.stop())
        .finally(() => process.exit(0));
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, stop);
  }

  // A line that cannot be written, as on a full disk, is lost, and the process lives.
  process.stdout.on('error', () => {});
  // A time-out does not keep Node running, so a start that waits only for one would end in silence.
  setInterval(() => {}, 3_600_000);
  start().catch((error: unknown) => {
    if (error instanceof SetupError) {
      process.stderr.write(`${error.message}\n`);
      process.exit(SETUP_EXIT_CODE);
    }
    createLog(name, 'error').error({ err: error }, 'Could not start');
    process.exit(1);
  });
}
