import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import Ajv from 'ajv/dist/2020';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createRevolutClient } from './revolut-client';
import { subscribe } from './revolut-webhook';

type Call = TestShop['providers']['paypal']['calls'][number];

const FILES = {
  paypal: [
    'paypal/checkout_orders_v2.json',
    'paypal/payments_payment_v2.json',
    'paypal/notifications_webhooks_v1.json',
  ],
  revolut: ['revolut/merchant-2026-04-20.json'],
};

/** Forbids fields that a schema does not name, since a provider would ignore a misspelt one in silence. */
const closed = (schema: object) => ({ ...schema, unevaluatedProperties: false });

function tighten(key: string, value: Record<string, object> | null) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (key === 'items') return closed(value);
  if (key !== 'properties') return value;
  // A webhook's event is the provider's own, and is passed back as it came.
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, name === 'webhook_event' ? {} : closed(field)]),
  );
}

function load(file: string) {
  const document = JSON.parse(
    readFileSync(path.join(process.env.REFERENCE_DIR ?? '', file), 'utf8'),
    tighten,
  );
  const ajv = new Ajv({
    strict: false,
    validateSchema: false,
    validateFormats: false,
    unicodeRegExp: false,
    allErrors: true,
  });
  ajv.addSchema({ components: document.components }, 'api');
  const check = (schema: { $ref?: string }, value: unknown) => {
    const validate = ajv.compile(schema.$ref ? closed({ $ref: `api${schema.$ref}` }) : schema);
    return validate(value)
      ? []
      : (validate.errors ?? []).map(
          (error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`,
        );
  };
  return { document, check };
}
const published = { paypal: FILES.paypal.map(load), revolut: FILES.revolut.map(load) };

/** The published operation that a call is, and all that is wrong with the call by it. */
function judge(name: keyof typeof FILES, { method, path: address, headers, body }: Call) {
  const { pathname: called, searchParams } = new URL(address, 'https://provider.example');
  for (const { document, check } of published[name]) {
    const template = Object.keys(document.paths).find((each) =>
      new RegExp(`^${each.replace(/\{\w+\}/g, '[^/]+')}$`).test(called),
    );
    const operation = template && document.paths[template][method.toLowerCase()];
    if (!operation) continue;
    const parameters = [...(document.paths[template].parameters ?? []), ...(operation.parameters ?? [])].map(
      (each) => (each.$ref ? document.components.parameters[each.$ref.split('/').at(-1)] : each),
    );
    const faults = parameters
      .filter((each) => each.in === 'header')
      .flatMap(({ name: header, required, schema }) => {
        const value = headers[header.toLowerCase()];
        return value === undefined ? (required ? [`${header} is missing`] : []) : check(schema, value);
      });
    for (const [key, value] of searchParams) {
      const { schema } = parameters.find((each) => each.in === 'query' && each.name === key) ?? {};
      const typed = { integer: Number(value), array: [value] }[schema?.type] ?? value;
      faults.push(...(schema ? check(schema, typed) : [`There is no parameter ${key}`]));
    }
    const schema = operation.requestBody?.content['application/json'].schema;
    if (schema) faults.push(...check(schema, JSON.parse(body)));
    else if (body !== '') faults.push('It takes no body');
    return { operation: `${method} ${template}`, faults };
  }
  return { operation: `${method} ${called}`, faults: ['No such operation'] };
}

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {
    PUBLIC_URL: 'http://shop.example',
  });
  shop.providers.fault('paypal', { refund: 'PENDING' });
  shop.providers.fault('revolut', { refuseLocalRedirect: true });
  await shop.staff.post('/api/admin/coupons').send({ code: 'ZECE', kind: 'percent', value: 10 }).expect(201);

  // Two webhooks that lack events make the shop change one and delete the other.
  const revolut = createRevolutClient({
    report: () => {},
    url: `${shop.urlOf('providers')}/revolut`,
    secretKey: shop.wiring().secrets.providers,
  });
  const body = { url: 'https://twice.example/hook', events: ['ORDER_FAILED'] };
  await atOnce(2, () => revolut.call('/webhooks', { method: 'POST', body }));
  await subscribe(revolut, body.url);
});
afterAll(() => shop.close());

test.each([
  [
    'paypal' as const,
    'paypal',
    [
      'POST /v2/checkout/orders',
      'GET /v2/checkout/orders/{id}',
      'POST /v2/checkout/orders/{id}/capture',
      'POST /v1/notifications/verify-webhook-signature',
      'POST /v2/payments/captures/{capture_id}/refund',
      'GET /v2/payments/refunds/{refund_id}',
    ],
  ],
  [
    'revolut' as const,
    'revolutpay',
    [
      'POST /api/orders',
      'GET /api/orders/{order_id}',
      'POST /api/orders/{order_id}/cancel',
      'POST /api/orders/{order_id}/refund',
      'GET /api/disputes',
      'GET /api/disputes/{dispute_id}',
      'GET /api/webhooks',
      'POST /api/webhooks',
      'PATCH /api/webhooks/{webhook_id}',
      'DELETE /api/webhooks/{webhook_id}',
    ],
  ],
])(
  "every kind of request that we send to %s fits the provider's OpenAPI file",
  async (name, method, operations) => {
    const product = await shop.addProduct({ price: 1234.56 });
    for (const [details, needPostcode] of [
      [{ language: 'ro', address: `${'Strada Foarte Lungă '.repeat(7)}1, 400001` }, false],
      [{ language: 'en' }, true],
      [{ deliveryMethod: 'pickup' }, false],
    ] as const) {
      shop.providers[name].faults.needPostcode = needPostcode;
      const buyer = shop.guest();
      const placed = await buyer
        .post('/api/orders')
        .send({ ...orderFor([[product, 1]], details), couponCode: 'ZECE' })
        .expect(201);
      const order = { ...placed.body.order, buyer };
      const { id } = order;
      const start = () => shop.startPayment(order, method);
      shop.providers.choose(await start(), 'decline');
      await shop.becomes(id, { status: 'failed' });
      const payment = await start();
      shop.providers.choose(payment, 'approve');
      await shop.becomes(id, { status: 'completed' });
      await shop.staff
        .post(`/api/admin/payments/${id}/refunds`)
        .send({ lines: [{ line: 0 }] })
        .expect(201);
      shop.providers.dispute(payment, 'needs_response');
    }

    // The files leave out the token call.
    const verdicts = () =>
      shop.providers[name].calls
        .filter((call) => !call.path.includes('oauth2'))
        .map((call) => judge(name, call));
    await eventually(() =>
      expect(new Set(verdicts().map(({ operation }) => operation))).toEqual(new Set(operations)),
    );
    expect(verdicts().filter(({ faults }) => faults.length > 0)).toEqual([]);
  },
);

test('a request that is wrong fails the check', () => {
  const spoil = (name: keyof typeof FILES, pattern: RegExp, wrong: string, headers = {}) => {
    const [call] = shop.providers[name].calls.filter((each) => each.path.endsWith('/orders'));
    return judge(name, {
      ...call,
      headers: { ...call.headers, ...headers },
      body: call.body.replace(pattern, wrong),
    }).faults;
  };
  expect(spoil('paypal', /"value":"[\d.]+"/, '"value":1').join()).toContain('must be string');
  expect(spoil('paypal', /return_url/, 'returnUrl').join()).toContain('returnUrl');
  expect(spoil('revolut', /"amount":\d+/, '"amount":12.5').join()).toContain('must be integer');
  expect(spoil('paypal', /admin_area_2/, 'city').join()).toContain('city');
  expect(spoil('revolut', /"postcode"/, '"zip"').join()).toContain('postcode');
  expect(spoil('revolut', /^/, '', { 'revolut-api-version': undefined })).toEqual([
    'Revolut-Api-Version is missing',
  ]);
});
