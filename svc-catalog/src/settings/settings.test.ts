import { demoValuesIn, PLAUSIBLE, settingAt } from '@rigshop/contracts/demo-values';
import type { LaunchCheck } from '@rigshop/contracts/launch';
import { eventually } from '@rigshop/infra/testing/eventually';
import { ownSettings } from '@rigshop/infra/testing/own-settings';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { orderFor, OWNER } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import supertest from 'supertest';
import { DEMO_SETTINGS, LIVE_SETTINGS } from '../seed/settings';
import { launchChecks } from './launch-checks';

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
});
afterAll(() => shop.close());

const change = (body: object) => shop.staff.patch('/api/admin/settings').send(body);
const checks = async (part: string): Promise<LaunchCheck[]> =>
  (await shop.staff.get(`/api/admin/launch-checks/${part}`).expect(200)).body;
const blocking = async (part: string) =>
  (await checks(part)).filter(({ state }) => state === 'blocks').map(({ name }) => name);
const upload = (file: Buffer, as = 'picture') =>
  shop.staff.post(`/api/admin/settings/images?as=${as}`).type('application/octet-stream').send(file);
const png = (pixels: Buffer, width: number, height: number) =>
  sharp(pixels, { raw: { width, height, channels: 3 } })
    .png()
    .toBuffer();

test('the checklist names what blocks a demo, until the owner has put it right', async () => {
  expect(await blocking('catalog')).toEqual(['demo_values', 'sal_pictogram', 'guarantee_notice']);
  expect(await blocking('gateway')).toEqual(['public_address', 'live_mode']);
  expect(await checks('catalog')).toContainEqual(
    expect.objectContaining({ name: 'products', state: 'advised' }),
  );
  expect((await checks('catalog')).filter(({ state }) => state === 'done')).toEqual([]);

  const pixels = randomBytes(50 * 2339 * 3);
  const { url } = (await upload(await png(pixels, 50, 2339), 'artwork').expect(201)).body;
  const served = (await shop.guest().get(url).expect(200)).body;
  expect((await sharp(served).raw().toBuffer()).equals(pixels)).toBe(true);

  await shop.addProduct({ name: 'PC fără producător' });
  const { city, county, shareCapital, ...company } = ownSettings.company;
  await change({ ...ownSettings, company, legal: { salPictogramUrl: url, guaranteeNoticeUrl: url } }).expect(
    200,
  );
  const left = async () => (await checks('catalog')).find(({ name }) => name === 'demo_values')?.about;
  expect(await left()).toEqual(['company.city', 'company.county', 'company.shareCapital']);
  await change({ company: { city } }).expect(200);
  expect(await left()).toEqual(['company.county', 'company.shareCapital']);
  // The owner's capital happens to be the demo's.
  await change({ company: { county, shareCapital } }).expect(200);
  expect(await blocking('catalog')).toEqual([]);
  expect((await checks('catalog')).find(({ name }) => name === 'product_safety')?.about).toEqual([
    'PC fără producător',
  ]);
});

test('every value that the demo invents is looked for, however it is retyped', () => {
  const invented = Object.entries(DEMO_SETTINGS)
    .flatMap(([section, values]) => Object.keys(values).map((key) => `${section}.${key}`))
    .filter((path) => settingAt(DEMO_SETTINGS, path) !== settingAt(LIVE_SETTINGS, path));
  // The euro rate has a check of its own, and going live replaces it.
  expect([...demoValuesIn(DEMO_SETTINGS, DEMO_SETTINGS, []), 'payments.euroRateSource'].toSorted()).toEqual(
    invented.toSorted(),
  );
  expect(demoValuesIn(LIVE_SETTINGS, DEMO_SETTINGS, [])).toEqual([]);
  const retyped = {
    shop: { phone: '0700000000' },
    company: { name: 'MAGAZIN DEMO S.R.L.', cui: '12345674' },
  };
  expect(demoValuesIn(retyped, DEMO_SETTINGS, [])).toEqual(['shop.phone', 'company.name', 'company.cui']);
});

test.each([
  [{ county: 'București', city: 'București' }, ['company.city']],
  [{ county: 'Nowhere' }, ['company.county']],
  [{ shareCapital: 0 }, ['company.shareCapital']],
  [{ shareCapital: 0, registerNumber: 'F02/1/2020' }, []],
])('a seller with %j lacks %j', (company, lacking) => {
  const settings = {
    ...sampleSettings,
    shop: { ...sampleSettings.shop, ...ownSettings.shop },
    company: { ...sampleSettings.company, ...ownSettings.company, ...company },
  };
  const found = launchChecks(settings, { count: 1, incomplete: [] }, PLAUSIBLE, '2027-01-01');
  expect(found.find(({ name }) => name === 'trader')?.about).toEqual(lacking);
});

test.each([
  [{}, '2027-05-30', undefined],
  [{}, '2027-05-31', 'ends_soon'],
  [{}, '2027-06-30', 'ends_soon'],
  [{}, '2027-07-01', 'ended'],
  [{ reverseChargeFrom: null }, '2027-07-01', undefined],
  [{ vatPayer: false }, '2027-07-01', undefined],
])('with %j, of reverse charge until the end of June the owner is told on %s: %s', (terms, today, cause) => {
  const invoicing = { ...sampleSettings.invoicing, reverseChargeUntil: '2027-06-30', ...terms };
  const found = launchChecks({ ...sampleSettings, invoicing }, { count: 1, incomplete: [] }, [], today);
  expect(found.find(({ name }) => name === 'reverse_charge')?.cause).toBe(cause);
});

