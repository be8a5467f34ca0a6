import { makeLate } from '@rigshop/infra/testing/debts';
import { doctorFindings, unpaidGoods } from '@rigshop/infra/testing/doctor';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { placesAreRead } from '@rigshop/infra/testing/places';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { isCui } from '@rigshop/romania/identifiers';

const today = dayOf(new Date());
const address = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'],
    {},
    { couriers: true },
  );
  product = await shop.addProduct({ stock: 1000, weightKg: 1 });
  await placesAreRead(shop);
});
afterAll(() => shop.close());

const post = (path: string, body: object = {}) => shop.staff.post(`/api/admin/${path}`).send(body);
const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const outcome = ({ status, body }) => (status < 300 ? 'done' : body.code);
const setTerms = (cui: string, creditLimit: number) =>
  shop.staff.put(`/api/admin/company-terms/${cui}`).send({ days: 30, creditLimit });
const grant = (id: string) => shop.staff.put(`/api/admin/orders/${id}/terms`);
const correct = (id: string, change: object) => shop.staff.patch(`/api/admin/orders/${id}`).send(change);
const handOver = (id: string) => post(`orders/${id}/fulfilment`, { state: 'picked_up' });
const documentsOf = async (id: string) =>
  (await read(`invoices?orderId=${id}`)).map(({ total }) => total).toSorted((a, b) => b - a);

async function xmlOf(id: string) {
  const { text, body } = await shop.staff.get(`/api/admin/invoices/${id}/ubl`).expect(200);
  return String(text ?? body);
}

let lastCui = 20_000_000;
async function firm(creditLimit?: number) {
  while (!isCui(String(++lastCui)));
  const company = { name: `Firma ${lastCui} SRL`, cui: String(lastCui) };
  if (creditLimit) await setTerms(`RO${company.cui}`, creditLimit).expect(200);
  return company;
}
async function orderOf(company: object, quantity = 1, more: object = {}) {
  const sale = {
    fullName: 'Ion Firmă',
    email: 'ion@firma.example',
    phone: '0744123987',
    billingAddress: address,
  };
  const { body } = await post('orders', {
    ...sale,
    company,
    items: [{ productId: product, quantity }],
    ...more,
  }).expect(201);
  return body.order.id as string;
}
async function leftOnTerms(company: object, quantity = 1, more: object = {}) {
  const id = await orderOf(company, quantity, more);
  await grant(id).expect(200);
  await handOver(id).expect(200);
  return id;
}

/** Each call has done all that it can before any writes its order. */
async function racing(...calls: PromiseLike<{ status: number; body: object }>[]) {
  const release = await shop.lock('svc-orders', 'LOCK order_listings IN SHARE MODE');
  const replies = Promise.all(calls.map((call) => call.then(outcome)));
  const stopped =
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
  await eventually(async () =>
    expect((await shop.query('svc-orders', stopped)).length).toBeGreaterThanOrEqual(calls.length),
  ).finally(release);
  return (await replies).toSorted((a, b) => a.localeCompare(b));
}

test('a ramburs order of a trusted company is an ordinary one until staff put it on terms, and then no courier collects', async () => {
  const company = await firm(5000);
  const { id, total, buyer } = await shop.buy(product, { company, paymentMethod: 'cash' });
  expect(await shop.order(id)).toMatchObject({ paymentTerms: null, payBy: expect.any(String) });
  expect(await read(`orders/${id}/terms`)).toMatchObject({ mayGrant: true, available: 5000 });

  await atOnce(2, () => grant(id).expect(200));
  expect(await shop.order(id)).toMatchObject({
    paymentTerms: { days: 30, dueOn: null },
    payBy: null,
    paymentMethod: 'banktransfer',
  });
  await buyer.post(`/api/orders/${id}/payment-method`).send({ paymentMethod: 'cash' }).expect(422);
  await post(`orders/${id}/shipments`, { courier: 'sameday' }).expect(201);
  expect(await shop.query('svc-orders', 'SELECT ramburs FROM awbs WHERE order_id = $1', [id])).toEqual([
    { ramburs: 0 },
  ]);

  const dueOn = addDays(today, 30);
  expect(await shop.order(id)).toMatchObject({
    paymentTerms: { dueOn },
    flags: [],
    payable: true,
    amountDue: total,
  });
  expect(await eventually(() => xmlOf(id))).toContain(`<cbc:DueDate>${dueOn}</cbc:DueDate>`);
  const pdf = await eventually(() => buyer.get(`/api/invoice/download/${id}`).expect(200));
  expect(await pdfText(pdf.body)).toContain(formatDate(dueOn, 'ro'));
  expect((await read(`orders/${id}/history`)).filter(({ what }) => what === 'terms_granted')).toHaveLength(1);

  await shop.staff
    .post('/api/admin/statements')
    .type('text/csv')
    .send(`Data tranzactie,Descriere,Debit,Credit\n${today},Comanda ${id},,${total}`)
    .expect(201);
  expect(await read('bank-credits/certain')).toMatchObject({ count: 1 });
});

