import { settingsRoutes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { changeSettings, readSettings, setEuroRate } from './settings';

export function settingsApi(server: Server, database: Database): void {
  serve(server, settingsRoutes.read, () => readSettings(database.manager));
  serve(server, settingsRoutes.change, ({ body, staff }) =>
    database.transaction((sql) => changeSettings(sql, body, staff)),
  );
  serve(server, settingsRoutes.setEuroRate, ({ body }) =>
    database.transaction((sql) => setEuroRate(sql, body)),
  );
}
