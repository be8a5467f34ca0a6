import { browsingRoutes, productRoutes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { readVersion } from '../catalogue-version';
import { Images, Products } from '../db/schema';
import { countFacets } from '../search/count-facets';
import { changeProduct } from './change-product';
import { createProduct } from './create-product';
import { findProduct, listProducts } from './find-products';
import { toAdminProduct, toProduct } from './views';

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
    toProduct(await findProduct(database.manager, params.id), query.lang ?? language),
  );

  serve(server, productRoutes.create, ({ body, staff, language }) =>
    database.transaction(async (sql) => {
      const row = await createProduct(sql, body, new Date());
      const details = { name: body.name, price: body.price, stock: body.stock };
      await audit(sql, staff, { action: 'product.create', subject: String(row.id), details });
      return toAdminProduct(row, language);
    }),
  );

  serve(server, productRoutes.readAsStaff, async ({ params, language }) => {
    const row = await database.manager.findOneBy(Products, { id: params.id });
    if (!row) throw notFound('Product');
    return toAdminProduct(row, language);
  });

  serve(server, productRoutes.change, ({ params, body, staff, language }) =>
    database.transaction(async (sql) => {
      const row = await changeProduct(sql, params.id, body, new Date());
      await audit(sql, staff, { action: 'product.change', subject: String(row.id), details: body });
      return toAdminProduct(row, language);
    }),
  );

  serve(server, productRoutes.image, async ({ params, reply }) => {
    const image = await database.manager.findOneBy(Images, { name: params.name });
    if (!image) throw notFound('Image');
    // An image is named after its content.
    void reply.type(image.mediaType).header('cache-control', 'public, max-age=31536000, immutable');
    return image.content;
  });

  serve(server, productRoutes.version, async () => ({ version: await readVersion(database.manager) }));
}
