import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { openDatabase } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import { termsOf } from '../../search/terms';
import { schema } from '../schema';

test('a released product gets its brand, and loses the cost that its specifications showed', async () => {
  const [url, log] = [await createTestDatabase(), createLog('test', 'silent')];
  const released = await openDatabase(url, { entities: [], migrations: schema.migrations.slice(0, 1) }, log);
  const specifications = { Răcire: 'aer 120', 'Preț achiziție': '7731 lei 120', 'Cost per pagină': '0,1' };
  await released.query(
    `WITH product AS (
       INSERT INTO products (slug, name, short_description, description, description_html, maker, specifications, image_urls,
         image_alts, warranty_months, featured, published, archived, demo, price, reserved, sold, low_stock_level)
       VALUES ('a', '{}', '{}', '{}', '{}', '{"name": "Zefir"}', $1, '[]', '{}', 24, false, true, false, false, 100, 0, 0, 3)
       RETURNING id)
     INSERT INTO product_index SELECT id, '{}', 'zefir', array_to_tsvector(string_to_array($2, ' ')) FROM product`,
    [JSON.stringify(specifications), termsOf(['Zefir', ...Object.values(specifications)])],
  );
  await released.destroy();

  const database = await openDatabase(url, schema, log);
  const products = await database.query(
    `SELECT brand, specifications::text, cost_note, terms @@ 'zefir & aer & 120'::tsquery AS found, terms @@ '7731'::tsquery AS leaks
     FROM products JOIN product_index ON product_id = id JOIN product_pricing USING (product_id)`,
  );
  await database.destroy();
  expect(products).toEqual([
    {
      brand: 'Zefir',
      specifications: '{"Răcire":"aer 120","Cost per pagină":"0,1"}',
      cost_note: 'Preț achiziție: 7731 lei 120',
      found: true,
      leaks: false,
    },
  ]);
});
