import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from './server';

/** How long a write that found the disk full is reported. */
const DISK_FULL_MS = 30_000;

export type Checks = Record<string, () => boolean | Promise<boolean>>;

/** The names of the checks that fail, throw or take longer than two seconds. */
export async function failing(checks: Checks): Promise<string[]> {
  const results = await Promise.all(
    Object.entries(checks).map(async ([name, check]) => {
      const tooSlow = sleep(2000, false, { ref: false });
      const passed = await Promise.race([Promise.resolve().then(check), tooSlow]).catch(() => false);
      return passed ? [] : [name];
    }),
  );
  return results.flat();
}

/**
 * `/readyz` asks only for what a request cannot do without, so that a broker's outage takes no replica
 * out of service. `/healthz` reports everything, for the gateway's `/api/health`.
 */
export function serveProbes(server: Server, required: Checks = {}, others: Checks = {}): void {
  const probes = {
    '/livez': {},
    '/readyz': { ...required, serving: () => !server.life.draining },
    '/healthz': { ...required, ...others, disk: () => Date.now() - server.life.diskFullAt > DISK_FULL_MS },
  };
  for (const [path, checks] of Object.entries(probes)) {
    server.get(path, { config: { access: 'public' } }, async (_request, reply) => {
      const down = await failing(checks);
      return reply.status(down.length > 0 ? 503 : 200).send({ down });
    });
  }
}
