import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import type { Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Agent } from 'supertest';

let shop: TestShop;
let order: Purchase;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-documents'], { RATE_LIMITS: 'on' });
  order = await shop.buy(await shop.addProduct({ name: { ro: 'Placă', en: 'Board' }, warrantyMonths: 36 }), {
    paymentMethod: 'cash',
  });
  await order.buyer.get(`/api/invoice/status/${order.id}`).expect(200);
});
afterAll(() => shop.close());

const lookUp = (what: string, body: object, visitor: Agent = shop.guest()) =>
  visitor.post(`/api/${what}/lookup`).send(body);
const own = () => ({ orderNumber: order.id, email: 'buyer@test.example' });

test('a lookup forgives how people type, and grants downloads but no change', async () => {
  const visitor = shop.guest();
  await visitor.get(`/api/invoice/download/${order.id}`).expect(404);
  const typed = { orderNumber: ` #${order.id.replace(/\d{4}/, '$& ')}`, email: ' Buyer@Test.example ' };
  expect((await lookUp('invoice', typed, visitor).expect(200)).body).toMatchObject({
    orderNumber: order.id,
    createdAt: (await shop.order(order.id)).createdAt,
    totalAmount: 1060,
    status: 'pending',
    proformaReason: 'not_paid',
  });
  await visitor.get(`/api/invoice/download/${order.id}`).expect('content-type', 'application/pdf');
  await visitor.post(`/api/orders/${order.id}/cancel`).expect(403);
});

test('the certificate can be downloaded once the goods have left, with their serial numbers', async () => {
  const visitor = shop.guest();
  const { body } = await visitor.post('/api/warranty/lookup?lang=en').send(own()).expect(200);
  expect(body.items).toMatchObject([{ name: 'Board', warrantyMonths: 36, status: 'active' }]);
  expect((await visitor.get(`/api/warranty/download/${order.id}`).expect(409)).body.code).toBe(
    'no_certificate',
  );

  await shop.staff
    .patch(`/api/admin/orders/${order.id}`)
    .send({ serials: [{ line: 0, serials: ['SN-001'] }] })
    .expect(200);
  await shop.staff
    .post(`/api/admin/orders/${order.id}/fulfilment`)
    .send({ state: 'shipped', trackingNumber: 'AWB1' })
    .expect(200);
  const certificate = await eventually(() => visitor.get(`/api/warranty/download/${order.id}`).expect(200));
  expect(await pdfText(certificate.body)).toMatch(/Placă Serie: SN-001 1 36 de luni.*doi ani de la livrare/);
  await eventually(async () =>
    expect((await shop.mailsAbout(order.id)).flatMap(({ attachments }) => attachments)).toContain(
      `Warranty-${order.id}.pdf`,
    ),
  );
});

test("one order's cookie opens no other order's document", async () => {
  const { invoice } = (await order.buyer.get(`/api/invoice/status/${order.id}`)).body;
  const other = await shop.buy(await shop.addProduct());
  await order.buyer.get(`/api/documents/${order.id}/${invoice.id}`).expect(200);
  await other.buyer.get(`/api/documents/${order.id}/${invoice.id}`).expect(404);
  await other.buyer.get(`/api/documents/${other.id}/${invoice.id}`).expect(404);
});

test("a reader can have the order's link mailed to its own address, once in a while", async () => {
  const visitor = shop.guest();
  await visitor.post(`/api/mails/${order.id}/link`).expect(404);
  await lookUp('invoice', own(), visitor).expect(200);
  await atOnce(3, () => visitor.post(`/api/mails/${order.id}/link`).expect(204));
  expect(await shop.query('svc-documents', `SELECT FROM mails WHERE kind = 'link'`)).toHaveLength(1);
  const link = await eventually(async () => {
    const mail = (await shop.mailsAbout(order.id)).find(({ subject }) => subject.startsWith('Linkul'));
    expect(mail?.to).toBe('buyer@test.example');
    return /\/api\/order-links\S+/.exec(mail?.text ?? '')?.[0] ?? '';
  });
  await visitor.get(link);
  expect((await visitor.get(`/api/orders/${order.id}`)).body.readOnly).toBe(false);
});

test('a wrong e-mail and an unknown order get the same answer, and guessing is throttled', async () => {
  expect((await lookUp('invoice', { ...own(), email: ' ' }).expect(400)).body.fields).toEqual({
    email: 'Please enter both order number and email address',
  });
  const guesses = await atOnce(10, (index) =>
    lookUp(index < 5 ? 'invoice' : 'warranty', {
      ...own(),
      ...(index % 2 ? { email: 'other@test.example' } : { orderNumber: '00000000' }),
    }),
  );
  expect(guesses.map(({ status, body, headers }) => [status, body, headers['set-cookie']])).toEqual(
    Array(10).fill([
      404,
      { code: 'not_found', message: "Order not found or email doesn't match" },
      undefined,
    ]),
  );
  await atOnce(5, (index) => lookUp('invoice', { ...own(), email: `${index}@test.example` }).expect(404));
  expect((await lookUp('warranty', own()).expect(429)).body.code).toBe('too_many_attempts');
});
