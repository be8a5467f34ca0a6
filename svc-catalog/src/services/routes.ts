import { serviceEditingRoutes, serviceRoutes, type Service } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import type { Database } from '@rigshop/service-kit/database';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { ServiceRow } from '../db/schema';
import { readSettings } from '../settings/settings';
import { changeService, createService } from './edit-services';
import { listServices, OFFERED, readService, toAdminService } from './services';

function toService(row: ServiceRow, language: Language): Service {
  return {
    ...row,
    name: row.name[language],
    shortDescription: row.shortDescription[language],
    description: row.description[language],
    price: toRon(row.price),
  };
}

export function serviceApi(server: Server, database: Database): void {
  const sql = database.manager;
  serve(server, serviceRoutes.list, async ({ query, language }) =>
    mapPage(await listServices(sql, query, OFFERED), (row) => toService(row, language)),
  );
  serve(server, serviceRoutes.read, async ({ params, language }) =>
    toService(await readService(sql, params.id, OFFERED), language),
  );

  serve(server, serviceEditingRoutes.list, async ({ query }) =>
    mapPage(await listServices(sql, query), toAdminService),
  );
  serve(server, serviceEditingRoutes.create, async ({ body, staff }) =>
    toAdminService(await database.transaction((transaction) => createService(transaction, body, staff))),
  );
  serve(server, serviceEditingRoutes.change, async ({ params, body, staff }) =>
    toAdminService(
      await database.transaction((transaction) => changeService(transaction, params.id, body, staff)),
    ),
  );
  serve(server, serviceEditingRoutes.read, async ({ params }) => ({
    ...toAdminService(await readService(sql, params.id)),
    settingsVersion: (await readSettings(sql)).version,
  }));
}