test('only the owner gives terms, and only an unpaid order of that company gets them', async () => {
  const clerk = shop.guest();
  await clerk.post('/api/admin/session').send((await shop.hire('clerk')).credentials);
  const [trusted, unknown] = [await firm(5000), await firm()];
  await clerk.put(`/api/admin/company-terms/${unknown.cui}`).send({ days: 30, creditLimit: 1 }).expect(403);
  await setTerms('14399841', 100).expect(400);
  await setTerms(trusted.cui, 0).expect(400);
  await shop.staff
    .put(`/api/admin/company-terms/${trusted.cui}`)
    .send({ days: 5, creditLimit: 9, was: { creditLimit: 4000 } })
    .expect(409);

  const [paid, own] = [await orderOf(trusted), await orderOf(trusted)];
  await shop.pay({ id: paid, total: 1000 });
  const refused = [await orderOf(unknown), (await shop.buy(product)).id, paid];
  expect(await Promise.all(refused.map((id) => grant(id).then(outcome)))).toEqual([
    'company_has_no_terms',
    'company_has_no_terms',
    'step_not_allowed',
  ]);
  expect(outcome(await handOver(own))).toBe('order_not_paid');

  await clerk.put(`/api/admin/orders/${own}/terms`).expect(200);
  const { body } = await clerk.delete(`/api/admin/orders/${own}/terms`).expect(200);
  expect(body.order).toMatchObject({ paymentTerms: null, payBy: expect.any(String) });
  expect(outcome(await handOver(own))).toBe('order_not_paid');
  await eventually(async () =>
    expect(await read(`audit?subject=RO${trusted.cui}`)).toContainEqual(
      expect.objectContaining({ action: 'terms.set', subject: `RO${trusted.cui}` }),
    ),
  );
});

