import { ROUTES, type Method } from '@rigshop/infra/testing/documented-routes';
import { connectTo, orderFor, type Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Visit } from '@rigshop/infra/testing/visitor';
import fc from 'fast-check';

let shop: TestShop;
let product: number;
let order: Purchase;
beforeAll(async () => {
  shop = await openTestShop(undefined, {}, { couriers: true });
  product = await shop.addProduct({ stock: null });
  order = await shop.buy(product);
});
afterAll(() => shop.close());

function fill(path: string, orderId = order.id) {
  const values: Record<string, string | number> = {
    orderId,
    id: product,
    service: 'orders',
    name: 'x',
    code: 'TEN',
    month: '2027-01',
  };
  return path.replace(/\{(\w+)\}/g, (_match, name: string) => String(values[name] ?? crypto.randomUUID()));
}

const AWKWARD = [
  null,
  true,
  -1,
  0,
  0.5,
  2 ** 31,
  1e308,
  '',
  ' ',
  '\0',
  '\ud800',
  "'; --",
  '%',
  '$1 :x',
  '💥',
  'x'.repeat(3000),
  [],
  {},
  [[]],
  { ro: 1 },
];

/** Copies of a good body, each with one value swapped for an awkward one. */
function spoil(body: unknown): unknown[] {
  if (typeof body !== 'object' || body === null) return AWKWARD;
  const copies = Object.entries(body).flatMap(([key, value]) =>
    spoil(value).map((spoilt) =>
      Object.assign(Array.isArray(body) ? [...body] : { ...body }, { [key]: spoilt }),
    ),
  );
  return [...AWKWARD, ...copies];
}

async function expectNoServerError(request: Visit, what: unknown) {
  const { status, body, type } = await request;
  const sound =
    status < 400 ||
    (status < 500 &&
      (type === 'text/html' || (typeof body.code === 'string' && typeof body.message === 'string')));
  expect(sound ? 'sound' : { status, body, what }).toBe('sound');
}

test('no address gives a 500', async () => {
  const values = [
    '%00',
    '%',
    '%ff',
    '-1',
    '1e9',
    '99999999999999999999',
    '1.5',
    '%27',
    '%F0%9F%92%A5',
    'x'.repeat(400),
    'x'.repeat(20_000),
  ];
  const pages = ['/{id}', '/products/{id}', '/assets/{id}', '/remotes/admin/{id}'].map((path) => ({
    path,
    query: [],
  }));
  const reads = [
    ...ROUTES.filter(({ method }) => method === 'get'),
    ...pages,
    { path: '/products', query: ['search', 'sort', 'page', 'lang'] },
  ];
  // Over the wire, because the first to read an address is Node's HTTP parser.
  const { staff } = await connectTo(shop.url);
  for (const { path, query } of reads) {
    const addresses = values.flatMap((value) => [
      ...(path.includes('{') ? [path.replace(/\{\w+\}/g, value)] : []),
      ...query.flatMap((name) => [
        `${fill(path)}?${name}=${value}`,
        `${fill(path)}?${name}=1&${name}=${value}`,
      ]),
    ]);
    await Promise.all(
      addresses.map((address) => expectNoServerError(staff.get(address), address.slice(0, 100))),
    );
  }
}, 180_000);

const address = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };
const flat = {
  fullName: 'Test',
  contactEmail: 'a@test.example',
  contactPhone: '0700000000',
  deliveryMethod: 'delivery',
  deliveryAddress: 'Strada 1, Arad, Arad',
  paymentMethod: 'cash',
};
const newOrder = (orderData: object) => async () => (await shop.buy(product, orderData)).id;
const newDraft = async () => (await shop.guest().post('/api/orders').send(flat)).body.id;

const customer = { fullName: 'Test', email: 'a@test.example', phone: '0700000000', serviceId: 1 };
const newJob = async () =>
  (await shop.staff.post('/api/admin/service-orders').send({ ...customer, intake: { device: 'x' } })).body
    .order.id;
const newBooking = async () => (await shop.guest().post('/api/service-orders').send(customer)).body.id;
async function newPaidOrder() {
  const paid = await shop.buy(product);
  await shop.pay(paid);
  return paid.id;
}

