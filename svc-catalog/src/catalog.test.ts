import { atOnce } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import supertest from 'supertest';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog'])));
afterAll(() => shop.close());

const names = async (query: string) =>
  (await shop.guest().get(`/api/products?${query}`).expect(200)).body.map(
    ({ name }: { name: string }) => name,
  );
const change = (id: number, fields: object) => shop.staff.patch(`/api/admin/products/${id}`).send(fields);

describe('products', () => {
  test('a name, a price and a stock put a product on sale at once, without showing the count', async () => {
    const id = await shop.addProduct({
      name: { ro: 'Carcasă Țeapănă', en: 'Sturdy Case' },
      price: 249.99,
      stock: 7,
    });
    const { body } = await shop.guest().get(`/api/products/${id}`).expect(200);
    expect(body).toMatchObject({
      name: 'Carcasă Țeapănă',
      slug: 'carcasa-teapana',
      price: 249.99,
      inStock: true,
      discount: 0,
    });
    expect(body).not.toHaveProperty('stock');
    expect(await shop.stockOf(id)).toEqual({ stock: 7, reserved: 0, sold: 0 });
  });

  test('a misspelt field is refused, and one that is merely unknown is ignored', async () => {
    const create = (fields: object) =>
      shop.staff.post('/api/admin/products').send({ name: 'Part', price: 1, ...fields });
    expect((await create({ Stock: 2, publised: false }).expect(400)).body.fields).toEqual({
      Stock: 'Did you mean stock?',
      publised: 'Did you mean published?',
    });
    expect((await create({ price: '1.299' }).expect(400)).body.message).toContain('such as 12 or 4999.50');
    await create({ colour: 'red' }).expect(201);
  });

  test('texts follow ?lang=, then the cookie', async () => {
    const read = (query: string) =>
      shop.guest().get(`/api/products/tastatura-mecanica-keychron-k2${query}`).set('cookie', 'language=en');
    expect((await read('')).body.name).toBe('Keychron K2 mechanical keyboard');
    expect((await read('?lang=ro')).body.name).toBe('Tastatură mecanică Keychron K2');
  });

  test('products with one name, made at once, each get a slug of their own', async () => {
    const ids = await atOnce(8, () => shop.addProduct({ name: 'Twin' }));
    expect(new Set(ids).size).toBe(8);
  });

  test('lists are filtered, sorted in Romanian order and paged', async () => {
    for (const name of ['Țintă', 'Zar', 'Tuș', 'Ac']) await shop.addProduct({ name, category: 'sorted' });
    expect(await names('category=sorted&sort=name-asc')).toEqual(['Ac', 'Tuș', 'Țintă', 'Zar']);
    expect(await names('featured=true&sort=price-desc&limit=2&offset=1')).toEqual([
      'Quantum Vector',
      'Nova Pulse',
    ]);
    await shop
      .guest()
      .get('/api/products?search=&category=sorted&sort=&limit=1&offset=')
      .expect('x-total-count', '4');
  });

  test('staff change the price, the stock and the publication', async () => {
    const id = await shop.addProduct({ price: 1000, stock: 5 });
    await change(id, { price: 900, stockChange: -3 }).expect(200);
    expect((await shop.guest().get(`/api/products/${id}`)).body).toMatchObject({
      price: 900,
      previousPrice: 1000,
      discount: 10,
      availability: 'few_left',
    });
    expect((await change(id, { stockChange: -3 }).expect(409)).body.code).toBe('stock_out_of_range');
    await change(id, { price: 1.234 }).expect(400);
    await change(id, { prise: 5 }).expect(400);
    await change(id, { published: false }).expect(200);
    await shop.guest().get(`/api/products/${id}`).expect(404);
  });
});

describe('holds', () => {
  const internal = (method: 'post' | 'delete', holdId: string) =>
    supertest(shop.urlOf('svc-catalog'))
      [method](`/internal/holds/${holdId}`)
      .auth(shop.wiring().secrets.serviceToken, { type: 'bearer' });
  const hold = (holdId: string, ...ids: number[]) =>
    internal('post', holdId).send({ lines: ids.map((id) => ({ id, quantity: 1 })) });

  test('a repeated hold takes its units once, and a released id never holds again', async () => {
    const id = await shop.addProduct({ stock: 5 });
    await atOnce(5, () => hold('repeat-1', id).expect(200));
    expect(await shop.stockOf(id)).toEqual({ stock: 4, reserved: 1, sold: 0 });
    await atOnce(5, () => internal('delete', 'repeat-1').expect(204));
    await hold('repeat-1', id).expect(409);
    await internal('delete', 'overtaken-1').expect(204);
    await hold('overtaken-1', id).expect(409);
    expect(await shop.stockOf(id)).toEqual({ stock: 5, reserved: 0, sold: 0 });
  });

  test('carts that name two products in opposite orders do not deadlock', async () => {
    const ids = [await shop.addProduct({ stock: 20 }), await shop.addProduct({ stock: null })];
    await atOnce(20, (index) =>
      hold(`crossed-${index}`, ...(index % 2 ? ids : ids.toReversed())).expect(200),
    );
    expect(await Promise.all(ids.map((id) => shop.stockOf(id)))).toEqual([
      { stock: 0, reserved: 20, sold: 0 },
      { stock: null, reserved: 20, sold: 0 },
    ]);
  });
});

describe('settings', () => {
  test('a change keeps what it does not name, and a stale or invalid one is refused', async () => {
    const { body: before } = await shop.guest().get('/api/settings');
    const edit = (fields: object) => shop.staff.patch('/api/admin/settings').send(fields);
    await edit({ version: before.version, delivery: { fee: 25 } }).expect(200);
    await edit({ version: before.version, delivery: { fee: 30 } }).expect(409);
    expect((await edit({ company: { cui: '12345675' } }).expect(400)).body.fields).toEqual({
      'company.cui': 'This CUI is not valid',
    });
    expect((await shop.guest().get('/api/settings')).body).toEqual({
      ...before,
      version: before.version + 1,
      delivery: { ...before.delivery, fee: 25 },
    });
  });

  test('the eleven services are there', async () => {
    await shop.guest().get('/api/services').expect('x-total-count', '11');
    expect((await shop.guest().get('/api/services/1?lang=en')).body).toMatchObject({
      slug: 'pc-repair',
      name: 'PC Repair',
    });
  });
});
