import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { once } from 'node:events';
import { connect } from 'node:net';

let shop: TestShop;
let id: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders']);
  id = await shop.addProduct({ stock: 10 });
});
afterAll(() => shop.close());

const withQuantity = (quantity: number) => JSON.stringify(orderFor([[id, quantity]]));
const withData = (orderData: object) => JSON.stringify(orderFor([[id, 1]], orderData));

test.each<[string, () => string, number, string]>([
  ['broken JSON', () => '{"orderData":', 400, 'not valid JSON'],
  ['no body', () => '', 400, 'body'],
  ['a raw NUL byte', () => withData({}).replace('Test', '\0'), 400, 'not valid JSON'],
  ['an escaped NUL', () => withData({ fullName: 'A\0B' }), 400, 'orderData.fullName'],
  ['a name that no invoice could carry', () => withData({ fullName: '- -' }), 400, "buyer's name"],
  ['half a surrogate pair', () => withData({ notes: '\ud83d' }), 400, 'orderData.notes'],
  ['deep nesting', () => '['.repeat(50_000) + ']'.repeat(50_000), 400, 'Nested deeper'],
  ['an empty cart', () => JSON.stringify(orderFor([])), 400, 'The cart is empty'],
  ['no cart', () => JSON.stringify({ orderData: orderFor([]).orderData }), 400, 'cartItems'],
  ['a quantity of 0', () => withQuantity(0), 400, 'cartItems.0.quantity'],
  ['a quantity of -1', () => withQuantity(-1), 400, 'cartItems.0.quantity'],
  ['a quantity of 1.5', () => withQuantity(1.5), 400, 'cartItems.0.quantity'],
  ['a quantity of 1e9', () => withQuantity(1e9), 400, 'cartItems.0.quantity'],
  [
    'an unknown product',
    () =>
      JSON.stringify(
        orderFor([
          [id, 1],
          [999_999, 1],
        ]),
      ),
    422,
    '999999 is not on sale',
  ],
  ['an id past any integer column', () => JSON.stringify(orderFor([[1e12, 1]])), 400, 'cartItems.0.id'],
  ['a delivery with no address', () => withData({ address: ' ' }), 400, 'required for delivery'],
  [
    'a second address in the e-mail',
    () => withData({ email: 'a@test.example\r\nBcc: b@test.example' }),
    400,
    'valid email',
  ],
  ['a 10 MB body', () => withData({ notes: 'x'.repeat(10_000_000) }), 413, '256 KiB'],
])('%s is refused in the error shape, and no stock moves', async (_what, body, status, cause) => {
  const reply = await shop.guest().post('/api/orders').type('application/json').send(body()).expect(status);
  expect(reply.body).toMatchObject({
    code: expect.stringMatching(/^[a-z_]+$/),
    message: expect.stringContaining(cause),
  });
  expect(await shop.stockOf(id)).toEqual({ stock: 10, reserved: 0, sold: 0 });
});

test('a 10 MB body that declares no length is refused too', async () => {
  const body = new Blob([withData({ notes: 'x'.repeat(10_000_000) })]).stream();
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${shop.url}/api/orders`, {
    method: 'POST',
    headers,
    body,
    duplex: 'half',
  } as RequestInit);
  expect([response.status, (await response.json()).code]).toEqual([413, 'body_too_large']);
});

test.each([
  [413, '/api/orders'],
  [401, '/api/admin/service-orders/none/photos'],
])('a slow sender reads its %i at once, and is not cut off', async (status, path) => {
  const body = Buffer.alloc(10_000_000);
  const socket = connect({ port: shop.config.PORT, host: '127.0.0.1', allowHalfOpen: true });
  socket.write(`POST ${path} HTTP/1.1\r\nhost: shop\r\nconnection: close\r\n`);
  socket.write(`content-length: ${body.length + 1}\r\n\r\n.`);
  expect(String(await once(socket, 'data'))).toContain(`HTTP/1.1 ${status}`);
  const [hadError] = await once(socket.end(body).resume(), 'close');
  expect(hadError).toBe(false);
});

test('a body that is not JSON is refused by its type', async () => {
  expect(
    (await shop.guest().post('/api/orders').type('application/x-www-form-urlencoded').send('a=1').expect(415))
      .body.code,
  ).toBe('unsupported_media_type');
});