describe('the limit', () => {
  test('counts what has left and what has not, to the ban, and a payment or a cancellation frees it', async () => {
    const company = await firm(2999.99);
    const [gone, waiting, third] = [
      await leftOnTerms(company),
      await orderOf(company),
      await orderOf(company),
    ];
    await grant(waiting).expect(200);
    expect(outcome(await grant(third))).toBe('credit_limit_exceeded');
    await shop.pay({ id: gone, total: 0.01 });
    await grant(third).expect(200);
    await post(`orders/${waiting}/fulfilment`, { state: 'cancelled' }).expect(200);
    expect(await read(`customers/${gone}`)).toMatchObject({ creditUsed: 1999.99, owed: 999.99 });
  });

  test('lets one of two orders through at once', async () => {
    const company = await firm(1500);
    const ids = [await orderOf(company), await orderOf({ ...company, cui: `ro ${company.cui}` })];
    expect(await racing(...ids.map(grant))).toEqual(['credit_limit_exceeded', 'done']);
  });

  test('holds when a corrected CUI brings a debt to a company as it gets another order', async () => {
    const [wrong, right] = [await firm(5000), await firm(1500)];
    const [moved, fresh] = [await leftOnTerms(wrong), await orderOf(right)];
    for (const company of [await firm(), null])
      expect(outcome(await correct(moved, { company }))).toBe('company_has_no_terms');
    expect(await racing(correct(moved, { company: right }), grant(fresh))).toEqual([
      'credit_limit_exceeded',
      'done',
    ]);
    expect(await read(`customers/${fresh}`)).toMatchObject({ creditUsed: 1000 });
  });

  test('holds when an edit raises a total as the company gets another order, and the refused edit takes no stock', async () => {
    const company = await firm(2500);
    const [edited, fresh] = [await orderOf(company), await orderOf(company)];
    await grant(edited).expect(200);
    const scarce = await shop.addProduct({ stock: 2 });
    const adding = (quantity: number) => ({ add: [{ productId: scarce, quantity }] });
    const edit = (quantity: number) =>
      post(`orders/${edited}/edits`, { ...adding(quantity), reason: 'Încă unul' });
    expect(outcome(await post(`orders/${edited}/edit-previews`, adding(2)))).toBe('credit_limit_exceeded');
    expect(outcome(await edit(2))).toBe('credit_limit_exceeded');
    await eventually(async () => expect(await shop.stockOf(scarce)).toMatchObject({ stock: 2, reserved: 0 }));

    expect(await racing(edit(1), grant(fresh))).toEqual(['credit_limit_exceeded', 'done']);
    expect(await read(`customers/${fresh}`)).toMatchObject({ creditUsed: 2000 });
  });

  test('stops goods that are still in the shop once it is lowered or ended, before any courier is asked', async () => {
    const company = await firm(5000);
    const [pickup, parcel] = [
      await orderOf(company),
      await orderOf(company, 1, { deliveryMethod: 'delivery', shippingAddress: address }),
    ];
    for (const id of [pickup, parcel]) await grant(id).expect(200);
    await setTerms(company.cui, 1500).expect(200);
    expect(outcome(await handOver(pickup))).toBe('credit_limit_exceeded');
    await shop.staff.delete(`/api/admin/company-terms/${company.cui}`).expect(204);
    expect(outcome(await post(`orders/${parcel}/shipments`, { courier: 'fan' }))).toBe(
      'company_has_no_terms',
    );
    expect(shop.couriers.parcelsOf(parcel)).toEqual([]);
    await shop.pay({ id: pickup, total: 1000 });
    await handOver(pickup).expect(200);
  });
});

test('a finished job leaves on terms, is flagged once overdue, and its customer pays it online', async () => {
  const company = await firm(5000);
  const buyer = {
    fullName: 'Ion Firmă',
    email: 'job@firma.example',
    phone: '0744123987',
    company,
    billingAddress: address,
  };
  const { body } = await post('service-orders', { ...buyer, serviceId: 1, intake: { device: 'PC' } }).expect(
    201,
  );
  const { id } = body.order;
  const step = (state: string) => post(`service-orders/${id}/steps`, { state });
  expect(outcome(await grant(id))).toBe('step_not_allowed');
  await step('ready').expect(200);
  await grant(id).expect(200);
  await step('in_repair').expect(200);
  await step('ready').expect(200);
  expect(outcome(await step('collected'))).toBe('order_not_paid');
  await grant(id).expect(200);
  await step('collected').expect(200);

  expect(await shop.order(id)).toMatchObject({ flags: [], paymentTerms: { dueOn: addDays(today, 30) } });
  await eventually(async () => expect(await documentsOf(id)).toEqual([body.order.total]));
  await post('privacy/erase', { email: buyer.email }).expect(409);
  await makeLate(shop, id, 1);
  await shop.becomes(id, { flags: ['payment_overdue'] });

  const payment = await shop.startPayment({ id, total: 0, buyer: shop.staff }, 'netopia');
  await shop.guest().get(shop.providers.choose(payment, 'approve')).expect(303);
  await shop.becomes(id, { paymentState: 'paid', flags: [], fulfilmentState: 'picked_up' });
});