test('a file that is no image, a logo from elsewhere and a stale version are refused', async () => {
  await upload(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')).expect(422);
  for (const logoUrl of ['https://elsewhere.example/logo.png', '/api/images/../settings'])
    expect((await change({ shop: { logoUrl } })).body.fields).toHaveProperty(['shop.logoUrl']);
  const { version } = (await shop.staff.get('/api/admin/settings').expect(200)).body;
  const both = await Promise.all([61, 62].map((fee) => change({ version, delivery: { fee } })));
  expect(both.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
});

test('express delivery is refused while off, and then charged, invoiced and put on the packing slip', async () => {
  const product = await shop.addProduct({ price: 1000, stock: 5 });
  const refused = await shop
    .guest()
    .post('/api/orders')
    .send(orderFor([[product, 1]], { express: true }));
  expect([refused.status, refused.body.code]).toEqual([409, 'express_unavailable']);
  expect(await shop.stockOf(product)).toMatchObject({ stock: 5, reserved: 0 });

  await change({ delivery: { fee: 20, expressFee: 35.5 } }).expect(200);
  const inBucharest = await shop.buy(product, { express: true, county: 'București', city: 'Sector 2' });
  const pickup = await shop.buy(product, { express: true, deliveryMethod: 'pickup' });
  const order = await shop.buy(product, { express: true });
  expect([inBucharest.total, pickup.total, order.total]).toEqual([1035.5, 1000, 1055.5]);
  expect([(await shop.order(order.id)).express, (await shop.order(pickup.id)).express]).toEqual([
    true,
    false,
  ]);
  await shop.pay(order);
  await eventually(async () => {
    expect((await shop.staff.get(`/api/admin/invoices/${order.id}/ubl`)).text).toContain('Transport expres');
  });
  expect((await shop.staff.get(`/api/admin/documents/packing-slips/${order.id}`)).text).toContain('EXPRES');
});

test('an invoice keeps the logo and the note that it was issued with', async () => {
  const { url } = (await upload(await png(randomBytes(60 * 20 * 3), 60, 20)).expect(201)).body;
  const logo = (await shop.guest().get(url.replace('1600', '400'))).body.toString('base64');
  await change({ shop: { logoUrl: url }, invoicing: { note: 'Include <timbrul> verde.' } }).expect(200);
  const invoiceOf = async ({ id }: { id: string }) =>
    (await shop.staff.get(`/api/admin/download-invoice/${id}`)).text;
  const product = await shop.addProduct();
  const order = await shop.buy(product);
  await eventually(async () => expect(await invoiceOf(order)).toContain('timbrul'));
  await shop.pay(order);
  await eventually(async () => expect(await invoiceOf(order)).toContain('PC-0000'));

  await change({ shop: { logoUrl: '' }, invoicing: { note: '' } }).expect(200);
  const later = await shop.buy(product);
  await eventually(async () => expect(await invoiceOf(later)).toContain('<p class="brand">'));
  const invoice = await invoiceOf(order);
  expect(invoice.replaceAll('&#x3D;', '=')).toContain(`src="data:image/webp;base64,${logo}"`);
  expect(invoice).toContain('Include &lt;timbrul&gt; verde.');
});

test('a test mail says why it failed, and passes once the server takes it', async () => {
  const sendTest = () => shop.staff.post('/api/admin/launch-checks/documents/test-mails');
  await change({ shop: { email: '' } }).expect(200);
  expect((await sendTest()).body.code).toBe('no_shop_email');
  await change({ shop: { email: 'shop@test.example' } }).expect(200);

  await shop.part('inbox').stop();
  await sendTest().expect(204);
  await eventually(async () => expect((await checks('documents'))[0]).toMatchObject({ cause: 'failed' }));
  await shop.part('inbox').start();
  await sendTest().expect(204);
  await eventually(async () => expect(await blocking('documents')).toEqual(['mail_server']));
  const { body } = await shop.staff.get('/api/inbox?to=shop@test.example');
  expect(body).toContainEqual(expect.objectContaining({ subject: 'Mesaj nou: e-mail de probă' }));
});

test('the trial of the keys tells a stand-in, a wrong key and silence apart', async () => {
  const path = '/api/admin/launch-checks/payments/key-trials';
  const outcomes = async (staff = shop.staff) =>
    (await staff.post(path).expect(200)).body.map(({ outcome }: { outcome: string }) => outcome);
  expect(await outcomes()).toEqual(['stand_in', 'stand_in', 'stand_in']);

  const PAYMENTS_URL = await shop.replicate('svc-payments', {
    SHOP_MODE: 'live',
    PAYPAL_CLIENT_ID: 'demo',
    PAYPAL_CLIENT_SECRET: shop.wiring().secrets.providers,
    PAYPAL_API_URL: `${shop.urlOf('providers')}/paypal`,
    REVOLUT_SECRET_KEY: 'mistyped',
    REVOLUT_API_URL: `${shop.urlOf('providers')}/revolut`,
  });
  const owner = supertest.agent(await shop.replicate('gateway', { PAYMENTS_URL }));
  await owner.post('/api/admin/session').send(OWNER).expect(200);
  expect(await outcomes(owner)).toEqual(['accepted', 'refused', 'no_keys']);
  expect((await owner.get('/api/admin/launch-checks/payments')).body[1].cause).toBe('webhook_not_made');

  await shop.part('providers').stop();
  expect(await outcomes()).toEqual(['silent', 'silent', 'silent']);
});

test('a way to pay that is newer than the stored settings has its default terms', async () => {
  await shop.query('svc-catalog', "UPDATE settings SET document = document #- '{expiry,googlepay}'");
  const { body } = await change({ expiry: { paypal: { remindAfterHours: 2, expireAfterHours: 5 } } }).expect(
    200,
  );
  expect(body.expiry).toMatchObject({
    googlepay: LIVE_SETTINGS.expiry.googlepay,
    paypal: { expireAfterHours: 5 },
  });
});
