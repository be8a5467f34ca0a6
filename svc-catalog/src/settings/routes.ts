import { settingsRoutes } from '@rigshop/contracts/catalog';
import { launchRoutes } from '@rigshop/contracts/launch';
import { dayOf } from '@rigshop/romania/calendar';
import type { Database } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Config } from '../config';
import { Images } from '../db/schema';
import { encodeImage, EXACT } from '../images/encode-image';
import { launchChecks, readOffers } from './launch-checks';
import { changeSettings, readConfirmed, readSettings, setEuroRate } from './settings';

export function settingsApi(server: Server, database: Database, mode: Config['SHOP_MODE']): void {
  serve(server, settingsRoutes.readMode, () => ({ mode }));
  serve(server, settingsRoutes.read, () => readSettings(database.manager));
  serve(server, settingsRoutes.readToEdit, () => readSettings(database.manager));
  serve(server, settingsRoutes.change, ({ body, staff }) =>
    database.transaction((sql) => changeSettings(sql, body, staff)),
  );
  serve(server, settingsRoutes.setEuroRate, ({ body }) =>
    database.transaction((sql) => setEuroRate(sql, body)),
  );

  serve(server, settingsRoutes.uploadImage, async ({ file, query, staff }) => {
    const { url, files } = await encodeImage(file, query.as === 'artwork' ? EXACT : undefined);
    await database.transaction(async (sql) => {
      await sql.createQueryBuilder().insert().into(Images).values(files).orIgnore().execute();
      await audit(sql, staff, 'settings.add_image', url);
    });
    return { url };
  });

  serve(server, launchRoutes.catalog.checks, async () =>
    launchChecks(
      await readSettings(database.manager),
      await readOffers(database.manager),
      await readConfirmed(database.manager),
      dayOf(new Date()),
    ),
  );
}
