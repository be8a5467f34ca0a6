import { eventually } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { overhearStatements, type Overheard } from '@rigshop/infra/testing/statements';
import { testServerUrls } from '@rigshop/infra/testing/test-servers';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

/** What the pollers, the relays and the consumers send, whenever they please. */
const BACKGROUND =
  /due_at"? <=|published_to|handled_events|(FROM|INTO) connections|FROM pause|FROM catalogue|FROM "settings"|audit_log|image_fetches|AS shown|FROM companies WHERE checked_at|company_requests|awb_checks|FROM awbs WHERE is_watched|locker_gone|buyer_vat IS NOT NULL|^(START|COMMIT)/;

let postgres: Overheard;
let shop: TestShop;
let products: number[];
beforeAll(async () => {
  postgres = await overhearStatements(testServerUrls().POSTGRES_URL);
  shop = await openTestShop(['svc-catalog', 'svc-orders'], { POSTGRES_URL: postgres.url });
  products = [];
  for (const name of ['one', 'two', 'three'])
    products.push(await shop.addProduct({ name: `Zephyrion ${name}` }));
});
afterAll(async () => {
  await shop.close();
  await postgres.close();
});

/** Each as its verb and its first table. */
async function statementsOf(request: PromiseLike<unknown>) {
  const before = postgres.statements.length;
  await request;
  return postgres.statements
    .slice(before)
    .filter((text) => !BACKGROUND.test(text))
    .map(
      (text) => `${/SELECT|INSERT|UPDATE/.exec(text)?.[0]} ${/(?:FROM|INTO|UPDATE) "?(\w+)/.exec(text)?.[1]}`,
    );
}

const get = (path: string) => shop.guest().get(path).expect(200);

test('a list takes two statements, one once its products are known, and none from the cache', async () => {
  expect(await statementsOf(get('/api/products?search=zephyrion'))).toHaveLength(2);
  expect(await statementsOf(get('/api/products?search=zephyrion+two'))).toHaveLength(1);
  expect(await statementsOf(get('/api/products?search=zephyrion'))).toHaveLength(0);
});

test('a typo takes one more', async () => {
  await get('/api/products?search=zephyrion+three');
  expect(await statementsOf(get('/api/products?search=zephyrin+three'))).toHaveLength(2);
});

test('a product takes one', async () => {
  expect(await statementsOf(get(`/api/products/${products[0]}`))).toEqual(['SELECT products']);
});

test.each([1, 3])('a checkout takes the same nine for %i lines', async (count) => {
  const order = orderFor(products.slice(0, count).map((id) => [id, 1]));
  expect(await statementsOf(shop.guest().post('/api/orders').send(order).expect(201))).toEqual([
    'INSERT checkouts',
    'INSERT holds',
    'SELECT products',
    'UPDATE holds',
    'UPDATE products',
    'SELECT settings',
    'UPDATE checkouts',
    'INSERT orders',
    'INSERT outbox',
  ]);
});

// This file has the line to PostgreSQL that it takes. It lasts as long as the gateway waits.
test('an order that got a 503 while PostgreSQL stood still is not placed when it goes on', async () => {
  const id = await shop.addProduct({ stock: 1 });
  const order = () =>
    shop
      .guest()
      .post('/api/orders')
      .send(orderFor([[id, 1]], { email: 'paused@test.example' }));
  const goOn = postgres.stallAt(/INSERT INTO order_listings/);
  const { status } = await order();
  goOn();
  expect(status).toBe(503);

  await eventually(async () => expect(await shop.stockOf(id)).toEqual({ stock: 1, reserved: 0, sold: 0 }));
  const { body: again } = await order().expect(201);
  expect((await shop.staff.get('/api/admin/orders?search=paused')).body).toMatchObject([{ id: again.id }]);
});
