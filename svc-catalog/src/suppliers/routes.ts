import { offerRoutes, supplierRoutes } from '@rigshop/contracts/catalog';
import type { Database, Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { editAlone } from '../catalogue-lock';
import { addSupplierOnce } from './add-supplier';
import { offersOfProduct, offersOfSupplier, readOffer } from './find-offers';
import { findSuppliers, lockSupplier, readSupplier, summarise } from './find-suppliers';
import { followOffers } from './follow-offers';
import { linkOffer } from './link-offer';
import { makeProducts } from './make-products';
import { changeSupplier, makeOwn } from './save-supplier';
import { setOffer } from './set-offer';

export function supplierApi(server: Server, database: Database): void {
  const { manager } = database;

  /** For whatever changes which of a supplier's offers count, or at what cost. */
  async function changeOffers<T>(
    supplierId: number,
    work: (sql: Sql) => Promise<T>,
    productIds?: number[],
  ): Promise<T> {
    const result = await database.transaction(work);
    await followOffers(database, supplierId, productIds);
    return result;
  }

  serve(server, supplierRoutes.list, async ({ query }) => {
    const { rows, total } = await findSuppliers(manager, query);
    const summaries = [];
    for (const supplier of rows) summaries.push(await summarise(manager, supplier));
    return { rows: summaries, total };
  });

  serve(server, supplierRoutes.names, ({ query }) => findSuppliers(manager, query));

  serve(server, supplierRoutes.read, async ({ params }) =>
    summarise(manager, await readSupplier(manager, params.id)),
  );

  serve(server, supplierRoutes.create, ({ body, headers, staff }) =>
    database.transaction(async (sql) => {
      const supplier = await addSupplierOnce(sql, body, headers['idempotency-key']);
      if (supplier.isNew) await audit(sql, staff, 'supplier.create', supplier.name, body);
      return supplier;
    }),
  );

  serve(server, supplierRoutes.change, ({ params: { id }, body, staff }) =>
    changeOffers(id, async (sql) => {
      const supplier = await changeSupplier(sql, id, body);
      const { was: _was, ...details } = body;
      await audit(sql, staff, 'supplier.change', supplier.name, details);
      return supplier;
    }),
  );

  serve(server, offerRoutes.ofProduct, ({ params, query, language }) =>
    offersOfProduct(manager, params.id, query, language),
  );

  serve(server, offerRoutes.ofSupplier, async ({ params: { id }, query, language }) => {
    await readSupplier(manager, id);
    return offersOfSupplier(manager, id, query, language);
  });

  serve(server, offerRoutes.set, ({ params: { id }, body, staff, language }) =>
    changeOffers(
      id,
      async (sql) => {
        const offer = await readOffer(sql, await setOffer(sql, id, body), language);
        const { supplierName, productId, code } = offer;
        await audit(sql, staff, 'supplier.set_offer', supplierName, { productId, code });
        return offer;
      },
      [body.productId],
    ),
  );

  serve(server, offerRoutes.link, async ({ params: { id }, body: { productId }, staff, language }) => {
    const { supplierId, supplierName, code, productId: before } = await readOffer(manager, id, language);
    await changeOffers(
      supplierId,
      async (sql) => {
        await linkOffer(sql, { id, supplierId }, productId);
        await audit(sql, staff, 'supplier.link_offer', supplierName, { code, productId });
      },
      [before, productId].filter((each) => each !== null),
    );
  });

  serve(server, offerRoutes.makeProducts, async ({ params: { id }, body, staff }) => {
    const made = await editAlone(database, async (sql) => {
      const { name } = await lockSupplier(sql, id);
      await makeOwn(sql, id);
      const products = await makeProducts(sql, id, body, staff);
      const details = { products: products.productIds.length, published: body.published };
      await audit(sql, staff, 'supplier.make_products', name, details);
      return products;
    });
    await followOffers(database, id);
    return made;
  });
}