/** A body that succeeds, and where it needs one, a new order on which it does. */
const WRITES: [method: Method, path: string, good: () => object, orderId?: () => Promise<string>][] = [
  [
    'post',
    '/api/orders',
    () =>
      orderFor([[product, 1]], {
        notes: 'x',
        billingAddress: address,
        company: { name: 'Test SRL', cui: '12345674' },
      }),
  ],
  ['post', '/api/orders', () => flat],
  ['post', '/api/quotes', () => ({ cartItems: [{ id: product, type: 'product', quantity: 1 }], ...address })],
  [
    'post',
    '/api/orders/{orderId}/items',
    () => ({ items: [{ productId: product, serviceId: null, quantity: 1 }] }),
    newDraft,
  ],
  ['post', '/api/orders/{orderId}/billing-address', () => address, newOrder({ deliveryMethod: 'pickup' })],
  [
    'post',
    '/api/admin/orders/{orderId}/fulfilment',
    () => ({ state: 'shipped', courier: 'x', trackingNumber: 'x' }),
    newOrder({ paymentMethod: 'cash' }),
  ],
  [
    'post',
    '/api/admin/orders/{orderId}/shipments',
    () => ({
      courier: 'fan',
      lines: [{ line: 0, quantity: 1 }],
      serials: [{ line: 0, serials: [crypto.randomUUID()] }],
      weightKg: 1,
    }),
    newOrder({ paymentMethod: 'cash' }),
  ],
  [
    'post',
    '/api/admin/orders/{orderId}/return-awbs',
    () => ({ courier: 'sameday', purpose: 'return', address }),
    newBooking,
  ],
  ['post', '/api/admin/orders/{orderId}/payments', () => ({ method: 'cash', amount: 1, reference: 'x' })],
  [
    'post',
    '/api/admin/products',
    () => ({
      name: { ro: 'x', en: 'y' },
      price: 1,
      stock: 1,
      description: 'x',
      imageUrl: '/x',
      category: 'x',
      model: 'x',
      maker: { name: 'x' },
      attributes: { kind: 'gpu', gpuChip: 'x' },
      specifications: { cpu: 'x' },
      warrantyMonths: 1,
    }),
  ],
  [
    'post',
    '/api/contact-messages',
    () => ({ name: 'Test', email: 'a@test.example', subject: 'x', message: 'x', consent: true }),
  ],
  [
    'post',
    '/api/admin/coupons',
    () => ({ code: crypto.randomUUID(), kind: 'percent', value: 10, endsOn: '2099-01-01', usageLimit: 1 }),
  ],
  ['post', '/api/payments/{orderId}/attempts', () => ({ method: 'paypal' }), newOrder({})],
  [
    'post',
    '/api/admin/payments/{orderId}/refunds',
    () => ({ lines: [{ line: 0, quantity: 1 }] }),
    newPaidOrder,
  ],
  [
    'patch',
    '/api/admin/orders/{orderId}',
    () => ({ fullName: 'Test', serials: [{ line: 0, serials: ['x'] }] }),
  ],
  [
    'post',
    '/api/withdrawals',
    () => ({ orderNumber: order.id, email: 'buyer@test.example', fullName: 'Test', iban: '' }),
  ],
  [
    'post',
    '/api/service-orders',
    () => ({ ...customer, pcPrice: 1, licenseKey: 'x', slot: null, productOrderId: order.id }),
  ],
  [
    'post',
    '/api/admin/service-orders/{orderId}/quotes',
    () => ({ labour: [{ name: 'x', price: 1 }], parts: [{ productId: product, quantity: 1 }] }),
    newJob,
  ],
  ['post', '/api/generate-qr', () => ({ url: 'x', size: 128 })],
  ['post', '/api/chatbot', () => ({ message: 'nova', language: 'ro' })],
  ['patch', '/api/admin/products/{id}', () => ({ price: 1000, stock: 1000, published: true })],
  [
    'patch',
    '/api/admin/settings',
    () => ({ shop: { name: 'x' }, delivery: { fee: 1 }, invoicing: { series: 'X', vatRate: 21 } }),
  ],
];

test.each(WRITES)('no spoilt body of %s %s gives a 500', async (...[method, path, good, orderId]) => {
  let target = await orderId?.();
  async function send(body: unknown) {
    const request = shop.staff[method](fill(path, target))
      .type('application/json')
      .send(JSON.stringify(body));
    await expectNoServerError(request, body);
    const { ok } = await request;
    if (ok) target = await orderId?.();
    return ok;
  }
  expect(await send(good())).toBe(true);
  for (const body of spoil(good())) await send(body);
});

test('no write gives a 500 for arbitrary JSON', async () => {
  for (const { method, path } of ROUTES.filter(
    (route) => route.method === 'post' || route.method === 'patch',
  )) {
    for (const body of [...AWKWARD, ...fc.sample(fc.jsonValue(), 10)]) {
      await expectNoServerError(
        shop.staff[method](fill(path)).type('application/json').send(JSON.stringify(body)),
        {
          path,
          body,
        },
      );
    }
  }
});
