import { eventually } from '@rigshop/infra/testing/eventually';
import { placesAreRead } from '@rigshop/infra/testing/places';
import { serialDesk } from '@rigshop/infra/testing/serial-desk';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { catalog } from '../operations';

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {}, { couriers: true });
  await placesAreRead(shop);
});
afterAll(() => shop.close());

const { post, read, stocked, paid, ship, takeBack, bringIn, comesTo } = serialDesk(() => shop);
const onLine = (...serials: string[]) => [{ line: 0, serials }];
const one = [{ line: 0, quantity: 1 }];
const patch = (path: string, body: object) => shop.staff.patch(`/api/admin/${path}`).send(body);
const refusal = async (call) => (await call).body.code;
const unitOf = async (serial: string) => (await read(`units/lookup?serial=${serial}`)).unit;
const findings = () => catalog.checks['Serial numbers']({ query: (sql) => shop.query('svc-catalog', sql) });

test('a receipt needs one new serial for each unit, and a refused one shelves nothing', async () => {
  const [productId, other] = [await stocked(['IN-1']), await shop.addProduct({ stock: 0 })];
  const supplierId = (await unitOf('in 1')).receipt.supplier.id;
  const receive = (quantity: number, serials: string[], id = productId) =>
    post('goods-receipts', { supplierId, lines: [{ productId: id, quantity, unitCost: 1, serials }] });
  expect(await refusal(receive(2, ['IN-2']))).toBe('serials_miscounted');
  expect(await refusal(receive(2, ['IN-2', 'in2']))).toBe('serial_repeated');
  expect(await refusal(receive(2, ['IN-2', 'In 1']))).toBe('serial_on_shelf');
  expect(await refusal(receive(1, ['IN-1'], other))).toBe('serial_of_other_product');
  expect([await unitOf('IN-2'), (await shop.stockOf(productId)).stock]).toEqual([null, 1]);
  await receive(3, ['OPTIONAL-1'], other).expect(201);
  expect(await read(`units/count?productId=${other}`)).toEqual({ units: 3, serials: 1 });
  expect(await unitOf('IN-1')).toMatchObject({
    state: 'on_shelf',
    receipt: { invoiceNumber: 'F IN-1', supplier: { name: 'Distribuție IT SRL' } },
  });
});

test('no way out of the shop takes such a product without its serial', async () => {
  const product = await stocked(['OUT-1', 'OUT-2']);
  const [sent, fetched] = [await paid(product), await paid(product, 1, { deliveryMethod: 'pickup' })];
  const codes = [
    await refusal(ship(sent, [])),
    await refusal(post(`orders/${sent}/shipments`, { courier: 'fan' })),
    await refusal(shop.staff.post(`/api/orders/${sent}/status`).send({ status: 'shipped' })),
    await refusal(post(`orders/${fetched}/fulfilment`, { state: 'picked_up' })),
    (await post('shipments', { courier: 'fan', orders: [{ id: sent }] })).body[0].refusal.code,
    (await post('order-steps', { state: 'shipped', orders: [{ id: sent }] })).body[0].refusal.code,
  ];
  expect(codes).toEqual(Array(6).fill('serials_miscounted'));
  expect(shop.couriers.parcelsOf(sent)).toEqual([]);
  expect((await read(`orders/${sent}/packing`)).lines).toMatchObject([{ needsSerial: true }]);

  await post(`orders/${sent}/shipments`, { courier: 'fan', serials: onLine('out 1') }).expect(201);
  await post(`orders/${fetched}/fulfilment`, { state: 'picked_up', serials: onLine('OUT-2') }).expect(200);
  await comesTo('OUT-1', 'sold', sent);
  await comesTo('OUT-2', 'sold', fetched);
  expect(await refusal(patch(`orders/${sent}`, { serials: onLine() }))).toBe('serials_miscounted');
});

test('a serial that is not on the shelf is refused by name', async () => {
  const product = await stocked(['NO-1', 'NO-2', 'NO-3', 'NO-4']);
  await stocked(['NO-OTHER']);
  await ship(await paid(product), ['NO-1']).expect(200);
  await post('supplier-claims', { serial: 'NO-2', fault: 'Nu pornește' }).expect(201);
  await post(`units/${(await unitOf('NO-3')).id}/write-off`, { fromStock: true }).expect(204);
  const id = await paid(product);
  for (const [serial, code] of [
    ['NO-9', 'serial_unknown'],
    ['NO-OTHER', 'serial_of_other_product'],
    ['NO-1', 'serial_sold'],
    ['NO-2', 'serial_at_supplier'],
    ['NO-3', 'serial_gone'],
  ])
    expect((await ship(id, [serial]).expect(409)).body).toMatchObject({ code, fields: { serial } });
});

