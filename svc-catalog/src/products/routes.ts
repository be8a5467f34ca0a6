import { browsingRoutes, productRoutes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { serve, WrittenJson } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { readVersion } from '../catalogue-version';
import { countFacets } from '../search/count-facets';
import { findListed, findProduct, slugsAfter } from './find-products';
import { toProductDetail } from './views';
import { createJsonCache } from './json-cache';

export function productApi(server: Server, database: Database): void {
  const writeProducts = createJsonCache(database.manager);

  serve(server, productRoutes.list, async ({ query, language }) => {
    const { rows, total } = await findListed(database.manager, query, language);
    return new WrittenJson(await writeProducts(rows, language), total);
  });

  serve(server, productRoutes.slugs, ({ query }) => slugsAfter(database.manager, query.after));

  serve(server, browsingRoutes.facets, ({ query, language }) =>
    countFacets(database.manager, query, language),
  );

  serve(server, productRoutes.read, async ({ params, language }) =>
    toProductDetail(await findProduct(database.manager, params.id), language),
  );

  serve(server, productRoutes.version, async () => ({ version: await readVersion(database.manager) }));
}
