import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Visitor } from '@rigshop/infra/testing/visitor';
import fc from 'fast-check';
import { catalog } from '../operations';

let shop: TestShop;
let clerk: Visitor;
let supplierId: number;
let made = 0;
const post = (path: string, body: object = {}, as = shop.staff) => as.post(`/api/admin/${path}`).send(body);
const read = async (path: string, as = shop.staff) => (await as.get(`/api/admin/${path}`).expect(200)).body;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments']);
  supplierId = (await post('suppliers', { name: 'Distribuitor SRL', cui: '12345674' })).body.id;
  clerk = shop.guest();
  await post('session', (await shop.hire('clerk')).credentials, clerk).expect(200);
});
afterAll(() => shop.close());

const receive = (productId: number, quantity: number, more = {}) =>
  post('goods-receipts', { supplierId, lines: [{ productId, quantity, unitCost: 77.77, ...more }] }).expect(
    201,
  );

/** A category of its own, with these products in stock, and its stocktake under way. */
async function counting(...stocks: (number | { quantity: number; serials?: string[]; fields: object })[]) {
  const category = (await post('categories', { name: `Raft ${++made}` }).expect(201)).body.slug;
  const products: number[] = [];
  for (const stock of stocks) {
    const { quantity, fields, ...more } = typeof stock === 'number' ? { quantity: stock, fields: {} } : stock;
    products.push(await shop.addProduct({ stock: 0, price: 100, category, ...fields }));
    await receive(products.at(-1), quantity, more);
  }
  const { id } = (await post('stocktakes', { category }, clerk).expect(201)).body;
  const path = `stocktakes/${id}`;
  return {
    category,
    products,
    path,
    scan: (code: string) => post(`${path}/counts`, { code }, clerk),
    type: (productId: number, counted: number) => post(`${path}/counts`, { productId, counted }, clerk),
    finish: (body = {}, as = clerk) => post(`${path}/finish`, body, as),
  };
}

async function sell(product: number, quantity = 1) {
  const { sold } = await shop.stockOf(product);
  const { id } = await shop.buy(product, { paymentMethod: 'cash' }, quantity);
  await post(`orders/${id}/fulfilment`, { state: 'shipped', courier: 'FAN Courier' }).expect(200);
  await eventually(async () => expect((await shop.stockOf(product)).sold).toBe(sold + quantity));
}

test('what is sold or received around a count is no difference, and finishing applies the rest once', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: -3, max: 3 }),
      fc.shuffledSubarray(['sell', 'receive', 'reserve', 'count'], { minLength: 4 }),
      async (difference, steps) => {
        const { products, type, finish, path } = await counting(10);
        const [product] = products;
        let onShelf = 10 + difference;
        for (const step of steps) {
          if (step === 'sell') await sell(product, 2);
          if (step === 'receive') await receive(product, 5);
          if (step === 'reserve') await shop.buy(product);
          if (step === 'count') await type(product, onShelf).expect(200);
          onShelf += { sell: -2, receive: 5 }[step] ?? 0;
        }
        const replies = await atOnce(3, () => finish().expect(200));
        expect(new Set(replies.map(({ body }) => body.number)).size).toBe(1);
        expect(await shop.stockOf(product)).toMatchObject({ stock: onShelf - 1, reserved: 1 });
        const { surplus, shortage } = await read(`${path}/value`);
        expect(surplus - shortage).toBeCloseTo(difference * 77.77, 2);
      },
    ),
    { numRuns: 6 },
  ));

test('a scan adds one, by barcode, SKU or maker’s code, however many scan at once', async () => {
  const fields = { gtin: '036000291452', sku: 'SSD-1', makerCode: 'MZ-V9P' };
  const { scan, path, category } = await counting({ quantity: 9, fields });
  for (const code of ['0036000291452', ' ssd-1 ', 'mz-v9p']) await scan(code).expect(200);
  await atOnce(4, () => scan('SSD-1').expect(200));
  await atOnce(3, () => scan('SSD-1').set('Idempotency-Key', 'one').expect(200));
  expect(await read(`${path}/lines`, clerk)).toMatchObject([{ counted: 8, expected: 9 }]);

  await shop.addProduct({ sku: 'ELSEWHERE' });
  await shop.addProduct({ sku: 'UNTRACKED', stock: null, category, makerCode: 'MZ-V9P' });
  const refusals = {
    'NO-SUCH': 'count_code_unknown',
    ELSEWHERE: 'count_outside',
    UNTRACKED: 'stock_not_tracked',
    'MZ-V9P': 'count_code_shared',
  };
  for (const [code, refusal] of Object.entries(refusals)) expect((await scan(code)).body.code).toBe(refusal);
  expect(`stocktakes/${(await post('stocktakes', { category })).body.id}`).toBe(path);
});

