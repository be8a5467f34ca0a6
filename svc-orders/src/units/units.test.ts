import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(
  async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'])),
);
afterAll(() => shop.close());

const post = (path: string, body: object = {}) => shop.staff.post(`/api/admin/${path}`).send(body);
const correct = (id: string, body: object) => shop.staff.patch(`/api/admin/orders/${id}`).send(body);
const read = async (id: string) => (await shop.staff.get(`/api/admin/orders/${id}`).expect(200)).body;
const lookUp = async (serial: string) => (await shop.staff.get(`/api/admin/serials?serial=${serial}`)).body;
const counts = (product: number, stock: number, sold: number) =>
  eventually(async () => expect(await shop.stockOf(product)).toEqual({ stock, reserved: 0, sold }));
const one = [{ line: 0, quantity: 1 }];

async function sale(serials: string[], quantity = serials.length) {
  const product = await shop.addProduct({ name: 'Placa Veche', sku: `SKU-${serials[0]}`, stock: 5 });
  const order = await shop.buy(product, {}, quantity);
  await shop.pay(order);
  await correct(order.id, { serials: [{ line: 0, serials }] }).expect(200);
  await post(`orders/${order.id}/fulfilment`, { state: 'shipped' }).expect(200);
  return { ...order, product };
}

async function receiveOne(id: string) {
  const declared = { orderNumber: id, email: 'buyer@test.example', fullName: 'Cumpărător', lines: one };
  const { body } = await shop.guest().post('/api/withdrawals').send(declared).expect(201);
  await post(`orders/${id}/returns/${body.id}`, { state: 'received' }).expect(200);
  return body.id;
}

async function settleClaim(id: string, serial: string, outcome: object) {
  const claim = { line: 0, serial, problem: 'Nu pornește' };
  const { body } = await shop.staff.post(`/api/orders/${id}/warranty-claims`).send(claim).expect(201);
  await post(`service-orders/${body.id}/intake`, { device: 'Placă' }).expect(200);
  await post(`service-orders/${body.id}/outcome`, outcome).expect(200);
  return (await post(`service-orders/${body.id}/steps`, { state: 'collected' }).expect(200)).body.order;
}

test('an order is rows: a line with its SKU, its units and its shipment', async () => {
  const { id } = await sale(['ROW-1', 'ROW-2']);
  const stored = await shop.query(
    'svc-orders',
    `SELECT sku, serial, shipments.state, shipment_lines.quantity FROM order_lines
     JOIN order_units USING (order_id, line) JOIN shipment_lines USING (order_id, line) JOIN shipments USING (order_id)
     WHERE order_id = $1 ORDER BY position`,
    [id],
  );
  expect(stored).toEqual(
    ['ROW-1', 'ROW-2'].map((serial) => ({ sku: 'SKU-ROW-1', serial, state: 'shipped', quantity: 2 })),
  );
});

test('staff name the unit of a partial return, and only that one can be sold again', async () => {
  const { id, product } = await sale(['PART-1', 'PART-2']);
  const name = (...serials: string[]) => correct(id, { returnedSerials: [{ line: 0, serials }] });
  await name('PART-1').expect(409);
  await receiveOne(id);
  expect((await read(id)).items[0]).toMatchObject({ needsReturnedSerials: true, returnedSerials: [] });
  await name('PART-3').expect(400);
  await name('PART-1', 'PART-2').expect(409);
  await name('PART-1').expect(200);
  expect((await name('part 2').expect(200)).body).toMatchObject({
    items: [{ needsReturnedSerials: false, returnedSerials: ['PART-2'], serials: ['PART-1', 'PART-2'] }],
    returns: [{ lines: [{ serials: ['PART-2'] }] }],
  });
  expect((await lookUp('PART-2')).sales).toMatchObject([{ claimable: false }]);

  await post(`orders/${id}/restock`, { lines: one }).expect(200);
  const next = await shop.buy(product);
  await correct(next.id, { serials: [{ line: 0, serials: ['PART-1'] }] }).expect(409);
  await correct(next.id, { serials: [{ line: 0, serials: ['PART-2'] }] }).expect(200);
  await receiveOne(id);
  expect((await read(id)).items[0].returnedSerials).toEqual(['PART-1', 'PART-2']);
});

test('a unit that was refunded before it left can go to another buyer', async () => {
  const product = await shop.addProduct();
  const [first, second] = [await shop.buy(product, {}, 2), await shop.buy(product)];
  await shop.pay(first);
  await correct(first.id, { serials: [{ line: 0, serials: ['STAY-1', 'STAY-2'] }] }).expect(200);
  await post(`payments/${first.id}/refunds`, { lines: one }).expect(201);
  await correct(second.id, { serials: [{ line: 0, serials: ['STAY-2'] }] }).expect(200);
});

