import { categoryRoutes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { pageOf, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { editAlone } from '../catalogue-lock';
import { changeCategory, createCategory, listCategories, removeCategory } from './edit-categories';
import { readCategories } from './tree';

export function categoryApi(server: Server, database: Database): void {
  serve(server, categoryRoutes.list, async ({ query }) =>
    pageOf(await listCategories(database.manager), query),
  );

  serve(server, categoryRoutes.names, () => readCategories(database.manager));

  serve(server, categoryRoutes.create, ({ body, staff }) =>
    editAlone(database, async (sql) => {
      const category = await createCategory(sql, body);
      await audit(sql, staff, 'category.create', category.slug, body);
      return category;
    }),
  );

  serve(server, categoryRoutes.change, ({ params: { slug }, body, staff }) =>
    editAlone(database, async (sql) => {
      await audit(sql, staff, 'category.change', slug, body);
      return changeCategory(sql, slug, body);
    }),
  );

  serve(server, categoryRoutes.remove, ({ params: { slug }, staff }) =>
    editAlone(database, async (sql) => {
      await removeCategory(sql, slug, new Date());
      await audit(sql, staff, 'category.remove', slug);
    }),
  );
}
