import { unitRoutes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { correctSerial, scanUnits, writeOffUnit } from './edit-units';
import { countShelf, listUnits, lookUpUnit } from './find-units';
import { readSerialFacts } from './serial-facts';

export function unitApi(server: Server, database: Database): void {
  const { manager } = database;

  serve(server, unitRoutes.list, ({ query, language }) => listUnits(manager, query, language));
  serve(server, unitRoutes.count, ({ query }) => countShelf(manager, query.productId));
  serve(server, unitRoutes.find, async ({ query, language }) => ({
    unit: await lookUpUnit(manager, query.serial, language),
  }));
  serve(server, unitRoutes.facts, ({ body }) => readSerialFacts(manager, body));

  serve(server, unitRoutes.scan, ({ body, staff }) =>
    database.transaction((sql) => scanUnits(sql, body, staff)),
  );
  serve(server, unitRoutes.correct, ({ params, body, staff }) =>
    database.transaction((sql) => correctSerial(sql, params.id, body.serial, staff)),
  );
  serve(server, unitRoutes.writeOff, ({ params, body, staff }) =>
    database.transaction((sql) => writeOffUnit(sql, params.id, body, staff)),
  );
}
