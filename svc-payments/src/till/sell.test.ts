import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { addBarcoded, signedInAs } from '@rigshop/infra/testing/receiving';
import { serialDesk } from '@rigshop/infra/testing/serial-desk';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { dayOf } from '@rigshop/romania/calendar';

let shop: TestShop;
let mouse: number;
const { post, stocked, comesTo } = serialDesk(() => shop);
const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  mouse = await shop.addProduct({ name: 'Mouse', price: 100, stock: 1000 });
});
afterAll(() => shop.close());

const today = dayOf(new Date());
const billingAddress = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };
const sell = (sale: object = {}) =>
  post('till-sales', { items: [{ productId: mouse }], expectedTotal: 100, ...sale });
const sold = async (sale?: object): Promise<string> => (await sell(sale).expect(201)).body.orderId;
const refusal = async (sale: object) => (await sell(sale)).body.code;
const one = (productId: number, expectedTotal = 1000, serials: string[] = []) => ({
  items: [{ productId, serials }],
  expectedTotal,
});
const ledgerOf = async (id: string) =>
  (await read(`orders/${id}/payments`)).map(({ method, amount }) => `${method} ${amount}`).toSorted();
const documentsOf = (id: string) =>
  shop.query(
    'svc-documents',
    'SELECT kind, content FROM documents WHERE about_id = $1 AND number IS NOT NULL ORDER BY number',
    [id],
  );
const settled = () => eventually(async () => expect(await doctorFindings(shop)).toEqual([]));

/** Runs a sale while a table of one service refuses every write, as it would if the service died there. */
async function interrupted(
  server: 'svc-payments' | 'svc-orders',
  table: string,
  act: () => PromiseLike<unknown>,
) {
  await shop.query(server, `ALTER TABLE ${table} ADD CONSTRAINT away CHECK (false) NOT VALID`);
  try {
    await act();
  } finally {
    await shop.query(server, `ALTER TABLE ${table} DROP CONSTRAINT away`);
  }
}

test('a walk-in sale is paid and handed over at once, and troubles nobody', async () => {
  const productId = await shop.addProduct({ price: 149.99, stock: 5 });
  const items = [{ productId, quantity: 2 }];
  const { body } = await sell({ items, expectedTotal: 299.98, card: 100, tendered: 200 }).expect(201);
  const { orderId } = body;
  expect(body).toEqual({ orderId, total: 299.98, card: 100, cash: 199.98, change: 0.02 });
  expect(await read(`orders/${orderId}`)).toMatchObject({
    next: null,
    order: { paymentState: 'paid', fulfilmentState: 'picked_up', flags: [], payBy: null },
  });
  expect(await ledgerOf(orderId)).toEqual(['card 100', 'cash 199.98']);
  await settled();
  expect(await shop.stockOf(productId)).toEqual({ stock: 3, reserved: 0, sold: 2 });
  expect((await read('order-tasks')).tasks).toEqual([]);
  expect(await documentsOf(orderId)).toEqual([]);
  expect(await shop.query('svc-documents', 'SELECT kind FROM mails WHERE about_id = $1', [orderId])).toEqual(
    [],
  );
  expect((await read(`sales?from=${today}&to=${today}`)).total).toMatchObject({ revenue: 299.98, orders: 1 });
  await eventually(async () => expect(await read(`margins/${orderId}`)).toMatchObject({ net: 247.92 }));
  expect(await read(`accounting/${today.slice(0, 7)}/receipts`)).toMatchObject({
    onFiscalReceipts: 299.98,
    unmatched: 0,
  });
});

test('no event of a split payment tells of a part, and its buyer gets one invoice, settled by the receipt', async () => {
  const invoice = {
    company: { name: 'Test SRL', cui: '12345674' },
    billingAddress,
    email: 'firma@test.example',
  };
  const id = await sold({ card: 40, fiscalReceipt: '0007', invoice });
  const events = await shop.query(
    'svc-payments',
    "SELECT envelope #> '{data,totalReceived}' AS received FROM outbox WHERE envelope #>> '{data,orderId}' = $1",
    [id],
  );
  expect(events).toEqual([{ received: 10_000 }, { received: 10_000 }]);
  await settled();
  expect(await documentsOf(id)).toMatchObject([
    { kind: 'invoice', content: { total: 10_000, fiscalReceipt: '0007' } },
  ]);
  const mails = await shop.query('svc-documents', 'SELECT kind FROM mails WHERE about_id = $1', [id]);
  expect(mails.map(({ kind }) => kind).filter((kind) => kind !== 'warranty')).toEqual(['invoice']);
});

