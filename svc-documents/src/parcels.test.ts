import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addMonths, dayOf } from '@rigshop/romania/calendar';

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'],
    {},
    { couriers: true },
  );
});
afterAll(() => shop.close());

const post = (path: string, body: object = {}) => shop.staff.post(`/api/admin/${path}`).send(body);
const mails = (id: string, subject: string, count: number) =>
  eventually(async () => {
    const found = (await shop.mailsAbout(id)).filter((mail) => mail.subject.includes(subject));
    expect(found).toHaveLength(count);
    return found.toReversed();
  });
const hasDocuments = (id: string, ...kinds: string[]) =>
  eventually(async () => {
    const { documents } = (await shop.staff.get(`/api/invoice/status/${id}`).expect(200)).body;
    expect(documents.map(({ kind }) => kind)).toEqual(kinds);
  });
const doctorIsContent = () => eventually(async () => expect(await doctorFindings(shop)).toEqual([]));

test('each parcel has its mail, and its goods a certificate that runs from its own delivery', async () => {
  const [card, screen] = [
    await shop.addProduct({ name: 'Test GPU' }),
    await shop.addProduct({ name: 'Test Screen' }),
  ];
  const lines = [
    [card, 1],
    [screen, 1],
  ];
  const { order } = (
    await shop
      .guest()
      .post('/api/orders')
      .send(orderFor(lines, { language: 'en' }))
      .expect(201)
  ).body;
  await shop.pay(order);
  const cover = async () =>
    (await shop.staff.get(`/api/admin/warranties/${order.id}`).expect(200)).body.items;

  const first = {
    courier: 'sameday',
    lines: [{ line: 0, quantity: 1 }],
    serials: [{ line: 0, serials: ['GPU-1'] }],
  };
  const { awb } = (await post(`orders/${order.id}/shipments`, first).expect(201)).body;
  const [notice] = await mails(order.id, 'is on its way', 1);
  expect(notice.text).toMatch(new RegExp(`rest of your order follows[^]*${awb}[^]*Test GPU`));
  const [certificate] = await mails(order.id, 'certificate', 1);
  for (const { text } of [notice, certificate]) expect(text).not.toContain('Test Screen');
  expect(await cover()).toMatchObject([{ name: 'Test GPU', serials: ['GPU-1'] }]);

  await post(`orders/${order.id}/fulfilment`, { state: 'delivered' }).expect(200);
  const longAgo = new Date(Date.now() - 40 * 86_400_000);
  await shop.query('svc-orders', 'UPDATE shipments SET handed_over_at = $2 WHERE order_id = $1', [
    order.id,
    longAgo,
  ]);
  await post(`orders/${order.id}/fulfilment`, {
    state: 'shipped',
    courier: 'DPD',
    trackingNumber: '777',
  }).expect(200);
  const second = (await mails(order.id, 'is on its way', 2))[1];
  expect([second.text.includes('Test GPU'), second.text]).toEqual([
    false,
    expect.stringMatching(/777[^]*Test Screen/),
  ]);
  expect((await mails(order.id, 'certificate', 2))[1].text).toContain('Test Screen');

  await post(`orders/${order.id}/fulfilment`, { state: 'delivered' }).expect(200);
  const starts = [dayOf(longAgo), dayOf(new Date())];
  await eventually(async () =>
    expect(await cover()).toMatchObject(
      starts.map((startDate) => ({ startDate, warrantyEndDate: addMonths(startDate, 24) })),
    ),
  );
  const pdf = await shop.staff.get(`/api/warranty/download/${order.id}`).expect(200);
  expect(await pdfText(pdf.body)).toMatch(/Test GPU.*de la.*Test Screen/);
});

test('an AWB that is made again keeps the one invoice, and the order that is then cancelled has it reversed', async () => {
  const { id } = await shop.buy(await shop.addProduct(), { paymentMethod: 'cash', language: 'en' });
  for (const count of [1, 2]) {
    const made = (await post(`orders/${id}/shipments`, { courier: 'fan' }).expect(201)).body;
    expect((await mails(id, 'is on its way', count)).at(-1).text).toContain(made.awb);
    await post(`shipments/${made.id}/cancel`).expect(204);
  }
  await hasDocuments(id, 'invoice');
  await doctorIsContent();
  await post(`orders/${id}/fulfilment`, { state: 'cancelled' }).expect(200);
  await hasDocuments(id, 'invoice', 'storno');
  await doctorIsContent();
});