test('of orders that race for one serial, one leaves with it', async () => {
  const product = await stocked(['RACE-1', 'RACE-2', 'RACE-3']);
  const ids = [await paid(product), await paid(product), await paid(product)];
  const statuses = (await Promise.all(ids.map((id) => ship(id, ['RACE-1'])))).map(({ status }) => status);
  expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 409, 409]);
  await comesTo('RACE-1', 'sold', ids[statuses.indexOf(200)]);
});

test('an order that fails to commit after the catalog has answered leaves the unit on the shelf', async () => {
  const product = await stocked(['CRASH-1', 'CRASH-2']);
  const [failing, next] = [await paid(product), await paid(product)];
  const onOrders = (sql: string) => shop.query('svc-orders', sql);
  await onOrders(`CREATE FUNCTION crash() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''crash''; END'`);
  await onOrders(`CREATE CONSTRAINT TRIGGER crash AFTER INSERT ON order_units INITIALLY DEFERRED
    FOR EACH ROW WHEN (NEW.order_id = '${failing}') EXECUTE FUNCTION crash()`);
  await ship(failing, ['CRASH-1']).expect(500);
  await ship(next, ['CRASH-1']).expect(200);
  await comesTo('CRASH-1', 'sold', next);
  expect((await unitOf('CRASH-1')).history.map(({ orderId }) => orderId)).toEqual([next, null]);
});

test('a corrected serial and a cancelled order give the unit back', async () => {
  const product = await stocked(['BACK-1', 'BACK-2', 'BACK-3']);
  const [sent, { id: cancelled }] = [await paid(product), await shop.buy(product)];
  await ship(sent, ['BACK-1']).expect(200);
  expect(await refusal(patch(`orders/${sent}`, { serials: onLine('TYPO') }))).toBe('serial_unknown');
  await patch(`orders/${sent}`, { serials: onLine('BACK-2') }).expect(200);
  await comesTo('BACK-2', 'sold', sent);
  await comesTo('BACK-1', 'on_shelf');
  await patch(`orders/${cancelled}`, { serials: onLine('BACK-3') }).expect(200);
  await comesTo('BACK-3', 'reserved', cancelled);
  await shop.staff.post(`/api/orders/${cancelled}/cancel`).expect(200);
  await comesTo('BACK-3', 'on_shelf');
});

test("a cancelled AWB brings back its own parcel's unit, which leaves again with no second scan", async () => {
  const id = await paid(await stocked(['AWB-1', 'AWB-2']), 2);
  const awb = async (...serials: string[]) =>
    (
      await post(`orders/${id}/shipments`, {
        courier: 'fan',
        lines: one,
        serials: onLine(...serials),
      }).expect(201)
    ).body;
  const first = await awb('AWB-1');
  await awb('AWB-2');
  await post(`shipments/${first.id}/cancel`).expect(204);
  await comesTo('AWB-1', 'reserved', id);
  await comesTo('AWB-2', 'sold', id);
  await awb();
  await comesTo('AWB-1', 'sold', id);
});

test('a refused parcel is on the shelf once it is restocked', async () => {
  const product = await stocked(['REFUSED-1']);
  const id = await paid(product);
  await ship(id, ['REFUSED-1']).expect(200);
  await post(`orders/${id}/fulfilment`, { state: 'refused' }).expect(200);
  await comesTo('REFUSED-1', 'faulty', id);
  await post(`orders/${id}/restock`, { lines: one }).expect(200);
  await comesTo('REFUSED-1', 'on_shelf');
  await eventually(async () => expect((await shop.stockOf(product)).stock).toBe(1));
  await ship(await paid(product), ['REFUSED-1']).expect(200);
});

test('of two returned units the one that is named goes on sale, and the other stays faulty', async () => {
  const product = await stocked(['TWO-1', 'TWO-2', 'TWO-3']);
  const id = await paid(product, 2);
  await ship(id, ['TWO-1', 'TWO-2']).expect(200);
  await takeBack(id, 2);
  const restock = (serials?: object) => post(`orders/${id}/restock`, { lines: one, serials });
  expect(await refusal(restock())).toBe('serials_to_restock');
  await restock(onLine('TWO-3')).expect(400);
  expect((await restock(onLine('two2')).expect(200)).body.items[0].restockableSerials).toEqual(['TWO-1']);
  await comesTo('TWO-2', 'on_shelf');
  await comesTo('TWO-1', 'faulty');
  const next = await paid(product);
  expect(await refusal(ship(next, ['TWO-1']))).toBe('serial_faulty');
  await ship(next, ['TWO-2']).expect(200);
});

test('in an exchange the unit that came back stays off the shelf until it is restocked', async () => {
  const id = await paid(await stocked(['SWAP-1', 'SWAP-2']));
  await ship(id, ['SWAP-1']).expect(200);
  await post(`orders/${id}/returns/${await takeBack(id)}`, { state: 'closed' }).expect(200);
  await patch(`orders/${id}`, { serials: onLine('SWAP-2') }).expect(200);
  await comesTo('SWAP-2', 'sold', id);
  await comesTo('SWAP-1', 'faulty', id);
  await post(`orders/${id}/restock`, { lines: one }).expect(200);
  await comesTo('SWAP-1', 'on_shelf');
});

