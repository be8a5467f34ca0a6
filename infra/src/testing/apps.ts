import { buildApp as gateway } from '@rigshop/gateway/app';
import { configSchema as gatewayConfig } from '@rigshop/gateway/config';
import { readConfig } from '@rigshop/service-kit/config';
import { createLog, type Log } from '@rigshop/service-kit/log';
import type { Server } from '@rigshop/service-kit/server';
import { buildApp as catalog } from '@rigshop/svc-catalog/app';
import { configSchema as catalogConfig } from '@rigshop/svc-catalog/config';
import { buildApp as chat } from '@rigshop/svc-chat/app';
import { configSchema as chatConfig } from '@rigshop/svc-chat/config';
import { buildApp as documents } from '@rigshop/svc-documents/app';
import { configSchema as documentsConfig } from '@rigshop/svc-documents/config';
import { buildApp as orders } from '@rigshop/svc-orders/app';
import { configSchema as ordersConfig } from '@rigshop/svc-orders/config';
import { buildApp as payments } from '@rigshop/svc-payments/app';
import { configSchema as paymentsConfig } from '@rigshop/svc-payments/config';
import { appendFileSync } from 'node:fs';
import type { Part } from '../launcher/supervisor';

const APPS = {
  'svc-catalog': (env, log) => catalog(readConfig(catalogConfig, env), log),
  'svc-orders': (env, log) => orders(readConfig(ordersConfig, env), log),
  'svc-payments': (env, log) => payments(readConfig(paymentsConfig, env), log),
  'svc-documents': (env, log) => documents(readConfig(documentsConfig, env), log),
  'svc-chat': (env, log) => chat(readConfig(chatConfig, env), log),
  gateway: (env, log) => gateway(readConfig(gatewayConfig, env), log),
} satisfies Record<string, (env: NodeJS.ProcessEnv, log: Log) => Promise<Server>>;

export type AppName = keyof typeof APPS;
export const APP_NAMES = Object.keys(APPS) as AppName[];

export interface App extends Part {
  server: () => Server;
}

/** A server in this process. It also listens, because the others call it over HTTP. */
export function appOf(name: AppName, env: NodeJS.ProcessEnv, logFile: string): App {
  const log = createLog(name, env.LOG_LEVEL ?? 'info', { write: (line) => appendFileSync(logFile, line) });
  let running: Server | undefined;
  appendFileSync(logFile, '');
  return {
    server() {
      if (!running) throw new Error(`${name} is stopped`);
      return running;
    },
    async start() {
      running = await APPS[name](env, log);
      await running.listen({ host: env.HOST, port: Number(env.PORT) });
    },
    async stop(signal) {
      if (signal) throw new Error(`To send ${name} a signal, name it among the shop's processes`);
      const server = running;
      if (!server) return;
      running = undefined;
      // A connection that is busy now would otherwise hold the stop up until it times out.
      const closing = setInterval(() => server.server.closeIdleConnections(), 20);
      await server.close().finally(() => clearInterval(closing));
    },
  };
}
