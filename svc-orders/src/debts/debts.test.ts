import { makeLate } from '@rigshop/infra/testing/debts';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, dayOf } from '@rigshop/romania/calendar';

const today = dayOf(new Date());
const company = { name: 'Datornic SRL', cui: '14399840' };
const address = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  product = await shop.addProduct({ stock: null });
  await shop.staff
    .put(`/api/admin/company-terms/${company.cui}`)
    .send({ days: 30, creditLimit: 50_000 })
    .expect(200);
});
afterAll(() => shop.close());

const post = (path: string, body: object = {}) => shop.staff.post(`/api/admin/${path}`).send(body);
const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const step = (id: string, state: string) =>
  post(`orders/${id}/fulfilment`, { state, courier: 'Cargus' }).expect(200);
const remind = (id: string) => post(`orders/${id}/payment-reminders`);

async function onTerms(buyer: object = {}) {
  const sale = {
    fullName: 'Ion Firmă',
    company,
    billingAddress: address,
    items: [{ productId: product }],
    ...buyer,
  };
  const { id } = (await post('orders', sale).expect(201)).body.order;
  await shop.staff.put(`/api/admin/orders/${id}/terms`).expect(200);
  await step(id, 'picked_up');
  return id as string;
}

test('each debt is in one row and one age, and leaves when it is paid', async () => {
  const late: string[] = [];
  for (const days of [61, 60, 31, 30, 1, 0]) {
    late.push(await onTerms());
    await makeLate(shop, late.at(-1), days);
  }
  const [collected, travelling] = await atOnce(2, () => shop.buy(product, { paymentMethod: 'cash' }));
  for (const { id } of [collected, travelling]) await step(id, 'shipped');
  await step(collected.id, 'delivered');
  const [short] = [await shop.buy(product, { fullName: 'Ana Parțial' }), await shop.buy(product)];
  await shop.pay({ id: short.id, total: short.total - 10.5 });

  const ofCompany = { notDue: 1000, upTo30: 2000, upTo60: 2000, over60: 1000, overdue: 5000, total: 6000 };
  expect(await read('debtors')).toMatchObject([
    { kind: 'terms', name: company.name, orders: 6, ...ofCompany },
    { kind: 'part_paid', name: 'Ana Parțial', notDue: 10.5, total: 10.5 },
    { kind: 'courier', name: 'Cargus', orders: 1, notDue: collected.total },
  ]);
  expect(await read('debt-totals')).toMatchObject({
    overdue: 5000,
    overdueOrders: 5,
    total: 6010.5 + collected.total,
  });
  expect(await read('debtors?age=overdue')).toMatchObject([{ orders: 5, total: 5000 }]);
  expect(await read('debt-totals?kind=part_paid')).toMatchObject({ total: 10.5 });
  expect(await read(`debtors/${late[3]}/debts?limit=2&offset=1`)).toMatchObject([
    { orderId: late[1], daysLate: 60, reminder: 'no_email' },
    { orderId: late[2], daysLate: 31 },
  ]);
  expect(await read(`debtors/${collected.id}/debts`)).toMatchObject([
    { dueOn: addDays(today, 7), reminder: null },
  ]);
  await shop.becomes(late[4], { flags: ['payment_overdue'] });
  expect(await shop.order(late[5])).toMatchObject({ flags: [] });

  const refusals = await Promise.all(
    [late[0], collected.id, travelling.id].map((id) => remind(id).expect(409)),
  );
  expect(refusals.map(({ body }) => body.code)).toEqual([
    'buyer_has_no_email',
    'nothing_owed',
    'nothing_owed',
  ]);
  for (const id of late) await shop.pay({ id, total: 1000 });
  expect(await read('debtors?kind=terms')).toEqual([]);
});

test('what an edit adds to an old, paid order is not overdue at once', async () => {
  const order = await shop.buy(product, { email: 'vechi@test.example' });
  await shop.pay(order);
  const term = {
    since: `${addDays(today, -40)}T10:00:00.000Z`,
    payBy: `${addDays(today, -35)}T10:00:00.000Z`,
  };
  await shop.query('svc-orders', 'UPDATE orders SET term = term || $2 WHERE id = $1', [order.id, term]);
  await post(`orders/${order.id}/edits`, { add: [{ productId: product }], reason: 'Încă unul' }).expect(201);
  expect(await read(`debtors/${order.id}/debts`)).toMatchObject([{ dueOn: expect.any(String), daysLate: 0 }]);
});

test('a reminder says what is owed and how to pay, in the buyer’s language, once a day', async () => {
  const id = await onTerms({ email: 'ion@firma.example', language: 'en' });
  await shop.pay({ id, total: 250 });
  await eventually(() => shop.staff.get(`/api/invoice/download/${id}`).expect(200));
  const [{ number }] = await read(`invoices?orderId=${id}`);
  const sent = async () =>
    (await shop.mailsAbout(id)).filter(({ subject }) => subject.startsWith('Payment reminder'));

  const replies = await atOnce(4, () => remind(id).expect(200));
  expect(new Set(replies.map(({ body }) => body.remindedAt)).size).toBe(1);
  expect(await read(`debtors/${id}/debts`)).toMatchObject([
    { reminder: 'sent_today', remindedAt: replies[0].body.remindedAt },
  ]);
  await eventually(async () => expect(await sent()).toHaveLength(1));
  const [mail] = await sent();
  expect(mail).toMatchObject({ to: 'ion@firma.example', attachments: [`Invoice-${id}.pdf`] });
  for (const part of [number, 'To pay: 750', 'IBAN', 'Due date', `/api/order-links/${id}?token=`])
    expect(mail.text).toContain(part);

  const yesterday = { sentAt: new Date(Date.now() - 26 * 3_600_000) };
  await shop.query('svc-orders', 'UPDATE orders SET debt_reminder = debt_reminder || $2 WHERE id = $1', [
    id,
    yesterday,
  ]);
  await remind(id).expect(200);
  await eventually(async () => expect(await sent()).toHaveLength(2));
  expect((await read(`mails/${id}`)).filter(({ kind }) => kind === 'debt_reminder')).toHaveLength(2);
});
