import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { reservePorts } from './launcher/ports';
import { eventually } from './testing/eventually';
import { orderFor } from './testing/shop-client';
import { openTestShop, type TestShop } from './testing/test-shop';
import { ROOT, SERVERS, type ServerName } from './workspaces';

const spans: {
  service: string;
  name: string;
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  attributes: object[];
}[] = [];

/** Stands in for an OpenTelemetry collector. */
const collector = createServer((request, response) => {
  void json(request).then(({ resourceSpans }) => {
    for (const { resource, scopeSpans } of resourceSpans) {
      const service = resource.attributes.find(({ key }) => key === 'service.name').value.stringValue;
      spans.push(...scopeSpans.flatMap((scope) => scope.spans.map((span) => ({ ...span, service }))));
    }
    response.end('{}');
  });
});

let shop: TestShop;
let product: number;
beforeAll(async () => {
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'],
    {
      METRICS_PORT: String((await reservePorts()).of('first')),
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(collector.address() as AddressInfo).port}`,
      NATS_URL: '',
    },
    { processes: SERVERS },
  );
  product = await shop.addProduct();
});
afterAll(async () => {
  await shop.close();
  collector.close();
});

async function metricsOf(name: ServerName) {
  const port = Number(shop.config.METRICS_PORT) + SERVERS.indexOf(name);
  return (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
}

async function figure(name: ServerName, metric: string) {
  const line = (await metricsOf(name)).split('\n').find((each) => each.startsWith(`rigshop_${metric}`));
  return line === undefined ? undefined : Number(line.split(' ').at(-1));
}

/** From the first span of the trace down to this one. */
function pathTo(span: (typeof spans)[number] | undefined): string[] {
  if (!span) return [];
  return [
    ...pathTo(spans.find(({ spanId }) => spanId === span.parentSpanId)),
    `${span.service} ${span.name}`,
  ];
}

test("a trace follows a payment over HTTP, NATS and BullMQ, and holds nothing of the buyer's", async () => {
  const forged = '0af7651916cd43dd8448eb211c80319c';
  const { body } = await shop
    .guest()
    .post('/api/orders')
    .set('traceparent', `00-${forged}-b7ad6b7169203331-01`)
    .send(orderFor([[product, 1]]))
    .expect(201);
  await shop.pay(body.order);

  await eventually(() => {
    const paths = spans.map(pathTo);
    expect(paths).toContainEqual([
      'gateway POST /api/orders',
      'svc-orders POST /api/orders',
      expect.stringMatching(/^svc-catalog \w+ \/internal\/holds/),
    ]);
    expect(paths).toContainEqual([
      'gateway POST /api/admin/orders/:orderId/payments',
      'svc-payments POST /api/admin/orders/:orderId/payments',
      // Whichever tells the order first.
      expect.stringMatching(/^svc-orders (payment\.received|POST \/internal\/orders\/:orderId\/account)$/),
      'svc-documents order.paid',
      'svc-documents work on documents',
    ]);
  });
  const printing = spans.find(({ name }) => name === 'work on documents');
  expect(printing?.attributes).toContainEqual({ key: 'order.id', value: { stringValue: body.id } });
  expect(JSON.stringify(spans)).not.toMatch(new RegExp(`${forged}|buyer@|Cumpărător|0700000000|readyz`));
});

test('metrics are not public, and every one that an alert names exists', async () => {
  for (const address of ['/metrics', '/api/metrics'])
    expect((await shop.guest().get(address)).text).not.toContain('rigshop_');
  const exported = (await metricsOf('gateway')) + (await metricsOf('svc-documents'));
  const named =
    readFileSync(path.join(ROOT, 'infra/monitoring/alerts.yml'), 'utf8').match(/rigshop_\w+/g) ?? [];
  expect(named.length).toBeGreaterThan(8);
  expect(named.filter((name) => !new RegExp(`^${name}\\{.*part="`, 'm').test(exported))).toEqual([]);
});

test('each place where work can be stuck shows it, and shows when it is over', async () => {
  await shop.part('nats').stop();
  await shop.part('inbox').stop();
  await shop.buy(product);
  await eventually(async () => expect(await figure('svc-orders', 'nats_up')).toBe(0));
  expect(await figure('svc-orders', 'outbox_age_seconds')).toBeGreaterThan(0);
  expect(await figure('svc-documents', 'consumer_lag_events')).toBeUndefined();

  const release = await shop.lock('svc-documents', 'LOCK order_copies IN EXCLUSIVE MODE');
  await shop.part('nats').start();
  const lag = () => figure('svc-documents', 'consumer_lag_events{consumer="orders.order"');
  await eventually(async () =>
    expect([await lag(), await figure('svc-orders', 'outbox_age_seconds')]).toEqual([1, 0]),
  );

  await release();
  const mails = () => figure('svc-documents', 'queue_depth{queue="mails"');
  await eventually(async () => expect([await lag(), Number(await mails()) >= 2]).toEqual([0, true]));
  await shop.part('inbox').start();
  await eventually(async () => expect(await mails()).toBe(0));

  await shop.query('svc-orders', "INSERT INTO parked_events VALUES (gen_random_uuid(), '{}', 'Test')");
  expect(await figure('svc-orders', 'parked_events')).toBe(1);
});