test("a job's part and a warranty replacement need their serials too", async () => {
  const product = await stocked(['JOB-1', 'JOB-2', 'JOB-3']);
  const walkIn = { fullName: 'Client', phone: '0700000000', serviceId: 1, intake: { device: 'PC' } };
  const { id } = (await post('service-orders', walkIn).expect(201)).body.order;
  await post(`service-orders/${id}/quotes`, { parts: [{ productId: product }], labour: [] }).expect(200);
  await shop.staff.post(`/api/service-orders/${id}/approve`).send({ quoteNumber: 1 }).expect(200);
  await post(`service-orders/${id}/steps`, { state: 'ready' }).expect(200);
  await shop.pay(await shop.order(id));
  const collect = (job: string) => post(`service-orders/${job}/steps`, { state: 'collected' });
  expect(await refusal(collect(id))).toBe('serials_miscounted');
  await post(`service-orders/${id}/serials`, { serials: onLine('JOB-1') }).expect(200);
  await collect(id).expect(200);
  await comesTo('JOB-1', 'sold', id);

  const claim = await bringIn(id, 'JOB-1');
  const conclude = (outcome: object) => post(`service-orders/${claim}/outcome`, outcome);
  expect(await refusal(conclude({ outcome: 'repair', parts: [{ productId: product }] }))).toBe(
    'serials_miscounted',
  );
  expect(await refusal(conclude({ outcome: 'replacement', replacementSerial: 'JOB-9' }))).toBe(
    'serial_unknown',
  );
  await conclude({ outcome: 'replacement', replacementSerial: 'JOB-2' }).expect(200);
  await comesTo('JOB-2', 'reserved', claim);
  await collect(claim).expect(200);
  await comesTo('JOB-2', 'sold', id);
  await comesTo('JOB-1', 'faulty', id);
  await eventually(async () =>
    expect(await shop.stockOf(product)).toEqual({ stock: 1, reserved: 0, sold: 2 }),
  );
});

test('a product that comes to require serials has its shelf scanned, and its old sales stay as they are', async () => {
  const productId = await shop.addProduct({ stock: 3 });
  const [old, open] = [await paid(productId), await paid(productId)];
  await ship(old, []).expect(200);
  await patch(`products/${productId}`, { needsSerial: true }).expect(200);
  await eventually(async () =>
    expect(await read(`units/count?productId=${productId}`)).toEqual({ units: 2, serials: 0 }),
  );
  const scan = (...serials: string[]) => post('units', { productId, serials });
  expect(await refusal(scan('LATE-1', 'LATE-2', 'LATE-3'))).toBe('serials_exceed_stock');
  expect((await scan('LATE-1').expect(200)).body.added).toBe(1);
  const together = await Promise.all([scan('late 1', 'LATE-2'), scan('LATE-3')]);
  expect(together.filter(({ status }) => status < 300)).toHaveLength(1);
  await ship(open, ['LATE-1']).expect(200);
  await patch(`orders/${old}`, { serials: onLine('LATE-0') }).expect(200);
  await post(`orders/${old}/fulfilment`, { state: 'delivered' }).expect(200);
});

test('a mistyped serial is corrected, and keeps its invoice', async () => {
  await stocked(['TYPED-O', 'TYPED-1']);
  const correct = async (serial: string) => patch(`units/${(await unitOf('TYPED-O')).id}`, { serial });
  expect(await refusal(correct('TYPED-1'))).toBe('serial_on_shelf');
  await correct('TYPED-0');
  expect([await unitOf('TYPED-O'), await unitOf('TYPED-0')]).toMatchObject([
    null,
    { state: 'on_shelf', receipt: { invoiceNumber: 'F TYPED-O' } },
  ]);
});

test('doctor names a serial whose unit was taken off the stock, until it is written off', async () => {
  const id = await stocked(['LOST-1', 'LOST-2']);
  await post('stock-movements', { cause: 'damage', lines: [{ id, change: -1 }] }).expect(204);
  expect(await findings()).toEqual([
    expect.stringContaining(`Product ${id} has 1 on the shelf, and 2 serials`),
  ]);
  const writeOff = async (serial: string, fromStock: boolean) =>
    post(`units/${(await unitOf(serial)).id}/write-off`, { fromStock }).expect(204);
  await writeOff('LOST-1', false);
  expect([await findings(), (await shop.stockOf(id)).stock]).toEqual([[], 1]);
  await Promise.all([writeOff('LOST-2', true), writeOff('LOST-2', true)]);
  expect([await read(`units?productId=${id}`), (await shop.stockOf(id)).stock]).toEqual([[], 0]);
});
