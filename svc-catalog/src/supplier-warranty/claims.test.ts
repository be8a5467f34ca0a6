import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { serialDesk } from '@rigshop/infra/testing/serial-desk';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { catalog } from '../operations';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterEach(async () => {
  const db = { query: (sql: string) => shop.query('svc-catalog', sql) };
  const found = await Promise.all(Object.values(catalog.checks).map((check) => check(db)));
  if (found.flat().length > 0) throw new Error(found.flat().join('\n'));
});
afterAll(() => shop.close());

const { post, read, stocked, paid, ship, takeBack, bringIn, comesTo } = serialDesk(() => shop);
const fault = 'Artefacte în jocuri';
const one = [{ line: 0, quantity: 1 }];
const refusal = async (call) => (await call).body.code;
const open = async (path: string, body: object = {}) =>
  (await post(path, { fault, ...body }).expect(201)).body;
const step = ({ id }, state: string, more: object = {}) =>
  post(`supplier-claims/${id}/steps`, { state, ...more });
const shelf = (id: number, units: number, value: number) =>
  eventually(async () =>
    expect(
      await shop.query('svc-catalog', 'SELECT on_hand, value::int FROM product_costs WHERE product_id = $1', [
        id,
      ]),
    ).toEqual([{ on_hand: units, value: value * 100 }]),
  );

async function end(claim, state: string, more?: object) {
  await step(claim, 'sent').expect(200);
  return (await step(claim, state, more).expect(200)).body;
}

async function sold(...serials: string[]) {
  const product = await stocked(serials);
  const id = await paid(product);
  await ship(id, [serials[0]]).expect(200);
  await comesTo(serials[0], 'sold');
  await shelf(product, serials.length - 1, (serials.length - 1) * 100);
  return { id, product };
}

test('a unit from the shelf leaves the stock once, and its replacement comes in once at the same cost', async () => {
  const productId = await stocked(['S-1', 'S-2']);
  const opened = await atOnce(3, () =>
    post('supplier-claims', { serial: 's1', fault }).set('Idempotency-Key', 'k').expect(201),
  );
  const claim = opened[0].body;
  expect(claim).toMatchObject({
    number: expect.stringMatching(/^RF-000\d$/),
    serial: 'S-1',
    supplier: { name: 'Distribuție IT SRL' },
    invoiceNumber: 'F S-1',
  });
  expect(await refusal(post('supplier-claims', { serial: 'S-1', fault }))).toBe('serial_at_supplier');
  expect(await refusal(post('supplier-claims', { productId, fault }))).toBe('serials_miscounted');
  await shelf(productId, 1, 100);
  const dearer = [{ productId, quantity: 1, unitCost: 300, serials: ['S-3'] }];
  await post('goods-receipts', { supplierId: claim.supplier.id, lines: dearer }).expect(201);

  expect(await refusal(step(claim, 'repaired'))).toBe('claim_step_not_allowed');
  await step(claim, 'sent', { rmaNumber: 'RMA 77/B', awb: '123' }).expect(200);
  expect(await refusal(step(claim, 'replaced'))).toBe('serials_miscounted');
  expect(await refusal(step(claim, 'replaced', { newSerial: 'S-2' }))).toBe('serial_on_shelf');
  await atOnce(3, () => step(claim, 'replaced', { newSerial: 'S-4' }).expect(200));
  await shelf(productId, 3, 500);
  await comesTo('S-1', 'sent_back');
  expect((await read('units/lookup?serial=S-4')).unit).toMatchObject({
    state: 'on_shelf',
    receipt: { invoiceNumber: 'F S-1' },
  });
  expect(await read('supplier-claims?search=rma77b')).toMatchObject([{ id: claim.id, newSerial: 'S-4' }]);
});