test('goods that come back lower the debt, with their storno, and only money that came goes back', async () => {
  const id = await leftOnTerms(await firm(5000), 3, { email: 'retur@firma.example' });
  const refund = (body: object) => post(`payments/${id}/refunds`, { method: 'banktransfer', ...body });
  const oneUnit = { lines: [{ line: 0, quantity: 1 }] };
  const { body: request } = await shop
    .guest()
    .post('/api/withdrawals')
    .send({ orderNumber: id, email: 'retur@firma.example', fullName: 'Ion Firmă', ...oneUnit })
    .expect(201);
  await shop.startPayment({ id, total: 0, buyer: shop.staff }, 'revolutpay');
  expect((await post(`payments/${id}/refund-previews`, oneUnit)).body).toMatchObject({
    amount: 0,
    offDebt: 1000,
    byHand: 0,
  });
  await refund({ ...oneUnit, returnId: request.id }).expect(201);
  await refund({ amount: 100, reason: 'Zgârietură' }).expect(201);
  expect(await shop.account(id)).toMatchObject({ received: 0, refunded: 0, outstanding: 1900 });
  await eventually(async () => expect((await shop.account(id)).lastAttempt?.state).toBe('closed'));
  expect((await read(`orders/${id}`)).returns).toMatchObject([{ state: 'refunded' }]);

  await shop.pay({ id, total: 1200 });
  await refund(oneUnit).expect(201);
  expect(await shop.account(id)).toMatchObject({ received: 1200, refunded: 250, outstanding: 0, surplus: 0 });
  await eventually(async () => expect(await documentsOf(id)).toEqual([3000, -100, -950, -1000]));
  await eventually(async () => {
    const refunds = (await shop.mailsAbout(id)).filter(({ subject }) => subject.startsWith('Rambursare'));
    expect(refunds).toMatchObject([{ text: expect.stringMatching(/Scăzut din datorie: 700/) }]);
  });
});

test('an invoice that is issued anew after unpaid goods came back asks for what is left', async () => {
  const company = await firm(5000);
  const id = await leftOnTerms(company, 2);
  await post(`payments/${id}/refunds`, { lines: [{ line: 0, quantity: 1 }] }).expect(201);
  await eventually(async () => expect(await documentsOf(id)).toEqual([2000, -1000]));
  await correct(id, { company: { ...company, name: 'Nume Corect SRL' } }).expect(200);
  await eventually(async () => expect(await documentsOf(id)).toEqual([2000, 1000, -1000, -1000]));
  expect(await xmlOf(id)).toContain('<cbc:PayableAmount currencyID="RON">1000.00<');
});

test('after an advance the rest leaves on terms, even of an order that was ramburs, and the final invoice asks for it', async () => {
  const { id } = await shop.buy(product, { company: await firm(5000), paymentMethod: 'cash' }, 3);
  await shop.staff.put(`/api/admin/orders/${id}/advance`).send({ amount: 1000 }).expect(200);
  await grant(id).expect(200);
  await shop.pay({ id, total: 1000 });
  await eventually(async () => expect(await documentsOf(id)).toEqual([1000]));
  const { amountDue, paymentMethod } = await shop.order(id);
  expect([paymentMethod, await read(`debtors/${id}/debts`)]).toMatchObject([
    'banktransfer',
    [{ amount: amountDue, dueOn: null }],
  ]);

  await post(`orders/${id}/fulfilment`, { state: 'shipped', courier: 'Cargus' }).expect(200);
  await eventually(async () => expect(await documentsOf(id)).toEqual([amountDue, 1000]));
  const xml = await xmlOf(id);
  expect(xml).toContain(`<cbc:PayableAmount currencyID="RON">${amountDue.toFixed(2)}<`);
  expect(xml).toContain(`<cbc:DueDate>${addDays(today, 30)}<`);
});

test('doctor finds nothing wrong with any of that, but does with unpaid goods that are not on terms', async () => {
  await eventually(async () => expect(await doctorFindings(shop)).toEqual([]));
  const id = await leftOnTerms(await firm(5000));
  await shop.query('svc-orders', 'UPDATE orders SET payment_terms = NULL WHERE id = $1', [id]);
  expect(await unpaidGoods(shop)).toEqual([expect.stringContaining(id)]);
});

test('a withdrawal that loses its coupon is taken even above the limit, and the goods then wait', async () => {
  await post('coupons', { code: 'FIRME', kind: 'percent', value: 60, minimum: 2000 }).expect(201);
  const id = await orderOf(await firm(800), 2, { couponCode: 'FIRME' });
  await grant(id).expect(200);
  await shop
    .guest()
    .post('/api/withdrawals')
    .send({
      orderNumber: id,
      email: 'ion@firma.example',
      fullName: 'Ion Firmă',
      lines: [{ line: 0, quantity: 1 }],
    })
    .expect(201);
  expect((await read(`orders/${id}`)).order.total).toBe(1000);
  expect(outcome(await handOver(id))).toBe('credit_limit_exceeded');
});
