import { holdRoutes } from '@rigshop/contracts/catalog';
import { rows, type Database } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { checkCart } from './check-cart';
import { holdCart, releaseHold } from './holds';

export function stockApi(server: Server, database: Database): void {
  async function settingsVersion(): Promise<number> {
    const [newest] = await rows<{ max: number }>(database.manager, 'SELECT max(version) FROM settings');
    return newest?.max ?? 0;
  }

  serve(server, holdRoutes.check, async ({ body }) => ({
    lines: await checkCart(database.manager, body.lines, { lock: false }),
    settingsVersion: await settingsVersion(),
  }));

  serve(server, holdRoutes.hold, async ({ params, body }) => ({
    lines: await database.transaction((sql) => holdCart(sql, params.holdId, body.lines, body.family)),
    settingsVersion: await settingsVersion(),
  }));

  serve(server, holdRoutes.release, ({ params }) =>
    database.transaction((sql) => releaseHold(sql, params.holdId)),
  );
}