test('an invoice that is asked for later is still one for a fiscal receipt', async () => {
  const id = await sold();
  await shop.staff
    .patch(`/api/admin/orders/${id}`)
    .send({ fullName: 'Cumpărător de Test', billingAddress })
    .expect(200);
  await settled();
  const [{ id: documentId }] = await shop.query(
    'svc-documents',
    "SELECT id FROM documents WHERE about_id = $1 AND kind = 'invoice'",
    [id],
  );
  const xml = await shop.staff.get(`/api/admin/documents/${documentId}/ubl`).expect(200);
  expect(String(xml.text ?? xml.body)).toMatch(/InvoiceTypeCode>751<.*Achitată cu bon fiscal/s);
});

test('an anonymous sale can be refunded and restocked', async () => {
  const productId = await shop.addProduct({ stock: 1 });
  const id = await sold(one(productId));
  await post(`payments/${id}/refunds`, { lines: [{ line: 0 }] }).expect(201);
  await post(`orders/${id}/restock`, { lines: [{ line: 0, quantity: 1 }] }).expect(200);
  await settled();
  expect(await ledgerOf(id)).toEqual(['cash -1000', 'cash 1000']);
  expect(await shop.stockOf(productId)).toMatchObject({ stock: 1, sold: 0 });
  expect(await shop.order(id)).toMatchObject({ paymentState: 'refunded', flags: [] });
});

test.each([
  [100, 'card'],
  [90, 'card'],
  [10, 'cash'],
])('with %d of 100 lei by card, a refund goes back by %s unless staff choose', async (card, method) => {
  const id = await sold({ card });
  const refund = { lines: [{ line: 0, quantity: 1 }] };
  expect((await post(`payments/${id}/refund-previews`, refund)).body.suggestedMethod).toBe(method);
  await post(`payments/${id}/refunds`, refund).expect(201);
  expect(await ledgerOf(id)).toContain(`${method} -100`);
});

test('presses with one key sell once, and the key sells nothing else', async () => {
  const productId = await shop.addProduct({ stock: 10 });
  const sale = { ...one(productId), card: 1, fiscalReceipt: '11' };
  const replies = await atOnce(6, () => sell(sale).set('idempotency-key', 'press').expect(201));
  expect(new Set(replies.map(({ body }) => body.orderId)).size).toBe(1);
  expect(await ledgerOf(replies[0].body.orderId)).toEqual(['card 1', 'cash 999']);
  await sell({ ...sale, card: 2 })
    .set('idempotency-key', 'press')
    .expect(422);
  expect((await shop.stockOf(productId)).stock).toBe(9);
});

describe('a sale whose money was not recorded', () => {
  async function unfinished(key: string) {
    const productId = await shop.addProduct({ stock: 1 });
    const press = () => sell(one(productId)).set('idempotency-key', key);
    await interrupted('svc-payments', 'ledger', () => press().expect(500));
    const [order] = await read('orders?flag=till_unfinished');
    expect(order).toMatchObject({ amountPaid: 0, payBy: null, fulfilmentState: 'open' });
    expect((await read('order-tasks')).tasks).toMatchObject([{ task: 'decide_money', count: 1 }]);
    return { id: order.id as string, press };
  }

  test('is finished by a repeat', async () => {
    const { id, press } = await unfinished('repeated');
    expect((await press().expect(201)).body.orderId).toBe(id);
    expect(await shop.order(id)).toMatchObject({ fulfilmentState: 'picked_up', amountPaid: 1000, flags: [] });
  });

  test('or by a payment on its order, after which a repeat adds nothing', async () => {
    const { id, press } = await unfinished('paid by hand');
    await post(`orders/${id}/payments`, { method: 'card', amount: 1000 }).expect(201);
    await press().expect(201);
    expect(await ledgerOf(id)).toEqual(['card 1000']);
    expect(await shop.order(id)).toMatchObject({ fulfilmentState: 'picked_up', flags: [] });
  });

  test('takes no money once it is cancelled', async () => {
    const { id, press } = await unfinished('cancelled');
    await post(`orders/${id}/fulfilment`, { state: 'cancelled' }).expect(200);
    expect((await press().expect(409)).body.code).toBe('order_cancelled');
    expect(await ledgerOf(id)).toEqual([]);
  });
});

test('an order that could not be told of its money hands the goods over by the event', async () => {
  let id = '';
  await interrupted('svc-orders', 'shipments', async () => {
    id = await sold();
    expect(await shop.order(id)).toMatchObject({ fulfilmentState: 'open', flags: ['till_unfinished'] });
  });
  await shop.becomes(id, { fulfilmentState: 'picked_up', amountPaid: 100, flags: [] });
});