test.each([
  ['repaired', {}, 'on_shelf', 1],
  ['credited', {}, 'sent_back', 0],
  ['refused', {}, 'faulty', 0],
  ['refused', { isSound: true }, 'on_shelf', 1],
])('one that is %s %j ends as %s', async (state, more, place, units) => {
  const serial = `${state}${units}`;
  const product = await stocked([serial]);
  expect(await end(await open('supplier-claims', { serial }), state, more)).toMatchObject({
    state,
    steps: [],
  });
  await comesTo(serial, place);
  await shelf(product, units, units * 100);
});

test('a unit with no serial needs a supplier to be sent, and is overdue after its day', async () => {
  const productId = await shop.addProduct({ stock: 1 });
  await step(await open('supplier-claims', { productId }), 'cancelled').expect(200);
  const claim = await open('supplier-claims', { productId });
  expect(await refusal(post('supplier-claims', { productId, fault }))).toBe('stock_out_of_range');
  expect(await refusal(step(claim, 'sent'))).toBe('claim_needs_supplier');
  const supplierId = (await post('suppliers', { name: 'Alt furnizor', cui: 'RO14399840' })).body.id;
  const today = dayOf(new Date());
  expect(await refusal(step(claim, 'sent', { supplierId, sentOn: addDays(today, 2) }))).toBe(
    'claim_sent_later',
  );
  await step(claim, 'sent', { supplierId, sentOn: addDays(today, -20) }).expect(200);
  expect(await read('supplier-claims?state=overdue')).toMatchObject([
    { id: claim.id, daysAway: 20, isOverdue: true },
  ]);
  await shop.staff.patch(`/api/admin/supplier-claims/${claim.id}`).send({ dueOn: today }).expect(200);
  expect(await read('supplier-claims?state=overdue')).toEqual([]);
  await step(claim, 'replaced').expect(200);
  expect((await shop.stockOf(productId)).stock).toBe(1);
});

test('a returned unit comes back on sale through its claim, and never through its order too', async () => {
  const { id, product } = await sold('R-1');
  const path = `orders/${id}/supplier-claims`;
  expect(await refusal(post(path, { line: 0, fault }))).toBe('no_faulty_unit');
  await takeBack(id);
  const claim = await open(path, { line: 0 });
  expect(claim).toMatchObject({ serial: 'R-1', source: 'return', invoiceNumber: 'F R-1', isBuyers: false });
  const restock = () => post(`orders/${id}/restock`, { lines: one }).expect(409);
  await restock();
  await end(claim, 'repaired');
  await restock();
  await shelf(product, 1, 100);
  const next = await paid(product);
  await ship(next, ['R-1']).expect(200);
  await comesTo('R-1', 'sold', next);
  await shelf(product, 0, 0);
});

test('a unit that came back from its supplier costs only the order that then takes it', async () => {
  const { id } = await sold('M-1');
  await takeBack(id);
  await end(await open(`orders/${id}/supplier-claims`, { line: 0 }), 'replaced', { newSerial: 'M-2' });
  await eventually(async () => expect(await read(`margins/${id}`)).toMatchObject({ goodsCost: 0 }));
});

test('a unit that was returned before the shop kept serials can be sold again once it is repaired', async () => {
  const { id, product } = await sold('U-1');
  await takeBack(id);
  await comesTo('U-1', 'faulty');
  await shop.query(
    'svc-catalog',
    `WITH unit AS (DELETE FROM units WHERE serial = 'U-1' RETURNING id, serial_key),
     history AS (DELETE FROM unit_history USING unit WHERE unit_id = unit.id)
     DELETE FROM unit_orders USING unit WHERE unit_orders.serial_key = unit.serial_key`,
  );
  await end(await open(`orders/${id}/supplier-claims`, { line: 0 }), 'repaired');
  const next = await paid(product);
  await ship(next, ['U-1']).expect(200);
  await comesTo('U-1', 'sold', next);
  await shelf(product, 0, 0);
});

test('an order whose unit proves faulty at packing waits for another', async () => {
  const id = await paid(await stocked(['P-1', 'P-2']), 2);
  const claim = await open('supplier-claims', { serial: 'P-1' });
  const { unit } = await read('units/lookup?serial=P-2');
  await post(`units/${unit.id}/write-off`, { fromStock: true }).expect(204);
  const waitsFor = (awaited: number) =>
    eventually(async () => expect((await read(`orders/${id}`)).items).toMatchObject([{ awaited }]));
  await waitsFor(2);
  await end(claim, 'replaced', { newSerial: 'P-3' });
  await waitsFor(1);
});

