import { offerRoutes, supplierRoutes } from '@rigshop/contracts/catalog';
import type { Database, Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { refreshSupplierStock } from '../backorders/supplier-stock';
import { repriceProduct } from '../pricing/reprice';
import { addSupplierOnce } from './add-supplier';
import { offersOfProduct, readOffer } from './find-offers';
import { findSuppliers, readSupplier, summarise } from './find-suppliers';
import { changeSupplier } from './save-supplier';
import { setOffer } from './set-offer';

export function supplierApi(server: Server, database: Database): void {
  const { manager } = database;

  /** A change to offers or their terms, which the shop's pages show by the time that it is answered. */
  async function changeOffers<Reply>(work: (sql: Sql) => Promise<Reply>, productId?: number): Promise<Reply> {
    const reply = await database.transaction(work);
    if (productId) await repriceProduct(database, productId);
    await refreshSupplierStock(database);
    return reply;
  }

  serve(server, supplierRoutes.list, async ({ query }) => {
    const { rows, total } = await findSuppliers(manager, query);
    const summaries = [];
    for (const supplier of rows) summaries.push(await summarise(manager, supplier));
    return { rows: summaries, total };
  });

  serve(server, supplierRoutes.names, ({ query }) => findSuppliers(manager, { ...query, archived: false }));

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

  serve(server, supplierRoutes.change, ({ params, body, staff }) =>
    changeOffers(async (sql) => {
      const supplier = await changeSupplier(sql, params.id, body);
      const { was: _was, ...details } = body;
      await audit(sql, staff, 'supplier.change', supplier.name, details);
      return supplier;
    }),
  );

  serve(server, offerRoutes.ofProduct, ({ params, query, language }) =>
    offersOfProduct(manager, params.id, query, language),
  );

  serve(server, offerRoutes.set, ({ params, body, staff, language }) =>
    changeOffers(async (sql) => {
      const offer = await readOffer(sql, await setOffer(sql, params.id, body), language);
      await audit(sql, staff, 'supplier.set_offer', offer.supplierName, {
        productId: body.productId,
        code: offer.code,
      });
      return offer;
    }, body.productId),
  );
}
