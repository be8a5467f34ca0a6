import { holdRoutes, stockRoutes } from '@rigshop/contracts/catalog';
import { values, type Database } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { paysVat, type Mode } from '../companies/memory';
import { amendHold } from './amend-hold';
import { checkCart, withSupplierStock } from './check-cart';
import { holdCart, releaseHold } from './holds';
import { listMovements, recordMovements } from './movements';
import { readPackingFacts } from './packing-facts';

export function stockApi(server: Server, database: Database, mode: Mode): void {
  async function settingsVersion(): Promise<number> {
    const [newest] = await values<number>(database.manager, 'SELECT max(version) FROM settings');
    return newest ?? 0;
  }

  serve(server, holdRoutes.check, async ({ body }) => {
    const own = await checkCart(database.manager, body.lines, { lock: false });
    const { lines } = await withSupplierStock(database.manager, own, body.mayAwait);
    return { lines, settingsVersion: await settingsVersion() };
  });

  serve(server, holdRoutes.hold, async ({ params, body }) => ({
    ...(await database.transaction((sql) => holdCart(sql, params.holdId, body))),
    settingsVersion: await settingsVersion(),
  }));

  serve(server, holdRoutes.amend, ({ params, body }) =>
    database.transaction((sql) => amendHold(sql, params.holdId, body)),
  );

  serve(server, holdRoutes.vatStatus, async ({ body }) => ({
    paysVat: await paysVat(database.manager, body.cui, mode),
  }));

  serve(server, holdRoutes.packing, ({ body }) => readPackingFacts(database.manager, body.ids));

  serve(server, holdRoutes.release, ({ params }) =>
    database.transaction((sql) => releaseHold(sql, params.holdId)),
  );

  serve(server, stockRoutes.list, ({ query, language }) => listMovements(database.manager, query, language));

  serve(server, stockRoutes.record, ({ body, headers, staff }) =>
    database.transaction((sql) => recordMovements(sql, body, staff, headers['idempotency-key'])),
  );
}