test.each([
  [
    'was corrected by hand',
    (id) => post('stock-movements', { cause: 'correction', lines: [{ id, change: -1 }] }),
  ],
  ['sold more than were counted', (id) => sell(id, 3)],
])('a product that %s since its count is counted again', async (_what, overtake) => {
  const { products, type, finish, path } = await counting(5);
  await type(products[0], 2);
  await overtake(products[0]);
  expect((await finish().expect(409)).body.code).toBe('stocktake_needs_recount');
  expect(await read(`${path}/lines?show=recount`)).toMatchObject([{ recount: 'moved' }]);
  await type(products[0], 1);
  await finish().expect(200);
  expect((await shop.stockOf(products[0])).stock).toBe(1);
});

test('what nobody counted is left alone, unless the owner says that it is gone and it has not moved', async () => {
  const first = await counting(4, 4);
  await first.finish().expect(409);
  await first.type(first.products[0], 4);
  await first.finish().expect(200);
  expect((await shop.stockOf(first.products[1])).stock).toBe(4);

  const { products, path, finish } = await counting(4, 4);
  await receive(products[1], 1);
  expect(await read(path)).toMatchObject({ uncounted: 2, zeroable: 1 });
  await finish({ zeroUncounted: true }).expect(403);
  await finish({ zeroUncounted: true }, shop.staff).expect(200);
  expect(await Promise.all(products.map((id) => shop.stockOf(id)))).toMatchObject([
    { stock: 0 },
    { stock: 5 },
  ]);
});

test('a count below what is reserved makes the newest order wait, and names it', async () => {
  const { products, type, finish } = await counting(3);
  await shop.buy(products[0]);
  const newest = await shop.buy(products[0]);
  expect((await type(products[0], 1)).body).toMatchObject({ reserved: 2, shortForOrders: 1 });
  expect((await finish().expect(200)).body.orders).toEqual([newest.id]);
  expect(await shop.stockOf(products[0])).toMatchObject({ stock: 0, reserved: 1 });
});

test('a serial that is not found is written off, and one that turns up comes back', async () => {
  const fields = { needsSerial: true, sku: 'GPU' };
  const { products, scan, type, finish, category, path } = await counting({
    quantity: 3,
    serials: ['G-1', 'G-2', 'G-3'],
    fields,
  });
  const onShelf = async () =>
    (
      await shop.query(
        'svc-catalog',
        `SELECT serial FROM units WHERE state = 'on_shelf' AND product_id = ${products[0]} ORDER BY 1`,
      )
    ).map(({ serial }) => serial);
  expect((await scan('GPU')).body.code).toBe('count_by_serial');
  expect((await type(products[0], 2)).body.recount).toBe('serials');
  await finish().expect(409);
  for (const serial of ['g1', 'G-3']) await scan(serial).expect(200);
  expect((await scan('G-1')).body.code).toBe('serial_counted');
  await finish().expect(200);
  expect(await read(`${path}/lines`)).toMatchObject([{ counted: 2, missingSerials: ['G-2'] }]);
  expect(await onShelf()).toEqual(['G-1', 'G-3']);

  const again = `stocktakes/${(await post('stocktakes', { category })).body.id}`;
  for (const code of ['G-1', 'G-2', 'G-3']) await post(`${again}/counts`, { code }).expect(200);
  await post(`${again}/finish`).expect(200);
  expect([await onShelf(), (await shop.stockOf(products[0])).stock]).toEqual([['G-1', 'G-2', 'G-3'], 3]);
});

test('a finished list never changes, and shows a clerk no value', async () => {
  const { products, type, finish, path } = await counting({ quantity: 5, fields: { name: '=Mouse' } });
  await type(products[0], 3);
  await clerk.get(`/api/admin/${path}/sheet`).expect(409);
  await finish().expect(200);
  await shop.staff.patch(`/api/admin/products/${products[0]}`).send({ name: 'Renamed' }).expect(200);
  await receive(products[0], 5, { unitCost: 500 });
  await type(products[0], 9).expect(409);
  for (const gone of [path, `${path}/counts/${products[0]}`])
    await shop.staff.delete(`/api/admin/${gone}`).expect(409);

  const { text } = await shop.staff.get(`/api/admin/${path}/valued-sheet`).expect(200);
  expect(text.split('\r\n')[1]).toBe("'=Mouse;;5;3;0;2;;;clerk.1@test.example;77,77;-155,54");
  for (const part of ['', '/lines', '/sheet'])
    expect((await clerk.get(`/api/admin/${path}${part}`).expect(200)).text).not.toMatch(
      /77[.,]77|155[.,]54|cost/i,
    );
  for (const part of ['value', 'valued-lines', 'valued-sheet'])
    await clerk.get(`/api/admin/${path}/${part}`).expect(403);
});

test('a discarded stocktake takes no number, and doctor finds the stock in order', async () => {
  const { path, type, products } = await counting(2);
  await type(products[0], 0);
  await clerk.delete(`/api/admin/${path}`).expect(204);
  const numbers = (await read('stocktakes')).flatMap(({ number }) => number ?? []);
  expect(numbers).toEqual(numbers.map((_number, at) => numbers.length - at));
  for (const check of Object.values(catalog.checks))
    expect(
      await check({ query: (statement, values) => shop.query('svc-catalog', statement, values) }),
    ).toEqual([]);
});
