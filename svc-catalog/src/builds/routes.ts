import { buildRoutes, buildSlot } from '@rigshop/contracts/catalog';
import { toBani, toRon } from '@rigshop/money';
import type { Database } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { checkBuild, listChoices } from './check-build';
import { findOffers } from './find-parts';
import { cheapestBuild, suggestBuild, totalOf } from './suggest-build';

export function buildApi(server: Server, database: Database): void {
  serve(server, buildRoutes.check, ({ query, language }) => checkBuild(database.manager, query, language));

  serve(server, buildRoutes.choices, ({ query, language }) => listChoices(database.manager, query, language));

  // One snapshot, or a price that changed between the search and the reply could break the budget.
  serve(server, buildRoutes.suggest, ({ query, language }) =>
    database.transaction('REPEATABLE READ', async (sql) => {
      const stock = (await findOffers(sql, buildSlot.options)).filter(({ inStock }) => inStock);
      const suggested = suggestBuild(stock, toBani(query.budget));
      if (!suggested) {
        const cheapest = cheapestBuild(stock);
        return { build: null, cheapest: cheapest && toRon(totalOf(cheapest)) };
      }
      const selection = Object.fromEntries(suggested.map(({ id, attributes }) => [attributes.kind, id]));
      return { build: await checkBuild(sql, selection, language), cheapest: null };
    }),
  );
}