test('the last unit goes to one of two tills, and a supplier’s stock to neither', async () => {
  const productId = await shop.addProduct({ stock: 1 });
  const supplier = await post('suppliers', { name: 'Furnizor SRL', leadDays: 2, sellsFromStock: true });
  await post(`suppliers/${supplier.body.id}/offers`, { productId, cost: 500, stock: 50 });
  const replies = await atOnce(2, () => sell(one(productId)));
  expect(replies.map(({ body }) => String(body.code)).toSorted()).toEqual(['out_of_stock', 'undefined']);
  expect(await shop.order((await shop.buy(productId)).id)).toMatchObject({ awaitsGoods: true });
});

test('a product that needs serials leaves only with one from the shelf, once', async () => {
  const productId = await stocked(['SN-A1', 'SN-A2', 'SN-A3']);
  expect(await read('till-scans?code=sn a1')).toMatchObject({
    products: [{ id: productId, price: 1000, stock: 3, needsSerial: true }],
    unit: { serial: 'SN-A1', state: 'on_shelf' },
  });
  expect(await refusal(one(productId))).toBe('serials_miscounted');
  expect(await refusal(one(productId, 1000, ['SN-X']))).toBe('serial_unknown');
  expect(await refusal(one(productId, 1000, ['SN-A1', 'sn a1']))).toBe('serial_repeated');
  const items = [
    { productId, serials: ['SN-A1'] },
    { productId, price: 900, serials: ['SN-A2'] },
  ];
  const id = await sold({ items, expectedTotal: 1900, priceReason: 'Cutie desfăcută' });
  expect((await read(`orders/${id}`)).items).toMatchObject([{ serials: ['SN-A1'] }, { serials: ['SN-A2'] }]);
  expect(await refusal(one(productId, 1000, ['SN-A1']))).toBe('serial_sold');
  await comesTo('SN-A2', 'sold', id);
  expect((await shop.stockOf(productId)).stock).toBe(1);
});

test('a barcode or a SKU names its product', async () => {
  const { productId, gtin } = await addBarcoded(shop, { sku: 'CAB-1' });
  for (const code of [gtin, `0${gtin}`, 'cab-1'])
    expect(await read(`till-scans?code=${code}`)).toMatchObject({
      products: [{ id: productId }],
      unit: null,
    });
  expect(await read('till-scans?code=nothing')).toEqual({ products: [], unit: null });
});

test('the cash ceiling holds for a sale, and for a company’s day', async () => {
  const dear = await shop.addProduct({ price: 10_000.01 });
  expect(await refusal({ ...one(dear, 10_000.01), card: 5000 })).toBe('cash_above_ceiling');
  await sold({ ...one(dear, 10_000.01), card: 10_000.01 });

  const pc = one(await shop.addProduct({ price: 3000 }), 3000);
  const to = (cui: string) => ({ ...pc, invoice: { company: { name: 'Firma SRL', cui }, billingAddress } });
  await sold(to('RO18547290'));
  expect(await refusal({ ...to('18547290'), card: 999.99 })).toBe('cash_above_ceiling');
  await sold({ ...to('18547290'), card: 1000 });
  await sold(pc);
});

test('a clerk sells free lines and own prices within their limit, and a gift needs no money', async () => {
  const clerk = await signedInAs(shop, 'clerk');
  const asClerk = (items: object[], expectedTotal: number) =>
    clerk.post('/api/admin/till-sales').send({ items, expectedTotal, priceReason: 'Client fidel' });
  await asClerk([{ name: 'Montaj', price: 30, isWork: true }], 30).expect(201);
  expect((await asClerk([{ productId: mouse, price: 1 }], 1)).body.code).toBe('price_below_limit');
  const gift = await sold({
    items: [{ productId: mouse, price: 0 }],
    expectedTotal: 0,
    priceReason: 'Cadou',
  });
  expect(await shop.order(gift)).toMatchObject({ fulfilmentState: 'picked_up', flags: [] });
});

test('a sale that is refused leaves no order and holds nothing', async () => {
  await sold({ fiscalReceipt: 'BF 42' });
  const state = async () => [
    (await shop.stockOf(mouse)).stock,
    (await shop.staff.get('/api/admin/orders')).headers['x-total-count'],
  ];
  const before = await state();
  expect(await refusal({ fiscalReceipt: '0042' })).toBe('fiscal_receipt_taken');
  expect(await refusal({ expectedTotal: 99 })).toBe('price_changed');
  for (const wrong of [
    { tendered: 99.99 },
    { card: 100.01 },
    { items: [] },
    { items: [{ productId: mouse, price: 90 }], expectedTotal: 90 },
    { items: [{ productId: mouse, quantiti: 2 }] },
    { invoice: { billingAddress } },
    { invoice: { billingAddress, company: { name: 'Test SRL', cui: '1234' } } },
  ])
    expect([wrong, await refusal(wrong)]).toEqual([wrong, 'invalid_request']);
  expect(await state()).toEqual(before);
  await settled();
});
