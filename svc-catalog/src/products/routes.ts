import { browsingRoutes, productRoutes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { readVersion } from '../catalogue-version';
import { countFacets } from '../search/count-facets';
import { findProduct, listProducts } from './find-products';
import { toProduct, toProductDetail } from './views';

export function productApi(server: Server, database: Database): void {
  serve(server, productRoutes.list, async ({ query, language, reply }) => {
    const shownIn = query.lang ?? language;
    const page = await listProducts(database.manager, query, shownIn);
    return sendPage(reply, page).map((row) => toProduct(row, shownIn));
  });

  serve(server, browsingRoutes.facets, ({ query, language }) =>
    countFacets(database.manager, query, query.lang ?? language),
  );

  serve(server, productRoutes.read, async ({ params, query, language }) =>
    toProductDetail(await findProduct(database.manager, params.id), query.lang ?? language),
  );

  serve(server, productRoutes.version, async () => ({ version: await readVersion(database.manager) }));
}
