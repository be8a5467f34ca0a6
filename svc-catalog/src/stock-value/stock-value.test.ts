import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
const post = async (path: string, body: object) =>
  (await shop.staff.post(`/api/admin/${path}`).send(body)).body;
const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;

/** Dates the movements that were made since the last call. */
const happened = (at: string) =>
  shop.query(
    'svc-catalog',
    "UPDATE stock_values SET at = $1 WHERE at > now() - interval '1 day' AND product_id IN (SELECT id FROM products WHERE NOT demo)",
    [at],
  );

beforeAll(async () => {
  shop = await openTestShop(['svc-catalog']);
  const supplierId = (await post('suppliers', { name: 'Distribuitor SRL', cui: '12345674' })).id;
  await post('categories', { name: 'Depozit' });
  await post('categories', { name: 'Raft', parent: 'depozit' });
  const productId = await shop.addProduct({ name: 'SSD', sku: 'SSD-1', stock: 0, category: 'raft' });
  await shop.addProduct({ name: 'Cablu', stock: 7, category: 'depozit' });
  const receive = (quantity: number, unitCost: number) =>
    post('goods-receipts', { supplierId, lines: [{ productId, quantity, unitCost }] });
  await receive(3, 100);
  await happened('2025-06-30T20:59:59Z');
  await receive(1, 200.01);
  // Midnight in Bucharest, in summer.
  await happened('2025-06-30T21:00:00Z');
  await post('stock-movements', { cause: 'damage', lines: [{ id: productId, change: -2 }] });
});
afterAll(() => shop.close());

test.each([
  ['2025-06-29', { products: 0, units: 0, unknownUnits: 0, value: 0 }],
  ['2025-06-30', { products: 2, units: 10, unknownUnits: 7, value: 300 }],
  ['2025-07-01', { products: 2, units: 11, unknownUnits: 7, value: 500.01 }],
  ['', { products: 2, units: 9, unknownUnits: 7, value: 250 }],
])('the stock at the end of the day %p', async (day, totals) => {
  expect(await read(`stock-value-totals?category=depozit&day=${day}`)).toMatchObject(totals);
});

test('it is listed by product or category, with an unknown cost as unknown', async () => {
  const query = 'category=depozit&day=2025-07-01';
  expect(await read(`stock-values?${query}&by=category`)).toMatchObject([
    { name: 'Raft', units: 4, unknownUnits: 0, value: 500.01 },
    { name: 'Depozit', units: 7, unknownUnits: 7, value: null },
  ]);
  expect(await read(`stock-values?${query}&only=unknown`)).toMatchObject([{ name: 'Cablu' }]);
  await shop.staff.get(`/api/admin/stock-values?${query}&offset=5`).expect('x-total-count', '2');
  const { text } = await shop.staff.get(`/api/admin/stock-value-exports?${query}&sort=name`);
  expect(text.split('\r\n').slice(1)).toEqual([
    'Cablu;;7;necunoscut;necunoscut',
    'SSD;SSD-1;4;125,0025;500,01',
    '',
  ]);
});

test('a day that has not come is refused', async () => {
  const { body } = await shop.staff.get('/api/admin/stock-values?day=2999-01-01').expect(400);
  expect(body.fields).toEqual({ day: 'This day has not come yet' });
});
