import { imported, productsOf } from '@rigshop/infra/testing/importing';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import supertest from 'supertest';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders'])));
afterAll(() => shop.close());

const internal = async (path: string, body: object, status = 200) =>
  (
    await supertest(shop.urlOf('svc-catalog'))
      .post(`/internal/${path}`)
      .auth(shop.wiring().secrets.serviceToken, { type: 'bearer' })
      .send(body)
      .expect(status)
  ).body;
const factsOf = async (id: number) => (await internal('packing-facts', { ids: [id] }))[0];
const change = (id: number, fields: object) => shop.staff.patch(`/api/admin/products/${id}`).send(fields);
const addCategory = async (fields: object) =>
  (await shop.staff.post('/api/admin/categories').send(fields).expect(201)).body.slug;

test("each measure is the product's own, or its category's, or that one's parent's, as they are today", async () => {
  const parent = await addCategory({ name: 'Simulatoare', weightKg: 9, lengthCm: 70, widthCm: 50 });
  const category = await addCategory({ name: 'Volane', parent, weightKg: 6.5 });
  const id = await shop.addProduct({ category, sku: 'VOLAN', widthCm: 80.04 });
  expect(await factsOf(id)).toEqual({
    id,
    sku: 'VOLAN',
    gtin: null,
    measure: { grams: 6500, sides: [80, 70, 10] },
    isGuessed: true,
  });
  await shop.staff.patch(`/api/admin/categories/${category}`).send({ weightKg: null }).expect(200);
  expect((await factsOf(id)).measure.grams).toBe(9000);
  await change(id, { weightKg: 1.001, status: 'archived' }).expect(200);
  expect(await factsOf(id)).toMatchObject({ measure: { grams: 1001 }, isGuessed: false });
});

test('a PC in a category that an import made is a large box, and assembly is none', async () => {
  await imported(shop, 'Denumire;Preț;Categorie\nVulcan 9;5000;Sisteme PC > Gaming');
  const [[pc], [assembly]] = [
    await productsOf(shop, 'search=vulcan'),
    await productsOf(shop, 'search=pc-assembly'),
  ];
  expect((await factsOf(pc.id)).measure).toEqual({ grams: 14_000, sides: [60, 55, 32] });
  expect(await factsOf(assembly.id)).toMatchObject({ measure: { grams: 0 }, isGuessed: false });
});

test('up to 5,000 ids are answered, without the unknown ones', async () => {
  const ids = Array.from({ length: 5000 }, (_none, at) => at + 1);
  expect(await internal('packing-facts', { ids })).toHaveLength((await productsOf(shop, '')).length);
  await internal('packing-facts', { ids: [...ids, 5001] }, 400);
});

test('a priced or held line has its measure, also in a repeat, and an order does not', async () => {
  const id = await shop.addProduct({ weightKg: 2, lengthCm: 10, widthCm: 30, heightCm: 20 });
  const lines = [
    { id, quantity: 2 },
    { id: 1, type: 'service', quantity: 1 },
  ];
  for (const path of ['prices', 'holds/measured-1', 'holds/measured-1'])
    expect((await internal(path, { lines })).lines.map(({ measure }) => measure)).toEqual([
      { grams: 2000, sides: [30, 20, 10] },
      { grams: 0, sides: [0, 0, 0] },
    ]);
  await shop.buy(id);
  const events = JSON.stringify(await shop.query('svc-orders', 'SELECT * FROM outbox'));
  expect(events).toContain('unitPrice');
  expect(events).not.toContain('grams');
});

test.each([
  [{ gtin: '5941234567890' }, 'check digit'],
  [{ gtin: '59412345678' }, '8, 12, 13 or 14 digits'],
  [{ weightKg: 850 }, '200 kilograms'],
  [{ weightKg: 0 }, '0.001 to'],
  [{ heightCm: -1 }, 'centimetres'],
])('%j is refused', async (fields, cause) => {
  const sent = shop.staff.post('/api/admin/products').send({ name: 'A', price: 1, ...fields });
  expect((await sent.expect(400)).body.fields).toEqual({
    [Object.keys(fields)[0]]: expect.stringContaining(cause),
  });
});

test('staff and shoppers find a product by its whole barcode, however it is typed or scanned', async () => {
  const id = await shop.addProduct({ gtin: '5 941234-567899' });
  const found = async (search: string) => [
    ...(await productsOf(shop, `search=${search}`)),
    ...(await shop.guest().get(`/api/products?search=${search}`)).body,
  ];
  expect(await found('5941234567899')).toMatchObject([{ id, gtin: '5941234567899' }, { id }]);
  await change(id, { gtin: '407012345677' }).expect(200);
  for (const search of ['407012345677', '0407012345677', '4 07012 34567 7'])
    expect(await found(search)).toMatchObject([{ id }, { id }]);
  for (const search of ['5941234567899', '40701']) expect(await found(search)).toEqual([]);
});

test('an export fills the measures in again, and what Excel makes of its barcodes changes nothing', async () => {
  const packed = { gtin: '0036000291452', weightKg: 1.125, lengthCm: 120.5, widthCm: 0.4, heightCm: 30 };
  const id = await shop.addProduct({ name: 'Zefirion', ...packed });
  const { text: file } = await shop.staff.get('/api/admin/products/export?search=zefirion').expect(200);
  expect(file).toContain(';0036000291452;1,125;120,5;0,4;30;');
  for (const saved of ['36000291452', '3,6E+10'])
    expect(await imported(shop, file.replace(packed.gtin, saved))).toMatchObject({ unchanged: 1 });
  await change(id, { gtin: null, lengthCm: null, widthCm: null, heightCm: null }).expect(200);
  await shop.staff
    .post('/api/admin/products/bulk')
    .send({ ids: [id], change: { weightKg: 3 } })
    .expect(200);
  expect((await factsOf(id)).measure.grams).toBe(3000);
  expect(await imported(shop, file)).toMatchObject({ updated: 1, errors: [], warnings: [] });
  expect(await productsOf(shop, 'search=036000291452')).toMatchObject([packed]);
});
