import type { Filing, FiscalDocument } from '@rigshop/contracts/documents';
import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
let laptop: number;
let bag: number;
const setTerms = (invoicing: object) =>
  shop.staff.patch('/api/admin/settings').send({ invoicing }).expect(200);
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  await setTerms({ reverseChargeUntil: null });
  await shop.staff
    .patch('/api/admin/settings')
    .send({ payments: { maxUnpaidValue: 1_000_000, maxUnpaidUnits: 1000 } })
    .expect(200);
  laptop = await shop.addProduct({ name: 'Laptop Nova 16', price: 6050, greenStamp: 4.5 });
  bag = await shop.addProduct({ name: 'Geantă laptop', price: 363 });
});
afterAll(() => shop.close());

const firm = (cui: string) => ({ name: 'Firma de Test SRL', cui, registerNumber: '' });
const PAYER = firm('RO14399840');
const buy = (company: object | null) =>
  shop.buy(laptop, { company, county: 'București', city: 'Sector 1' }, 5);
const quote = async (cui?: string, lines: [number, number][] = [[laptop, 5]]) =>
  (
    await shop
      .guest()
      .post('/api/quotes')
      .send({ cartItems: orderFor(lines).cartItems, county: 'Cluj', cui })
      .expect(200)
  ).body;
const correct = (id: string, body: object) => shop.staff.patch(`/api/admin/orders/${id}`).send(body);
const review = (id: string, body: object) => shop.staff.post(`/api/admin/orders/${id}/vat-review`).send(body);
const refund = (id: string, body: object) =>
  shop.staff.post(`/api/admin/payments/${id}/refunds`).send(body).expect(201);
const documentsAre = ({ id, buyer }: Awaited<ReturnType<typeof buy>>, totals: number[]) =>
  eventually(async () => {
    const documents: FiscalDocument[] = (await buyer.get(`/api/invoice/status/${id}`)).body.documents;
    expect(documents.map(({ total }) => total)).toEqual(totals);
  });
const isForAccountant = async (orderId: string) => {
  const filings: Filing[] = (await shop.staff.get('/api/admin/invoices').query({ orderId }).expect(200)).body;
  return filings.map(({ mayBeReverseCharge }) => mayBeReverseCharge);
};

test('what a VAT payer is quoted is what is charged, mailed, invoiced and refunded', async () => {
  const lines: [number, number][] = [
    [laptop, 5],
    [bag, 1],
  ];
  const totals = { subtotal: 30_613, reverseChargedVat: 5250, deliveryFee: 60, total: 25_423 };
  expect(await quote('ro 14399840', lines)).toMatchObject({
    ...totals,
    lines: [{ reverseCharge: true }, { reverseCharge: false }],
  });
  for (const cui of [undefined, '14399840', 'DE811569869'])
    expect((await quote(cui, lines)).total).toBe(30_673);

  const buyer = shop.guest();
  const body = { ...orderFor(lines, { company: PAYER }), expectedTotal: totals.total };
  const { order } = (await buyer.post('/api/orders').send(body).expect(201)).body;
  expect(order).toMatchObject(totals);
  await shop.staff.patch(`/api/admin/products/${laptop}`).send({ greenStamp: 9 }).expect(200);
  await shop.pay(order);
  await shop.becomes(order.id, { paymentState: 'paid', flags: [] });
  await documentsAre({ ...order, buyer }, [25_423]);
  expect(await pdfText((await buyer.get(`/api/invoice/download/${order.id}`).expect(200)).body)).toMatch(
    /timbru verde: 22,50\slei.*cu taxare inversă 25\.000,00.*TVA 21% 73,41 Total 25\.423,00 lei.*art\. 331/,
  );
  await eventually(async () =>
    expect((await shop.mailsAbout(order.id)).map(({ text }) => text).join()).toMatch(
      /taxare inversă\D*5\.250/,
    ),
  );
  await refund(order.id, { lines: [{ line: 0, quantity: 2 }], expectedAmount: 10_000 });
  await documentsAre({ ...order, buyer }, [25_423, -10_000]);
  await shop.becomes(order.id, { paymentState: 'partly_refunded' });
  expect((await correct(order.id, { company: null }).expect(409)).body.code).toBe('price_fixed_by_refund');
  await correct(order.id, { company: firm('RO18547290') }).expect(200);
  await documentsAre({ ...order, buyer }, [25_423, -10_000, -15_423, 15_423]);
});

test("the register's remembered answer outweighs the RO, and the owner's word the product's name", async () => {
  for (const cui of ['90000014', '90000030'])
    await shop.guest().post('/api/company-lookups').send({ cui }).expect(200);
  expect([(await quote('90000014')).total, (await quote('RO90000030')).total]).toEqual([25_060, 30_310]);
  const billingAddress = { address: 'Teststraße 1', city: 'Berlin', country: 'DE' };
  const fromAbroad = async (cui: string) =>
    (await shop.buy(laptop, { company: firm(cui), billingAddress }, 5)).total;
  expect([await fromAbroad('90000014'), await fromAbroad('RO90000014')]).toEqual([30_310, 25_060]);
  const said = await shop.addProduct({ name: 'Laptop de jucărie', price: 30_250, reverseCharge: false });
  expect((await quote('90000014', [[said, 1]])).reverseChargedVat).toBe(0);
});

