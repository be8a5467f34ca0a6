import { termsRoutes } from '@rigshop/contracts/orders';
import { dayOf } from '@rigshop/romania/calendar';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { taxIdOf, toTaxId } from '../customers/customer-key';
import { lockOrder, readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { changeOrder } from '../lifecycle/change-order';
import { commitChange } from '../lifecycle/commit-change';
import { toAdminOrderWithItems } from '../lifecycle/views';
import { endTerms, readTerms, setTerms } from './company-terms';
import { grantTerms, readTermsOffer, revokeTerms } from './grant-terms';

export function termsApi(server: Server, dependencies: Dependencies): void {
  const { database, catalog, now } = dependencies;

  serve(server, termsRoutes.set, ({ params, body, staff }) =>
    database.transaction((sql) => setTerms(sql, toTaxId(params.taxId), body, staff)),
  );
  serve(server, termsRoutes.end, ({ params, staff }) =>
    database.transaction((sql) => endTerms(sql, toTaxId(params.taxId), staff)),
  );
  serve(server, termsRoutes.offer, async ({ params }) =>
    readTermsOffer(database.manager, await readOrder(database.manager, params.orderId), dayOf(now())),
  );
  serve(server, termsRoutes.grant, async ({ params: { orderId }, staff, language }) => {
    const settings = await dependencies.settings();
    const order = await database.transaction(async (sql) => {
      const terms = await readTerms(sql, taxIdOf((await lockOrder(sql, orderId)).details));
      return changeOrder(sql, orderId, grantTerms(terms, settings), staff, catalog);
    });
    return toAdminOrderWithItems(order, language, now());
  });
  serve(server, termsRoutes.revoke, async (call) => {
    const order = await commitChange(dependencies, call, revokeTerms(await dependencies.settings(), now()));
    return toAdminOrderWithItems(order, call.language, now());
  });
}
