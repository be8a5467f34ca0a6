import { serveFiles } from '@rigshop/service-kit/files';
import { createLog } from '@rigshop/service-kit/log';
import { createServer, type Server } from '@rigshop/service-kit/server';
import { distOf, REMOTES, shortName } from '../workspaces';
import { LOOPBACK } from './ports';
import type { Part } from './supervisor';

/** The static host of the three remotes, inside the launcher's own process. */
export function remoteFiles(port: number): Part {
  let server: Server | undefined;
  return {
    async start() {
      server = createServer({ log: createLog('remotes', 'error') });
      for (const remote of REMOTES) await serveFiles(server, `/${shortName(remote)}`, distOf(remote));
      await server.listen({ host: LOOPBACK, port });
    },
    stop: async () => server?.close(),
  };
}