test('after an exchange the buyer has the new unit, and can claim on it', async () => {
  const { id } = await sale(['SWAP-1']);
  await post(`orders/${id}/returns/${await receiveOne(id)}`, { state: 'closed' }).expect(200);
  const { body } = await correct(id, { serials: [{ line: 0, serials: ['SWAP-2'] }] }).expect(200);
  expect(body.items).toMatchObject([{ returnedSerials: [], restockable: 1 }]);
  expect((await settleClaim(id, 'SWAP-2', { outcome: 'repair' })).claim.serial).toBe('SWAP-2');
});

test('a replacement waits until the unit that it replaces is known, and then takes its place', async () => {
  const { id } = await sale(['WHICH-1', 'WHICH-2']);
  await post(`payments/${id}/refunds`, { lines: one }).expect(201);
  const claim = { line: 0, problem: 'Nu pornește' };
  const { body: job } = await shop.staff.post(`/api/orders/${id}/warranty-claims`).send(claim).expect(201);
  await post(`service-orders/${job.id}/intake`, { device: 'Placă' }).expect(200);
  const replace = () =>
    post(`service-orders/${job.id}/outcome`, { outcome: 'replacement', replacementSerial: 'WHICH-3' });
  expect((await replace().expect(409)).body.code).toBe('returned_units_unknown');
  await correct(id, { returnedSerials: [{ line: 0, serials: ['WHICH-1'] }] }).expect(200);
  await replace().expect(200);
  await post(`service-orders/${job.id}/steps`, { state: 'collected' }).expect(200);
  expect((await read(id)).items).toMatchObject([
    { serials: ['WHICH-1', 'WHICH-3'], needsReturnedSerials: false },
  ]);
});

test('the return of a whole line names its unit unasked, and gives it back when it is rejected', async () => {
  const { id } = await sale(['WHOLE-1']);
  const returnId = await receiveOne(id);
  expect((await read(id)).returns[0].lines[0].serials).toEqual(['WHOLE-1']);
  await post(`orders/${id}/returns/${returnId}`, { state: 'rejected', note: 'Zgâriată' }).expect(200);
  expect(await read(id)).toMatchObject({
    items: [{ returnedSerials: [] }],
    returns: [{ lines: [{ serials: [] }] }],
  });
});

test('a replacement by another product is that product: in a lookup, in its next claim and on the shelf', async () => {
  const { id, product } = await sale(['OLD-1']);
  const other = await shop.addProduct({ name: 'Placa Nouă', stock: 2 });
  const replacement = { outcome: 'replacement', parts: [{ productId: other }] };
  const job = await settleClaim(id, 'OLD-1', { ...replacement, replacementSerial: 'NEW-1' });
  expect(await shop.query('svc-orders', 'SELECT FROM orders WHERE id = $1', [job.id])).toEqual([]);
  await correct(id, { serials: [{ line: 0, serials: ['NEW-01'] }] }).expect(200);
  expect((await lookUp('NEW-01')).sales).toMatchObject([{ orderId: id, name: 'Placa Nouă' }]);

  const again = await settleClaim(id, 'NEW-01', { outcome: 'replacement', replacementSerial: 'NEW-2' });
  expect(again.claim).toMatchObject({ itemName: 'Placa Nouă', parts: [{ id: other }] });
  await counts(other, 0, 2);

  await receiveOne(id);
  await post(`orders/${id}/restock`, { lines: one }).expect(200);
  await counts(other, 1, 1);
  await counts(product, 4, 1);
});

test('of a line with two products in it, no unit is restocked before staff say which came back', async () => {
  const { id, product } = await sale(['MIX-1', 'MIX-2']);
  const other = await shop.addProduct({ stock: 1 });
  const replacement = { outcome: 'replacement', parts: [{ productId: other }], replacementSerial: 'MIX-3' };
  await settleClaim(id, 'MIX-1', replacement);
  await receiveOne(id);
  const restock = () => post(`orders/${id}/restock`, { lines: one });
  expect((await restock().expect(409)).body.code).toBe('returned_units_unknown');
  await correct(id, { returnedSerials: [{ line: 0, serials: ['MIX-3'] }] }).expect(200);
  await restock().expect(200);
  await counts(other, 1, 0);
  await counts(product, 3, 2);
});