test("the RO decides for a firm that the demo's register lacks, however often it is asked", async () => {
  const lookUp = (cui: string) => shop.guest().post('/api/company-lookups').send({ cui }).expect(200);
  for (const cui of ['12345674', '14399840', '18547290']) {
    expect((await lookUp(cui)).body.result).toBe('not_in_demo');
    expect([(await quote(cui)).total, (await quote(`RO${cui}`)).total]).toEqual([30_310, 25_060]);
  }
  const order = await buy(PAYER);
  // Answers are heard in order, so once a later order has its own, the first has had all that it will.
  await shop.becomes((await buy(firm('RO90000049'))).id, { flags: ['reverse_charge_not_due'] });
  expect(await shop.order(order.id)).toMatchObject({ total: 25_000, company: PAYER, flags: [] });
});

test('a payment link for the old total is withdrawn, and the buyer is mailed the new one', async () => {
  const order = await buy(null);
  await shop.startPayment(order, 'revolutpay');
  await correct(order.id, { company: PAYER, expectedTotal: 25_000 }).expect(200);
  await eventually(async () =>
    expect(
      await shop.query('svc-payments', 'SELECT state FROM attempts WHERE order_id = $1', [order.id]),
    ).toEqual([{ state: 'closed' }]),
  );
  await eventually(async () =>
    expect((await shop.mailsAbout(order.id)).map(({ text }) => text).join()).toMatch(
      /noul total este 25\.000\slei[^]*De plată: 25\.000\slei/,
    ),
  );
});

test('a paid order that is rebilled to a VAT payer and back ends with its money and its documents right', async () => {
  const order = await buy(null);
  await shop.pay(order);
  await documentsAre(order, [30_250]);
  expect((await correct(order.id, { company: PAYER }).expect(409)).body).toMatchObject({
    code: 'total_changes',
    fields: { total: '25000.00' },
  });
  await correct(order.id, { company: PAYER, expectedTotal: 25_000 }).expect(200);
  await documentsAre(order, [30_250, -30_250, 25_000]);
  await refund(order.id, { surplus: true, expectedAmount: 5250 });
  await shop.becomes(order.id, { paymentState: 'paid', amountKept: 25_000, flags: [] });

  await correct(order.id, { company: null, expectedTotal: 30_250 }).expect(200);
  await shop.becomes(order.id, { amountDue: 5250, flags: ['partly_paid'], nextSteps: ['cancelled'] });
  // What is held is an advance until the VAT has come too.
  await documentsAre(order, [30_250, -30_250, 25_000, -25_000, 25_000]);
  await shop.pay({ id: order.id, total: 5250 });
  await documentsAre(order, [30_250, -30_250, 25_000, -25_000, 25_000, 5250]);
});

test('an answer that comes after the order goes to staff, who change the total', async () => {
  const order = await buy(firm('RO90000022'));
  expect(order.total).toBe(25_000);
  await shop.becomes(order.id, { total: 25_000, flags: ['reverse_charge_not_due'], reviewedTotal: 30_250 });
  await eventually(async () =>
    expect((await shop.mailsAbout(order.id)).map(({ subject }) => subject)).toContain(
      `TVA de adăugat la comanda #${order.id}`,
    ),
  );
  for (let press = 0; press < 2; press++) await review(order.id, { expectedTotal: 30_250 }).expect(200);
  await shop.becomes(order.id, {
    total: 30_250,
    reverseChargedVat: 0,
    company: firm('90000022'),
    flags: [],
    reviewedTotal: null,
  });
});

test("a job's quote refuses the laptops that an order would reverse charge", async () => {
  const walkIn = {
    serviceId: 1,
    fullName: 'Ana Test',
    phone: '0700000000',
    intake: { device: 'PC' },
    company: PAYER,
  };
  const { id } = (await shop.staff.post('/api/admin/service-orders').send(walkIn).expect(201)).body.order;
  const body = { parts: [{ productId: laptop, quantity: 5 }], labour: [{ name: 'Instalare', price: 100 }] };
  const refused = await shop.staff.post(`/api/admin/service-orders/${id}/quotes`).send(body).expect(422);
  expect(refused.body.code).toBe('sell_as_order');
});

test('after the last day, VAT is charged, an unpaid order is flagged, and the accountant sees both', async () => {
  const early = await buy(PAYER);
  await shop.query('svc-orders', "UPDATE orders SET priced_on = '2020-01-01' WHERE id = $1", [early.id]);
  await setTerms({ reverseChargeUntil: '2020-01-01' });
  const late = await buy(PAYER);
  expect(late.total).toBe(30_250);
  await shop.becomes(early.id, { total: 25_000, flags: ['reverse_charge_ended'] });
  for (const order of [early, late]) {
    await shop.pay(order);
    await documentsAre(order, [order.total]);
    await eventually(async () => expect(await isForAccountant(order.id)).toEqual([true]));
  }
});
