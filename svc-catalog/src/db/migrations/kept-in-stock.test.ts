import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { openDatabase, values } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import { schema } from '../schema';
import { keptInStock } from './kept-in-stock';

test('a released shop keeps in stock what it made, sold, took in or gave a level, and not what it only imported', async () => {
  const [url, log] = [await createTestDatabase(), createLog('test', 'silent')];
  const migrations = schema.migrations.slice(0, schema.migrations.indexOf(keptInStock));
  const before = await openDatabase(url, { entities: [], migrations }, log);
  await before.query(`
    WITH made (slug, stock, sold, level, cause, staff) AS (VALUES
      ('by hand', 1, 0, 3, 'opening', 'owner'), ('sold', 0, 1, 3, 'import', 'owner'), ('delivered', 1, 0, 3, 'delivery', 'owner'),
      ('levelled', 0, 0, 5, 'import', 'owner'), ('imported', 0, 0, 3, 'import', 'owner'),
      ('imported before going live', 0, 0, 3, 'opening', NULL), ('untracked', NULL, 4, 3, 'opening', 'owner')),
    added AS (
      INSERT INTO products (slug, stock, sold, low_stock_level, name, short_description, description, description_html,
        specifications, image_urls, image_alts, warranty_months, featured, published, archived, demo, price, reserved)
      SELECT slug, stock, sold, level, '{}', '{}', '{}', '{}', '{}', '[]', '{}', 24, false, true, false, false, 100, 0
      FROM made RETURNING id, slug)
    INSERT INTO stock_movements (product_id, cause, staff_email, stock_change) SELECT id, cause, staff, 0 FROM made JOIN added USING (slug)`);
  await before.destroy();

  const database = await openDatabase(url, { entities: [], migrations: [...migrations, keptInStock] }, log);
  const kept = await values(database.manager, 'SELECT slug FROM products WHERE keep_in_stock ORDER BY slug');
  await database.destroy();
  expect(kept).toEqual(['by hand', 'delivered', 'levelled', 'sold']);
});
