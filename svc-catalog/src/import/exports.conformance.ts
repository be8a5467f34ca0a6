import { ENCODINGS } from '@rigshop/infra/testing/encodings';
import { imported, productsOf } from '@rigshop/infra/testing/importing';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { readFileSync } from 'node:fs';
import path from 'node:path';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog'])));
afterAll(() => shop.close());

const sample = (name: string) =>
  readFileSync(path.join(process.env.REFERENCE_DIR ?? '', 'product-csv', name));
const own = async () =>
  new Map((await productsOf(shop, 'origin=own')).map((product) => [product.name, product]));

async function expectRepeatToChangeNothing(file: Buffer, products: number) {
  const unchanged = { created: 0, updated: 0, unchanged: products, errors: [] };
  expect(await imported(shop, file)).toMatchObject(unchanged);
  expect(await imported(shop, ENCODINGS['UTF-16'](file.toString().replace('\ufeff', '')))).toMatchObject(
    unchanged,
  );
}

test("WooCommerce's sample gives its 22 priced rows, at the price that is paid", async () => {
  const file = sample('woocommerce.csv');
  const report = await imported(shop, file);
  expect(report).toMatchObject({ format: 'woocommerce', created: 22, errors: [] });
  expect(report.warnings.map(({ row, code }) => [row, code])).toEqual(
    expect.arrayContaining([
      [24, 'not_a_product'],
      [25, 'sold_elsewhere'],
    ]),
  );
  const products = await own();
  expect([...products.values()].filter(({ stock }) => stock !== null)).toEqual([]);
  expect(products.get('Beanie')).toMatchObject({
    sku: 'woo-beanie',
    price: 18,
    previousPrice: 20,
    category: 'accessories',
  });
  expect(products.get('Hoodie - Red, No')).toMatchObject({
    price: 42,
    category: 'hoodies',
    specifications: { Color: 'Red', Logo: 'No' },
  });
  expect(products.get('V-Neck T-Shirt - Blue')).toMatchObject({ price: 15, published: true });
  expect(products.get('WordPress Pennant')).toMatchObject({ price: 11.05, status: 'draft' });
  await expectRepeatToChangeNothing(file, 22);
});

test("Shopify's sample gives a product for each variant, though none has an SKU", async () => {
  const file = sample('shopify.csv');
  expect(await imported(shop, file)).toMatchObject({
    format: 'shopify',
    created: 22,
    errors: [],
    warnings: [],
  });
  const products = await own();
  expect(products.get('Ocean Blue Shirt')).toMatchObject({ sku: null, price: 50, published: true });
  for (const size of ['Small', 'Medium', 'Large'])
    expect(products.get(`Classic Varsity Top - ${size}`)).toMatchObject({
      price: 60,
      specifications: { Size: size },
      description: expect.stringContaining('varsity'),
    });
  await expectRepeatToChangeNothing(file, 22);
});

test('no image was fetched, and the export of all this imports unchanged', async () => {
  const { body: fetches } = await shop.staff.get('/api/admin/images/fetches');
  expect(fetches).toMatchObject({ queued: 0, failed: 0 });
  expect(fetches.waiting).toBeGreaterThan(44);
  const { text } = await shop.staff.get('/api/admin/products/export?origin=own').expect(200);
  expect(await imported(shop, text)).toMatchObject({
    created: 0,
    updated: 0,
    // Both samples, and the shop's own product for assembly.
    unchanged: 45,
    errors: [],
    warnings: [],
  });
});
