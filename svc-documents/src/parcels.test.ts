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
  const kinds = async () =>
    (await shop.staff.get(`/api/invoice/status/${id}`).expect(200)).body.documents.map(({ kind }) => kind);
  for (const count of [1, 2]) {
    const made = (await post(`orders/${id}/shipments`, { courier: 'fan' }).expect(201)).body;
    expect((await mails(id, 'is on its way', count)).at(-1).text).toContain(made.awb);
    await post(`shipments/${made.id}/cancel`).expect(204);
  }
  expect(await kinds()).toEqual(['invoice']);
  await post(`orders/${id}/fulfilment`, { state: 'cancelled' }).expect(200);
  await eventually(async () => expect(await kinds()).toEqual(['invoice', 'storno']));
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
