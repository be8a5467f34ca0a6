import { editingRoutes, productRoutes } from '@rigshop/contracts/catalog';
import { toRon } from '@rigshop/money';
import { withIsoTimes, type Database } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { pageOfTable } from '@rigshop/service-kit/table';
import { Prices, Products } from '../db/schema';
import { editAlone, editOne } from '../catalogue-lock';
import { changeMany } from './change-many';
import { changeProduct } from './change-product';
import { createProduct } from './create-product';
import { listForStaff } from './find-for-staff';
import { toAdminProduct } from './views';

export function productEditingApi(server: Server, database: Database): void {
  serve(server, editingRoutes.list, async ({ query, language }) =>
    mapPage(await listForStaff(database.manager, query, language), (row) => toAdminProduct(row, language)),
  );

  serve(server, productRoutes.create, ({ body, staff, language }) =>
    editOne(database, async (sql) => {
      const product = { ...body, keepInStock: body.keepInStock ?? true };
      const row = await createProduct(sql, product, new Date(), { staffEmail: staff.email });
      const details = { name: body.name, price: body.price, stock: body.stock };
      await audit(sql, staff, 'product.create', String(row.id), details);
      return toAdminProduct(row, language);
    }),
  );

  serve(server, productRoutes.readAsStaff, async ({ params, language }) => {
    const row = await database.manager.findOneBy(Products, { id: params.id });
    if (!row) throw notFound('Product');
    return toAdminProduct(row, language);
  });

  serve(server, editingRoutes.change, ({ params, body, staff, language }) =>
    editOne(database, async (sql) => {
      const row = await changeProduct(sql, params.id, body, staff, new Date());
      const { was: _was, ...details } = body;
      await audit(sql, staff, 'product.change', String(row.id), details);
      return toAdminProduct(row, language);
    }),
  );

  serve(server, editingRoutes.changeMany, ({ body, staff }) =>
    editAlone(database, async (sql) => {
      const ids = await changeMany(sql, body, new Date());
      await audit(sql, staff, 'product.change_many', `${ids.length} products`, body);
      return { changed: ids.length };
    }),
  );

  serve(server, editingRoutes.prices, async ({ params, query }) => {
    const latestFirst = { where: { productId: params.id }, order: { id: 'DESC' } } as const;
    const prices = await pageOfTable(database.manager, Prices, query, latestFirst);
    if (prices.total === 0) throw notFound('Product');
    return mapPage(prices, (row) => ({ ...withIsoTimes(row), price: toRon(row.price) }));
  });
}