test('a returned unit with no serial is either restocked or sent away, whoever is first', async () => {
  const id = await paid(await shop.addProduct({ stock: 2 }), 2);
  await ship(id, []).expect(200);
  await takeBack(id, 2);
  const [send, restock] = [
    () => post(`orders/${id}/supplier-claims`, { line: 0, fault }),
    () => post(`orders/${id}/restock`, { lines: one }),
  ];
  const claim = (await send().expect(201)).body;
  const replies = await Promise.all([send(), restock(), send(), restock()]);
  expect(replies.filter(({ status }) => status < 300)).toHaveLength(1);
  await step(claim, 'cancelled').expect(200);
  await restock().expect(200);
});

test("the buyer's unit goes back to its job repaired, and not on sale", async () => {
  const { id, product } = await sold('B-1');
  const job = await bringIn(id);
  const claim = await open(`service-orders/${job}/supplier-claims`);
  expect(claim).toMatchObject({ serial: 'B-1', jobId: job, isBuyers: true });
  await post(`service-orders/${job}/supplier-claims`, { fault }).expect(409);
  await end(claim, 'repaired');
  await comesTo('B-1', 'sold', id);
  await shelf(product, 0, 0);
});

test("the supplier's replacement reaches the buyer without touching the stock", async () => {
  const { id, product } = await sold('N-1', 'N-2');
  const job = await bringIn(id);
  await end(await open(`service-orders/${job}/supplier-claims`), 'replaced', { newSerial: 'N-3' });
  const other = await paid(product);
  expect(await refusal(ship(other, ['N-3']))).toBe('serial_reserved');
  await post(`service-orders/${job}/outcome`, { outcome: 'replacement', replacementSerial: 'n3' }).expect(
    200,
  );
  await post(`service-orders/${job}/steps`, { state: 'collected' }).expect(200);
  await comesTo('N-3', 'sold', id);
  await comesTo('N-1', 'sent_back');
  expect(await shop.stockOf(product)).toEqual({ stock: 0, reserved: 1, sold: 1 });
});

test("once the shop has replaced it from stock, what the supplier sends is the shop's", async () => {
  const { id, product } = await sold('K-1', 'K-2');
  const job = await bringIn(id);
  const claim = await open(`service-orders/${job}/supplier-claims`);
  await post(`service-orders/${job}/outcome`, { outcome: 'replacement', replacementSerial: 'K-2' }).expect(
    200,
  );
  await post(`service-orders/${job}/steps`, { state: 'collected' }).expect(200);
  await eventually(async () => expect((await read(`supplier-claims/${claim.id}`)).isBuyers).toBe(false));
  await comesTo('K-2', 'sold', id);
  await end(claim, 'repaired');
  await comesTo('K-1', 'on_shelf');
  await shelf(product, 1, 100);
});

test("what was credited is the owner's alone to see", async () => {
  await stocked(['C-1'], 4321.87);
  const { id } = await end(await open('supplier-claims', { serial: 'C-1' }), 'credited');
  const credit = `/api/admin/supplier-claims/${id}/credit`;
  expect((await shop.staff.put(credit).send({ amount: 4321.87 }).expect(200)).body).toEqual({
    amount: 4321.87,
  });
  for (const role of ['clerk', 'technician']) {
    const colleague = shop.guest();
    await colleague
      .post('/api/admin/session')
      .send((await shop.hire(role)).credentials)
      .expect(200);
    await colleague.get(credit).expect(403);
    for (const path of [`supplier-claims/${id}`, 'supplier-claims', 'units/lookup?serial=C-1'])
      expect((await colleague.get(`/api/admin/${path}`).expect(200)).text).not.toMatch(/4321\.?87/);
  }
});
