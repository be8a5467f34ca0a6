import type { z } from 'zod';
import { readConfig, SetupError, type serverConfig } from './config';
import { createLog, type Log } from './log';
import type { Server } from './server';

const STOP_DEADLINE_MS = 15_000;

/** Tells a supervisor that starting again will not help (EX_CONFIG). */
export const SETUP_EXIT_CODE = 78;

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
    await server.listen({ host: config.HOST, port: config.PORT });

    const stop = (): void => {
      setTimeout(() => process.exit(1), STOP_DEADLINE_MS).unref();
      // A keep-alive connection that was busy when the stop began would otherwise hold it up.
      setInterval(() => server.server.closeIdleConnections(), 100).unref();
      void server.close().finally(() => process.exit(0));
    };
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, stop);
  }

  start().catch((error: unknown) => {
    if (error instanceof SetupError) {
      process.stderr.write(`${error.message}\n`);
      process.exit(SETUP_EXIT_CODE);
    }
    createLog(name, 'error').error({ err: error }, 'Could not start');
    process.exit(1);
  });
}
