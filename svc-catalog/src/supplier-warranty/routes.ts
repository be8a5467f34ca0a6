import { supplierClaimRoutes as routes, type SupplierClaim } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import type { Database } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { advanceClaim } from './advance-claim';
import { readCredit, setCredit } from './credit';
import { editClaim } from './edit-claim';
import { listClaims, readClaim, toView } from './find-claims';
import { claimFromShelf, claimSoldUnit } from './open-claim';

export function supplierClaimApi(server: Server, database: Database): void {
  const { manager } = database;
  const show = async ({ id }: { id: number }, language?: Language): Promise<SupplierClaim> =>
    toView(await readClaim(manager, id, language), new Date());

  serve(server, routes.list, ({ query, language }) => listClaims(manager, query, language, new Date()));
  serve(server, routes.read, ({ params, language }) => show(params, language));
  serve(server, routes.readForNote, async ({ params }) =>
    show(params, (await show(params)).supplier?.language),
  );

  serve(server, routes.open, async ({ body, headers, staff, language }) => {
    const asked = { staff, key: headers['idempotency-key'] };
    return show(await database.transaction((sql) => claimFromShelf(sql, body, asked)), language);
  });
  serve(server, routes.openForSold, async ({ body }) =>
    show(await database.transaction((sql) => claimSoldUnit(sql, body))),
  );
  serve(server, routes.edit, async ({ params, body, staff, language }) => {
    await database.transaction((sql) => editClaim(sql, params.id, body, staff, new Date()));
    return show(params, language);
  });
  serve(server, routes.advance, async ({ params, body, staff, language }) => {
    await database.transaction((sql) => advanceClaim(sql, params.id, body, staff, new Date()));
    return show(params, language);
  });

  serve(server, routes.readCredit, ({ params }) => readCredit(manager, params.id));
  serve(server, routes.setCredit, async ({ params, body, staff }) => {
    await database.transaction((sql) => setCredit(sql, params.id, body.amount, staff));
    return readCredit(manager, params.id);
  });
}
