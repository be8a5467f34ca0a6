import { imported, productsOf } from '@rigshop/infra/testing/importing';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog'])));
afterAll(() => shop.close());

const idOf = async (sku: string) => (await productsOf(shop, `search=${sku}`))[0].id;
const costing = async (id: number) =>
  (await shop.staff.get(`/api/admin/products/${id}/costing`).expect(200)).body;
const inShop = async (path: string) => (await shop.guest().get(`/api/${path}`).expect(200)).body;
const skus = async (query: string) => (await inShop(`products?${query}`)).map(({ sku }) => sku).toSorted();

test('opening costs value the shelf, and neither the same file nor its export changes anything', async () => {
  const file =
    'Cod;Denumire;Preț;Stoc;Preț achiziție;Producător;Brand;MPN\nOC1;Unu;121;4;77,31;Dell;Alienware;00-1\nOC2;Doi;50;2;0;Dell;;';
  expect((await imported(shop, file)).changes).toMatchObject([{ cost: 77.31 }, { cost: null }]);
  const id = await idOf('OC1');
  expect(await costing(id)).toMatchObject({
    unitCost: 77.31,
    stockValue: 309.24,
    margin: 22.69,
    marginPercent: 22.7,
  });
  expect(await costing(await idOf('OC2'))).toMatchObject({ unitCost: null, stockValue: null, margin: null });
  expect(await imported(shop, file)).toMatchObject({ unchanged: 2, warnings: [] });

  const { text: exported } = await shop.staff.get('/api/admin/products/export?costs=true').expect(200);
  expect(exported).toContain('77,31');
  expect((await shop.staff.get('/api/admin/products/export').expect(200)).text).not.toMatch(
    /77,31|achiziție/,
  );
  expect(await imported(shop, exported)).toMatchObject({ created: 0, updated: 0, errors: [], warnings: [] });

  const clerk = shop.guest();
  await clerk.post('/api/admin/session').send((await shop.hire('clerk')).credentials);
  for (const path of ['export', `${id}/costing`]) await clerk.get(`/api/admin/products/${path}`).expect(403);
  for (const path of [`products/${id}`, `admin/products/${id}`, `admin/stock-movements?productId=${id}`])
    expect((await clerk.get(`/api/${path}`).expect(200)).text).not.toMatch(/77[.,]31|7731/);
});

test('a cost from receipts stays, unless the owner asks', async () => {
  const id = await shop.addProduct({ sku: 'OC3', stock: 0 });
  const supplier = await shop.staff
    .post('/api/admin/suppliers')
    .send({ name: 'Depozit SRL', cui: '12345674' });
  await shop.staff
    .post('/api/admin/goods-receipts')
    .send({ supplierId: supplier.body.id, lines: [{ productId: id, quantity: 2, unitCost: 600 }] })
    .expect(201);
  const file = 'Cod;Cost\nOC3;500';
  expect(await imported(shop, file)).toMatchObject({ unchanged: 1, warnings: [{ code: 'cost_kept' }] });
  expect(await costing(id)).toMatchObject({ unitCost: 600, isFromReceipts: true });
  expect((await imported(shop, file, 'overwriteCosts=true')).changes).toMatchObject([{ changed: ['cost'] }]);
  expect(await costing(id)).toMatchObject({ unitCost: 500, stockValue: 1000 });
});

test('the owner sets one cost by hand, once however often it is sent', async () => {
  const id = await shop.addProduct({ stock: 3 });
  const set = (unitCost: number) => shop.staff.put(`/api/admin/products/${id}/cost`).send({ unitCost });
  await set(0).expect(400);
  await Promise.all([set(700).expect(204), set(700).expect(204)]);
  expect(await costing(id)).toMatchObject({ unitCost: 700, stockValue: 2100, isFromReceipts: false });
  expect((await shop.staff.get(`/api/admin/stock-movements?productId=${id}&cause=costed`)).body).toHaveLength(
    1,
  );
});

test("shoppers filter by brands in any letter case, and find a maker's code however it is typed", async () => {
  await imported(
    shop,
    'Cod;Denumire;Preț;Brand;MPN\nB1;Alfa;10;Șoim;771-100000910WOF\nB2;Beta;10;ȘOIM;771-100000910\nB3;Gama;10;Zefir;',
  );
  expect(await skus(encodeURI('brand=șoim'))).toEqual(['B1', 'B2']);
  expect(await skus(encodeURI('brand=ȘOIM&brand=zefir'))).toEqual(['B1', 'B2', 'B3']);
  const { brand } = await inShop(encodeURI('facets?brand=șoim'));
  expect(brand.filter(({ value }) => /oim/i.test(value))).toEqual([{ value: 'șoim', count: 2 }]);
  for (const typed of ['771-100000910WOF', '771100000910wof', '771 100000910 WOF'])
    expect(await skus(encodeURI(`search=${typed}`))).toEqual(['B1']);
  expect((await inShop('products?search=771-100000910'))[0].sku).toBe('B2');
});

test("a shop that pays no VAT has its suppliers' in the cost once, and its export still changes nothing", async () => {
  await shop.staff
    .patch('/api/admin/settings')
    .send({ invoicing: { vatPayer: false } })
    .expect(200);
  await imported(shop, 'Cod;Denumire;Preț;Stoc;Preț achiziție\nNP1;Unu;150;2;100');
  expect(await costing(await idOf('NP1'))).toMatchObject({ unitCost: 100, stockValue: 242, margin: 29 });
  const { text: exported } = await shop.staff.get('/api/admin/products/export?costs=true').expect(200);
  expect(await imported(shop, exported)).toMatchObject({ updated: 0, warnings: [] });
});
