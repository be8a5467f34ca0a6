import { gatewayRoutes } from '@rigshop/contracts/gateway';
import { ApiError } from '@rigshop/service-kit/errors';
import { failing, type Checks } from '@rigshop/service-kit/probes';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { z } from 'zod';
import type { Upstream, Upstreams } from './routing/upstreams';

const report = z.object({ down: z.array(z.string()) });

/** What a part says is down, or the part itself when it says nothing. */
async function downAccordingTo({ name, pool }: Upstream): Promise<string[]> {
  try {
    const signal = AbortSignal.timeout(3000);
    const { body } = await pool.request({ method: 'GET', path: '/healthz', signal });
    return report.parse(await body.json()).down;
  } catch {
    return [name];
  }
}

export function healthApi(server: Server, { owners, shell }: Upstreams, ownChecks: Checks): void {
  const parts = [...Object.values(owners), shell];
  let underWay: Promise<string[][]> | null = null;

  serve(server, gatewayRoutes.health, async () => {
    // Callers share the round that is under way, so this public route cannot multiply load.
    underWay ??= Promise.all([failing(ownChecks), ...parts.map(downAccordingTo)]).finally(
      () => (underWay = null),
    );
    const down = [...new Set((await underWay).flat())];
    if (down.length === 0) return { status: 'ok' as const };
    const fields = Object.fromEntries(down.map((name) => [name, 'down']));
    throw new ApiError(503, 'unhealthy', `Not up: ${down.join(', ')}`, fields);
  });
}