test('a receipt that is corrected before or after its AWB is cancelled reverses the invoice, until the order is paid', async () => {
  const product = await shop.addProduct();
  for (const steps of [
    ['cancel', 'correct'],
    ['correct', 'cancel'],
  ]) {
    const order = await shop.buy(product);
    await shop.pay(order);
    const made = (await post(`orders/${order.id}/shipments`, { courier: 'fan' }).expect(201)).body;
    await hasDocuments(order.id, 'invoice');
    const [{ id: paymentId }] = await shop.query(
      'svc-payments',
      'SELECT id FROM ledger WHERE order_id = $1',
      [order.id],
    );
    for (const step of steps)
      await (step === 'cancel'
        ? post(`shipments/${made.id}/cancel`).expect(204)
        : post(`payments/${order.id}/corrections`, { paymentId, reason: 'Wrong order' }).expect(201));
    await hasDocuments(order.id, 'invoice', 'storno');
    await doctorIsContent();
    await shop.pay(order);
    await hasDocuments(order.id, 'invoice', 'storno', 'invoice');
  }
});

test('the rest of an order is withdrawn from with nothing to send back, and its refund comes off the sales', async () => {
  const [sent, waiting] = [await shop.addProduct({ price: 700 }), await shop.addProduct({ price: 300 })];
  const buyer = shop.guest();
  const cart = orderFor(
    [
      [sent, 1],
      [waiting, 1],
    ],
    { language: 'en' },
  );
  const { order } = (await buyer.post('/api/orders').send(cart).expect(201)).body;
  await shop.pay(order);
  await post(`orders/${order.id}/shipments`, { courier: 'fan', lines: [{ line: 0, quantity: 1 }] }).expect(
    201,
  );
  await doctorIsContent();
  await post(`orders/${order.id}/fulfilment`, { state: 'delivered' }).expect(200);

  const lines = [{ line: 1, quantity: 1 }];
  const declared = {
    orderNumber: order.id,
    email: 'buyer@test.example',
    fullName: 'Cumpărător de Test',
    lines,
  };
  await buyer.post('/api/withdrawals').send(declared).expect(201);
  const [{ text }] = await mails(order.id, 'received your withdrawal', 1);
  await post(`payments/${order.id}/refunds`, { lines }).expect(201);
  await shop.becomes(order.id, { status: 'delivered' });
  await eventually(async () => {
    const counted = 'SELECT sum(amount)::int AS bani FROM sale_lines WHERE order_id = $1';
    expect(await shop.query('svc-payments', counted, [order.id])).toEqual([
      { bani: (order.total - 300) * 100 },
    ]);
  });
  expect(text).toContain('nothing to send back');
  await doctorIsContent();
});

test('a first parcel that comes back ends the sale, and all of its goods can be restocked', async () => {
  const product = await shop.addProduct({ stock: 5 });
  const { id } = await shop.buy(product, { paymentMethod: 'cash' }, 3);
  const part = { courier: 'sameday', lines: [{ line: 0, quantity: 1 }] };
  shop.couriers.move((await post(`orders/${id}/shipments`, part).expect(201)).body.awb, 'returned');
  await shop.becomes(id, { fulfilmentState: 'refused' });
  await hasDocuments(id, 'invoice', 'storno');
  await doctorIsContent();
  await post(`orders/${id}/restock`, { lines: [{ line: 0, quantity: 3 }] }).expect(200);
  await eventually(async () =>
    expect(await shop.stockOf(product)).toEqual({ stock: 5, reserved: 0, sold: 0 }),
  );
  await doctorIsContent();
});

test("a return's locker code is mailed to the buyer", async () => {
  const order = await shop.buy(await shop.addProduct());
  await shop.pay(order);
  for (const state of ['shipped', 'delivered'])
    await post(`orders/${order.id}/fulfilment`, { state }).expect(200);
  const declared = { orderNumber: order.id, email: 'buyer@test.example', fullName: 'Cumpărător de Test' };
  await order.buyer.post('/api/withdrawals').send(declared).expect(201);
  const { awb } = (
    await post(`orders/${order.id}/return-awbs`, { courier: 'sameday', viaLocker: true }).expect(201)
  ).body;
  const [{ text }] = await mails(order.id, 'Cum ne trimiți', 1);
  expect(text).toMatch(new RegExp(`easybox[^]*${awb}[^]*${shop.couriers.parcel(awb).lockerCode}`));
});
