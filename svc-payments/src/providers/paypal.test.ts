import { reservePorts } from '@rigshop/infra/testing/launch';
import { demoProviders, testProviders } from '@rigshop/infra/testing/providers';
import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { openDatabase } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import { rmSync } from 'node:fs';
import { referenceFor } from '../attempts/reserve-attempt';
import { schema } from '../db/schema';
import { connectPayPal } from './paypal';
import type { Sum } from './provider';

const folder = temporaryFolder();
let ports: Awaited<ReturnType<typeof reservePorts>>;
let standIn: ReturnType<typeof demoProviders>;
let url: string;

async function startStandIn() {
  standIn = demoProviders(folder, ports.of('providers'), { secret: 'secret', publicUrl: url, localUrl: url });
  testProviders(standIn.desks).fault('paypal', { webhooks: 'lose' });
  await standIn.start();
}
beforeAll(async () => {
  ports = await reservePorts();
  url = `http://127.0.0.1:${ports.of('providers')}`;
  await startStandIn();
});
afterAll(async () => {
  await standIn.stop();
  ports.release();
  rmSync(folder, { recursive: true });
});

const connect = (secret = 'secret') =>
  connectPayPal({
    url: `${url}/paypal`,
    variables: { PAYPAL_CLIENT_ID: 'demo', PAYPAL_CLIENT_SECRET: secret },
    report: () => {},
  });
const request = (reference: string, currency: Sum['currency'] = 'EUR') => ({
  id: crypto.randomUUID(),
  reference,
  charge: { minor: 1999, currency },
  description: 'Test',
  lines: [],
  shipTo: null,
  shopName: 'Test',
  language: 'en' as const,
  returnUrl: url,
  cancelUrl: url,
});

async function approved(paypal: ReturnType<typeof connect>, reference: string) {
  const { providerId } = await paypal.create(request(reference));
  testProviders(standIn.desks).choose(providerId, 'approve');
  return providerId;
}

test('two installations with one PayPal account both get the same order number paid, and neither twice', async () => {
  const paypal = connect();
  for (const installation of [await createTestDatabase(), await createTestDatabase()]) {
    const database = await openDatabase(installation, schema, createLog('test', 'silent'));
    const reference = await referenceFor(database.manager, '10000001', 0);
    await database.destroy();
    const pay = async () => paypal.capture?.(await approved(paypal, reference), crypto.randomUUID());
    expect(await pay()).toMatchObject({ state: 'paid', terms: { minor: 1999, reference } });
    expect(await pay()).toEqual({ state: 'failed', failure: 'DUPLICATE_INVOICE_ID', isOurs: true });
  }
});

test('an order that is already captured is paid, also under another key and after the token has died', async () => {
  const paypal = connect();
  const id = await approved(paypal, 'captured');
  const first = await paypal.capture?.(id, 'first');
  await standIn.stop();
  await startStandIn();
  // The first call may still meet the connection that the restart cut.
  await paypal.inspect(id).catch(() => {});
  expect([first?.state, await paypal.capture?.(id, 'second')]).toEqual(['paid', first]);
});

test('a capture before the approval changes nothing', async () => {
  const paypal = connect();
  const { providerId } = await paypal.create(request('early'));
  expect(await paypal.capture?.(providerId, 'early')).toEqual({ state: 'open', failure: null });
});

test('wrong keys and lei are refusals that name their cause', async () => {
  await expect(connect('wrong').create(request('keys'))).rejects.toMatchObject({ refusal: 'invalid_client' });
  await expect(connect().create(request('lei', 'RON'))).rejects.toMatchObject({
    refusal: 'CURRENCY_NOT_SUPPORTED',
  });
});

test('an account knows its own payments and no other, and stays the same under a new secret', async () => {
  const { providerId } = await connect().create(request('known'));
  expect([await connect().knows(providerId), await connect().knows('ANOTHER')]).toEqual([true, false]);
  expect(connect('rotated').account).toBe(connect().account);
});
