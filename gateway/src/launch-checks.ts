import { launchRoutes, type LaunchCheck } from '@rigshop/contracts/launch';
import { SetupError } from '@rigshop/service-kit/config';
import type { Database } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { proxyTakenForVisitor } from './access/proxies';
import type { Config } from './config';
import { gateway } from './operations';

/** A demo takes any first password, and its staff are kept when it goes live. */
export async function refuseWeakPasswords(database: Database, { SHOP_MODE }: Config): Promise<void> {
  const weak = SHOP_MODE === 'live' ? await gateway.staffWithWeakPasswords(database) : [];
  if (weak.length > 0)
    throw new SetupError(
      `SHOP_MODE=live refuses the weak password of ${weak.join(', ')}. See: rigshop reset-password --help`,
    );
}

function check(name: LaunchCheck['name'], passes: boolean, about: string[] = []): LaunchCheck {
  return { name, state: passes ? 'done' : 'blocks', cause: null, about: passes ? [] : about };
}

export function launchApi(server: Server, database: Database, config: Config): void {
  const isDemo = config.SHOP_MODE === 'demo';
  serve(server, launchRoutes.gateway.checks, async ({ request }) => {
    const proxy = proxyTakenForVisitor(request);
    const weak = await gateway.staffWithWeakPasswords(database);
    return [
      check('passwords', weak.length === 0, weak),
      proxy
        ? { ...check('public_address', false, [proxy]), cause: 'untrusted_proxy' }
        : check('public_address', config.PUBLIC_URL.startsWith('https:'), [config.PUBLIC_URL]),
      check('live_mode', !isDemo),
    ];
  });
}