describe('an exchange of a replacement by another product', () => {
  /** The first of the serials is replaced by the one with `-B` after it. */
  async function replaced(...serials: string[]) {
    const { id, product } = await sale(serials);
    const other = await shop.addProduct({ name: 'Placa Nouă', stock: 1 });
    const parts = [{ productId: other }];
    await settleClaim(id, serials[0], {
      outcome: 'replacement',
      parts,
      replacementSerial: `${serials[0]}-B`,
    });
    return { id, product, other, returnId: await receiveOne(id) };
  }
  const close = (id: string, returnId: string) =>
    post(`orders/${id}/returns/${returnId}`, { state: 'closed' });
  const restock = (id: string) => post(`orders/${id}/restock`, { lines: one });
  const name = (id: string, serial: string) =>
    correct(id, { returnedSerials: [{ line: 0, serials: [serial] }] }).expect(200);

  test.each([
    'close restock renumber',
    'close renumber restock',
    'restock close renumber',
    'renumber close restock',
  ])('puts that product on sale, and leaves the buyer with another like it: %s', async (steps) => {
    const serial = steps.replaceAll(' ', '-');
    const { id, product, other, returnId } = await replaced(serial);
    const take = {
      close: () => close(id, returnId),
      restock: () => restock(id),
      renumber: () => correct(id, { serials: [{ line: 0, serials: [`${serial}-C`] }] }),
    };
    for (const step of steps.split(' ')) await take[step]().expect(200);
    await counts(other, 1, 0);
    await counts(product, 4, 1);
    await eventually(async () => {
      const { body } = await shop.staff.get(`/api/admin/warranties/${id}`);
      expect(body.items).toMatchObject([{ name: 'Placa Nouă', quantity: 1, serials: [`${serial}-C`] }]);
    });
  });

  test.each([
    ['BOTH-1', 'BOTH-1-B', { other: 1, own: 0 }],
    ['OWN-1', 'OWN-1-KEPT', { other: 0, own: 1 }],
  ])('of a line with two products waits until the unit is named: %s', async (first, back, restocked) => {
    const { id, product, other, returnId } = await replaced(first, `${first}-KEPT`);
    expect((await close(id, returnId).expect(409)).body.code).toBe('returned_units_unknown');
    await name(id, back);
    await close(id, returnId).expect(200);
    await restock(id).expect(200);
    await counts(other, restocked.other, 1 - restocked.other);
    await counts(product, 3 + restocked.own, 2 - restocked.own);
  });

  test('that comes back a second time is not restocked as the product that the buyer kept', async () => {
    const { id, returnId } = await replaced('TWICE-1', 'TWICE-2');
    await name(id, 'TWICE-1-B');
    await close(id, returnId).expect(200);
    await restock(id).expect(200);
    await receiveOne(id);
    await name(id, 'TWICE-1-B');
    expect((await restock(id).expect(409)).body.code).toBe('quantity_exceeded');
  });
});

test('a part that a repair under warranty fitted has its serial, which nobody else gets', async () => {
  const { id } = await sale(['PC-1']);
  const fan = await shop.addProduct({ name: 'Ventilator', stock: 3 });
  const job = await settleClaim(id, 'PC-1', {
    outcome: 'repair',
    parts: [{ productId: fan, serials: ['FAN-1'] }],
  });
  expect(job.claim.parts).toMatchObject([{ name: 'Ventilator', serials: ['FAN-1'] }]);
  expect(await lookUp('fan1')).toMatchObject({
    sales: [{ orderId: id, name: 'Ventilator' }],
    jobs: [{ id: job.id }],
  });
  expect((await read(id)).items[0]).toMatchObject({
    serials: ['PC-1'],
    supplied: [{ serial: 'FAN-1', isPart: true }],
  });
  const next = await shop.buy(fan);
  await correct(next.id, { serials: [{ line: 0, serials: ['FAN-1'] }] }).expect(409);
});

test('a technician records the serial of a quoted part, and a changed quote keeps it', async () => {
  const drive = await shop.addProduct({ name: 'SSD', stock: 2 });
  const technician = shop.guest();
  await technician
    .post('/api/admin/session')
    .send((await shop.hire('technician')).credentials)
    .expect(200);
  const walkIn = { fullName: 'Client', phone: '0700000000', serviceId: 1, intake: { device: 'PC' } };
  const { id } = (await post('service-orders', walkIn).expect(201)).body.order;
  async function approve(quoteNumber: number, price: number) {
    const quote = { parts: [{ productId: drive }], labour: [{ name: 'Montaj', price }] };
    await post(`service-orders/${id}/quotes`, quote).expect(200);
    await shop.staff.post(`/api/service-orders/${id}/approve`).send({ quoteNumber }).expect(200);
  }
  await approve(1, 50);
  await technician
    .post(`/api/admin/service-orders/${id}/serials`)
    .send({ serials: [{ line: 0, serials: ['SSD-1'] }] })
    .expect(200);
  await approve(2, 80);
  expect((await lookUp('SSD-1')).sales).toMatchObject([{ orderId: id, name: 'SSD' }]);
});

test('money that staff record on a free claim gives it an order, so that it can go back', async () => {
  const { id } = await sale(['FREE-1']);
  const claim = { line: 0, problem: 'Nu pornește' };
  const { body } = await shop.staff.post(`/api/orders/${id}/warranty-claims`).send(claim).expect(201);
  await shop.pay({ id: body.id, total: 20 });
  await shop.becomes(body.id, { amountPaid: 20, flags: ['overpaid'] });
  await post(`payments/${body.id}/refunds`, { surplus: true }).expect(201);
  await shop.becomes(body.id, { amountRefunded: 20, flags: [] });
});
