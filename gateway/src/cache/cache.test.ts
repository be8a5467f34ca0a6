import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import supertest from 'supertest';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders'])));
afterAll(() => shop.close());

/** Far below the minute after which an entry expires anyway, so only a new version can explain the change. */
const BEFORE_EXPIRY_MS = 20_000;

/** Behind the catalog's back, so that the version stays and only a fresh read can see it. */
const repriceSilently = (id: number) =>
  shop.query('svc-catalog', 'UPDATE products SET price = price + 100 WHERE id = $1', [id]);

test('a reply is kept by its normalised address and its language, for every visitor', async () => {
  const id = await shop.addProduct({ category: 'kept' });
  const price = async (request: supertest.Test) => (await request.expect(200)).body[0].price;
  expect(await price(shop.staff.get('/api/products?category=kept&limit=1'))).toBe(1000);
  await repriceSilently(id);
  expect(await price(shop.guest().get('/api/products?limit=1&utm_source=mail&category=%6Bept'))).toBe(1000);
  expect(
    await price(shop.guest().get('/api/products?category=kept&limit=1').set('cookie', 'language=en')),
  ).toBe(1001);
  expect((await shop.staff.get(`/api/admin/products/${id}`)).body.price).toBe(1001);
});

test('an edit shows at once where it was made, and an edit or a sell-out reaches every replica', async () => {
  const replica = await shop.replicate('gateway');
  const id = await shop.addProduct({ stock: 4 });
  const read = async (url: string) => (await supertest(url).get(`/api/products/${id}`)).body;
  const listed = async () => (await supertest(replica).get(`/api/products?id=${id}`)).body[0];
  await Promise.all([read(shop.url), read(replica), listed()]);

  await shop.staff.patch(`/api/admin/products/${id}`).send({ price: 777 }).expect(200);
  expect((await read(shop.url)).price).toBe(777);
  await eventually(async () => expect((await read(replica)).price).toBe(777), BEFORE_EXPIRY_MS);
  expect(await listed()).toMatchObject({ price: 777, inStock: true });
  await shop.buy(id, {}, 4);
  await eventually(async () => expect((await read(replica)).inStock).toBe(false), BEFORE_EXPIRY_MS);
  expect(await listed()).toMatchObject({ inStock: false });
});

test('a sale that leaves the availability as it was leaves the cache alone', async () => {
  const id = await shop.addProduct({ stock: 50 });
  const version = () => shop.query('svc-catalog', 'SELECT version FROM catalogue');
  const before = await version();
  await shop.buy(id);
  expect(await version()).toEqual(before);
});

test('one request fills a miss, and the others wait for it', async () => {
  const id = await shop.addProduct();
  const waiting = () =>
    shop.query('svc-catalog', `SELECT FROM pg_locks WHERE relation = 'products'::regclass AND NOT granted`);
  const release = await shop.lock('svc-catalog', 'LOCK products');
  const replies = atOnce(10, () => shop.guest().get(`/api/products/${id}`).expect(200));
  await eventually(async () => expect(await waiting()).not.toEqual([]));
  await shop.guest().get('/api/services').expect(200);
  const reads = await waiting();
  await release();
  await replies;
  expect(reads).toHaveLength(1);
});

test('replies are compressed and carry an ETag, and images are immutable', async () => {
  const { headers, body } = await supertest(shop.url)
    .get('/api/products')
    .set('accept-encoding', 'br;q=0, gzip')
    .expect('content-encoding', 'gzip');
  await shop
    .guest()
    .get('/api/products')
    .set('if-none-match', headers.etag ?? '')
    .expect(304);
  await shop
    .guest()
    .get(body[0].imageUrl)
    .expect('cache-control', /immutable/)
    .expect('content-type', /svg/);
});
