import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { placesAreRead } from '@rigshop/infra/testing/places';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addWorkingDays, dayOf } from '@rigshop/romania/calendar';
import { PDFDocument } from 'pdf-lib';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {}, { couriers: true });
  product = await shop.addProduct({ name: 'Test SSD', sku: 'SSD-1', price: 500, stock: 1000, weightKg: 0.4 });
  await placesAreRead(shop);
});
afterEach(() => shop.couriers.heal());
afterAll(() => shop.close());

const COURIERS = ['sameday', 'fan'] as const;
const post = (path: string, body: object = {}) => shop.staff.post(`/api/admin/${path}`).send(body);
const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const ship = (id: string, courier: string, more: object = {}) =>
  post(`orders/${id}/shipments`, { courier, ...more });
const shipped = async (id: string, courier: string, more?: object) =>
  (await ship(id, courier, more).expect(201)).body;
const ramburs = (orderData: object = {}, item = product, quantity = 1) =>
  shop.buy(item, { paymentMethod: 'cash', ...orderData }, quantity);
const live = (id: string) => shop.couriers.parcelsOf(id).filter(({ state }) => state !== 'cancelled');
const isOn = async (task: string, id: string) =>
  (await read(`orders?task=${task}&search=${id}&kind=any`)).length === 1;
const comesOn = (task: string, id: string) =>
  eventually(async () => expect([task, await isOn(task, id)]).toEqual([task, true]));
const counts = (item: number, stock: number, reserved: number, sold: number) =>
  eventually(async () => expect(await shop.stockOf(item)).toEqual({ stock, reserved, sold }));

async function paid(item = product, quantity = 1, orderData: object = {}) {
  const order = await shop.buy(item, orderData, quantity);
  await shop.pay(order);
  return order;
}

async function lockerOf(courier: string) {
  const found = (await shop.guest().get('/api/lockers?search=cluj&ramburs=100&limit=200').expect(200)).body;
  return found.filter((each) => each.courier === courier);
}

describe.each(COURIERS)('with %s', (courier) => {
  test('five clicks make one AWB, from what the order says, and its label is a PDF', async () => {
    const { id, total } = await ramburs(
      { fullName: 'Ștefan Țăranu', phone: '0264 111 222 / +40 744 123 987' },
      product,
      2,
    );
    shop.couriers.fault(courier, { delayMs: 100 });
    const replies = await atOnce(5, () =>
      ship(id, courier, { insure: true, openOnDelivery: true }).expect(201),
    );
    const [parcel, ...others] = shop.couriers.parcelsOf(id);
    expect([new Set(replies.map(({ body }) => body.awb)), others]).toEqual([new Set([parcel.number]), []]);
    expect(parcel).toMatchObject({
      ramburs: total * 100,
      insured: 100_000,
      grams: 800,
      openOnDelivery: true,
      recipient: { phone: '0744123987' },
    });
    expect(await shop.order(id)).toMatchObject({ status: 'shipped', trackingNumber: parcel.number });
    expect(
      (
        await ship(
          id,
          COURIERS.find((other) => other !== courier),
        ).expect(409)
      ).body.code,
    ).toBe('step_not_allowed');

    const label = await shop.staff.get(`/api/admin/shipments/${replies[0].body.id}/label`).expect(200);
    expect(await pdfText(label.body)).toContain(parcel.number);
  });

  test.each([{ dropReplies: ['create'] }, { createReply: 'html' }, { createReply: 504 }])(
    'a lost reply makes one AWB: %j',
    async (fault) => {
      const { id } = await paid();
      shop.couriers.fault(courier, fault);
      const { awb } = await shipped(id, courier);
      expect(shop.couriers.parcelsOf(id).map(({ number, ramburs: owed }) => [number, owed])).toEqual([
        [awb, 0],
      ]);
    },
  );

  test('a refusal names the field, and leaves the order as it was', async () => {
    const { id } = await paid();
    shop.couriers.fault(courier, {
      refuseField: courier === 'fan' ? 'recipient.phone' : 'awbRecipient.phoneNumber',
    });
    const { body } = await ship(id, courier).expect(422);
    expect([body.code, Object.keys(body.fields)]).toEqual(['courier_refused', ['phone']]);
    expect(await read(`orders/${id}`)).toMatchObject({ order: { fulfilmentState: 'open' }, parcels: [] });
    shop.couriers.heal();
    await shipped(id, courier);
  });

  test('an AWB is cancelled and made again until the courier has the parcel, and the stock follows', async () => {
    const item = await shop.addProduct({ stock: 5 });
    const { id } = await ramburs({}, item);
    const first = await shipped(id, courier);
    await counts(item, 4, 0, 1);
    await atOnce(2, () => post(`shipments/${first.id}/cancel`).expect(204));
    expect(await shop.order(id)).toMatchObject({ fulfilmentState: 'confirmed', trackingNumber: null });
    await counts(item, 4, 1, 0);
    await shop.staff.get(`/api/admin/shipments/${first.id}/label`).expect(409);

    const second = await shipped(id, courier);
    expect(live(id).map(({ number }) => number)).toEqual([second.awb]);
    shop.couriers.move(second.awb, 'picked_up');
    expect((await post(`shipments/${second.id}/cancel`).expect(409)).body.code).toBe('awb_collected');
    expect((await shop.order(id)).fulfilmentState).toBe('shipped');
    await counts(item, 4, 0, 1);
  });

  test('the locker that was chosen reaches the courier, and no other courier takes its parcel', async () => {
    const [locker] = await lockerOf(courier);
    const { id } = await paid(product, 1, { deliveryMethod: 'locker', lockerId: locker.id });
    expect(
      (
        await ship(
          id,
          COURIERS.find((other) => other !== courier),
        ).expect(409)
      ).body.code,
    ).toBe('wrong_courier');
    const { awb } = await shipped(id, courier, { openOnDelivery: true });
    expect(shop.couriers.parcel(awb)).toMatchObject({
      lockerId: locker.id.replace(`${courier}-`, ''),
      openOnDelivery: false,
    });
  });
});

test('tracking moves each order by itself, and what goes wrong is on Today', async () => {
  const journeys = [
    ['delivered', { status: 'delivered', flags: ['courier_owes'] }],
    ['returned', { fulfilmentState: 'refused' }],
    ['failed_attempt', 'parcel_failed'],
    ['in_locker', 'parcel_in_locker'],
    ['returning', 'parcel_returning'],
    ['in_transit', 'parcel_silent'],
  ];
  for (const courier of COURIERS)
    shop.couriers.fault(courier, { scans: ['repeated', 'unordered', 'unknown'], returnEndsDelivered: true });
  const sent = [];
  for (const courier of COURIERS)
    for (const [state, outcome] of journeys) {
      const order = await ramburs();
      const { awb } = await shipped(order.id, courier);
      await post(`demo-providers/${courier}/parcels/${awb}`, { state }).expect(200);
      if (outcome === 'parcel_silent') {
        shop.couriers.age(awb, 10);
        await shop.query('svc-orders', "UPDATE awbs SET scans = '[]' WHERE order_id = $1", [order.id]);
      }
      sent.push({ ...order, outcome });
    }
  for (const { id, outcome } of sent)
    await (typeof outcome === 'string' ? comesOn(outcome, id) : shop.becomes(id, outcome));
  const { parcels } = (await sent[0].buyer.get(`/api/orders/${sent[0].id}`).expect(200)).body;
  expect(parcels[0].scans.map(({ stage }) => stage).slice(-3)).toEqual([
    'picked_up',
    'in_transit',
    'delivered',
  ]);
});

test('with both couriers down, checkout and shipping by hand work, and an AWB that turns up later is cancelled', async () => {
  for (const courier of COURIERS) shop.couriers.fault(courier, { down: true });
  const { id } = await paid();
  expect((await ship(id, 'sameday').expect(503)).body.code).toBe('awb_unsure');
  expect([await isOn('fix_awb', id), (await shop.order(id)).fulfilmentState]).toEqual([true, 'open']);
  await post(`orders/${id}/fulfilment`, {
    state: 'shipped',
    courier: 'Cargus',
    trackingNumber: '111',
  }).expect(200);

  // The courier had made it after all.
  const [{ reference }] = await shop.query(
    'svc-orders',
    "SELECT order_id || '-' || left(id::text, 8) AS reference FROM awbs WHERE order_id = $1",
    [id],
  );
  const model = shop.couriers.sameday.parcels[0];
  shop.couriers.sameday.parcels.push({
    ...model,
    reference,
    number: '1ONB999999999',
    state: 'created',
    scans: model.scans.slice(0, 1),
  });
  shop.couriers.heal();
  await eventually(() => expect(shop.couriers.parcel('1ONB999999999').state).toBe('cancelled'));

  await post(`orders/${id}/fulfilment`, { state: 'delivered' }).expect(200);
  await post(`orders/${id}/fulfilment`, { state: 'shipped', shipment: 1, trackingNumber: '222' }).expect(200);
  expect(await shop.order(id)).toMatchObject({
    status: 'delivered',
    courier: 'Cargus',
    trackingNumber: '222',
  });
});

test('an AWB that a failing courier lists only later is cancelled', async () => {
  const { id } = await paid();
  const { parcels } = shop.couriers.sameday;
  shop.couriers.fault('sameday', { createReply: 502 });
  const listing = jest.spyOn(parcels, 'push').mockReturnValueOnce(parcels.length);
  expect((await ship(id, 'sameday').expect(503)).body.code).toBe('courier_unavailable');
  const [[late]] = listing.mock.calls;
  listing.mockRestore();
  parcels.push(late);
  await eventually(() => expect(late.state).toBe('cancelled'));
});

test('an AWB whose process died is taken up, and one whose order was cancelled meanwhile is cancelled', async () => {
  const [orphan, cancelled] = [await paid(), await ramburs()];
  const { awb } = await shipped(orphan.id, 'fan');
  await shop.query(
    'svc-orders',
    `WITH awb AS (UPDATE awbs SET state = 'making', number = NULL, shipment = NULL, created_at = now() - interval '2 minutes' WHERE order_id = $1),
       lines AS (DELETE FROM shipment_lines WHERE order_id = $1), sent AS (DELETE FROM shipments WHERE order_id = $1)
     UPDATE orders SET fulfilment_state = 'open' WHERE id = $1`,
    [orphan.id],
  );

  shop.couriers.fault('sameday', { delayMs: 700 });
  const asked = ship(cancelled.id, 'sameday').then((reply) => reply);
  await eventually(() => expect(live(cancelled.id)).toHaveLength(1));
  await cancelled.buyer.post(`/api/orders/${cancelled.id}/cancel`).expect(200);
  expect((await asked).body.code).toBe('awb_overtaken');
  shop.couriers.heal();
  await eventually(() => expect(live(cancelled.id)).toEqual([]));
  await shop.becomes(orphan.id, { status: 'shipped', trackingNumber: awb });
});

test('a ramburs order that is paid another way is flagged: to be made again in the shop, and as an alert once it has left', async () => {
  const [inShop, gone] = [await ramburs(), await ramburs()];
  const [first, second] = [await shipped(inShop.id, 'sameday'), await shipped(gone.id, 'fan')];
  for (const order of [inShop, gone]) {
    await shop.pay(order);
    await shop.becomes(order.id, { flags: ['awb_outdated'] });
  }
  await post(`shipments/${first.id}/cancel`).expect(204);
  expect(shop.couriers.parcel((await shipped(inShop.id, 'sameday')).awb).ramburs).toBe(0);
  shop.couriers.move(second.awb, 'delivered');
  await shop.becomes(gone.id, { status: 'delivered', flags: ['paid_after_dispatch'] });
  expect((await read(`orders/${inShop.id}`)).order.flags).toEqual([]);
});

test('ramburs that was paid at the counter, or just as its AWB was made, stays flagged once the courier has the parcel', async () => {
  const [atCounter, crossing, deposit] = [await ramburs(), await ramburs(), await ramburs()];
  await shop.pay({ ...deposit, total: 100 });
  const made = [];
  for (const { id } of [atCounter, crossing, deposit]) made.push(await shipped(id, 'sameday'));
  await post(`orders/${atCounter.id}/payments`, { method: 'cash', amount: atCounter.total }).expect(201);
  await shop.pay(crossing);
  const backdate = "UPDATE ledger SET recorded_at = now() - interval '1 minute' WHERE order_id = $1";
  await shop.query('svc-payments', backdate, [crossing.id]);
  for (const { awb } of made) shop.couriers.move(awb, 'in_transit');
  for (const { id } of [atCounter, crossing]) await shop.becomes(id, { flags: ['paid_after_dispatch'] });
  expect((await shop.order(deposit.id)).flags).toEqual(['partly_paid']);
});

test('a request for all that is left is no repeat once a parcel has come back', async () => {
  const { id } = await paid(product, 2);
  await shipped(id, 'fan', { lines: [{ line: 0, quantity: 1 }] });
  const rest = await shipped(id, 'fan');
  await post(`orders/${id}/fulfilment`, { state: 'refused', shipment: 1 }).expect(200);
  const again = await shipped(id, 'fan');
  expect(again).not.toEqual(rest);
  expect(await shipped(id, 'fan')).toEqual(again);
});

test('part of an order leaves with its serials, and the rest stays reserved until it leaves or is refunded', async () => {
  const item = await shop.addProduct({ name: 'Test RAM', sku: 'RAM-1', gtin: '4006381333931', stock: 10 });
  const { id } = await paid(item, 4);
  const part = (serial: string) => ({
    lines: [{ line: 0, quantity: 1 }],
    serials: [{ line: 0, serials: [serial] }],
  });
  const picked = async () =>
    (await read('pick-list?limit=200')).find(({ productId }) => productId === item)?.quantity;
  expect(await picked()).toBe(4);

  const keyed = (serial: string) => ship(id, 'sameday', part(serial)).set('idempotency-key', 'one');
  const [first, again] = [(await keyed('R-1').expect(201)).body, (await keyed('R-1').expect(201)).body];
  await keyed('R-2').expect(422);
  await post(`orders/${id}/fulfilment`, {
    state: 'shipped',
    courier: 'DPD',
    trackingNumber: '5',
    ...part('R-2'),
  }).expect(200);
  await ship(id, 'fan', { lines: [{ line: 0, quantity: 3 }] }).expect(409);
  await counts(item, 6, 2, 2);
  expect([again, await picked()]).toEqual([first, 2]);
  expect((await read(`orders/${id}/packing`)).lines).toMatchObject([
    { gtin: '4006381333931', quantity: 2, serials: ['R-1', 'R-2'] },
  ]);

  await post(`payments/${id}/refunds`, { lines: [{ line: 0, quantity: 1 }] }).expect(201);
  await counts(item, 7, 1, 2);
  await shipped(id, 'fan');
  await counts(item, 7, 0, 3);
  await post(`orders/${id}/fulfilment`, { state: 'delivered', shipment: 2 }).expect(200);
  expect((await shop.order(id)).status).toBe('shipped');
  await post(`orders/${id}/fulfilment`, { state: 'delivered' }).expect(200);
  expect([(await shop.order(id)).status, await picked()]).toEqual(['delivered', undefined]);
});

test('a serial that another order has is refused before the courier is asked', async () => {
  const [first, second] = [await paid(), await paid()];
  const serials = [{ line: 0, serials: ['TWICE-1'] }];
  await shipped(first.id, 'sameday', { serials });
  expect((await ship(second.id, 'sameday', { serials }).expect(409)).body.code).toBe('serial_sold');
  expect(shop.couriers.parcelsOf(second.id)).toEqual([]);
});

test('many orders get their AWBs at once and their labels in one PDF, and FAN is asked to come once', async () => {
  const [locker] = await lockerOf('sameday');
  const orders = [
    await paid(),
    await ramburs(),
    await paid(product, 1, { deliveryMethod: 'locker', lockerId: locker.id }),
    await shop.buy(product),
  ];
  const body = { courier: 'fan', orders: orders.map(({ id }) => ({ id })) };
  const outcomes = (await post('shipments', body).expect(200)).body;
  expect(outcomes.map(({ refusal }) => refusal?.code)).toEqual([
    undefined,
    undefined,
    undefined,
    'order_not_paid',
  ]);
  expect((await post('shipments', body).expect(200)).body).toEqual(outcomes);

  const unprinted = async () => (await read('order-tasks')).labelsToPrint;
  const before = await unprinted();
  for (const [format, width] of [
    ['A6', 298],
    ['A4', 595],
  ]) {
    const labels = await shop.staff
      .get(`/api/admin/labels?format=${format}&orders=${orders.map(({ id }) => id).join()}`)
      .expect(200);
    const pages = (await PDFDocument.load(labels.body.toString('base64'))).getPages();
    expect(pages.map((page) => Math.round(page.getWidth()))).toEqual([width, width, width]);
  }
  expect(await unprinted()).toBe(before - 3);

  const pickup = { day: addWorkingDays(dayOf(new Date()), 1), from: '14:00', to: '17:00' };
  expect((await read('order-tasks')).pickupsToOrder).toBe(1);
  expect(
    (await post('couriers/fan/pickups', { ...pickup, to: '14:30' }).expect(422)).body.fields,
  ).toHaveProperty('pickupTime');
  const statuses = (await atOnce(3, () => post('couriers/fan/pickups', pickup))).map(({ status }) => status);
  expect([
    statuses.toSorted((a, b) => a - b),
    shop.couriers.fan.pickups.length,
    (await read('order-tasks')).pickupsToOrder,
  ]).toEqual([[204, 409, 409], 1, 0]);
});

test('an unknown town and a locker that has vanished are flagged before packing, until staff put them right', async () => {
  const [closing, other] = await lockerOf('sameday');
  const inTown = await paid(product, 1, { city: 'Clj-Napca' });
  const atLocker = await paid(product, 1, { deliveryMethod: 'locker', lockerId: closing.id });
  await shop.query('svc-orders', 'DELETE FROM lockers WHERE id = $1', [closing.id]);
  await shop.becomes(inTown.id, { flags: ['town_unknown'] });
  await shop.becomes(atLocker.id, { flags: ['locker_gone'] });
  expect([await isOn('fix_address', inTown.id), await isOn('fix_address', atLocker.id)]).toEqual([
    true,
    true,
  ]);

  const correct = async (id: string, body: object) =>
    (await shop.staff.patch(`/api/admin/orders/${id}`).send(body).expect(200)).body.order;
  const shippingAddress = { address: 'Strada Testelor 1', city: 'mun. CLUJ NAPOCA', county: 'cj' };
  expect((await correct(inTown.id, { shippingAddress })).flags).toEqual([]);
  expect(await correct(atLocker.id, { lockerId: other.id })).toMatchObject({
    flags: [],
    locker: { id: other.id },
  });
  expect(await correct(atLocker.id, { shippingAddress })).toMatchObject({
    deliveryMethod: 'delivery',
    locker: null,
  });
  expect(shop.couriers.parcel((await shipped(atLocker.id, 'fan')).awb)).toMatchObject({
    lockerId: null,
    recipient: { town: 'Cluj-Napoca' },
  });
});

test("a return is collected by a locker's code or a label, which only its buyer gets", async () => {
  const { id, buyer } = await paid();
  await shipped(id, 'sameday');
  const collect = (body: object) => post(`orders/${id}/return-awbs`, body);
  await collect({ courier: 'sameday' }).expect(409);
  await post(`orders/${id}/fulfilment`, { state: 'delivered' }).expect(200);
  const lookup = { orderNumber: id, email: 'buyer@test.example' };
  await buyer
    .post('/api/withdrawals')
    .send({ ...lookup, fullName: 'Cumpărător de Test' })
    .expect(201);

  const coded = (await collect({ courier: 'sameday', viaLocker: true }).expect(201)).body;
  const { lockerCode, sender } = shop.couriers.parcel(coded.awb);
  const codeIn = ({ body }) => body.parcels.find(({ purpose }) => purpose === 'return').lockerCode;
  expect([
    codeIn(await buyer.get(`/api/orders/${id}`)),
    codeIn(await shop.guest().post('/api/order-lookups').send(lookup)),
  ]).toEqual([lockerCode, null]);
  expect([lockerCode, sender.street]).toEqual([expect.any(String), 'Strada Testelor 1']);
  expect((await collect({ courier: 'fan' }).expect(409)).body.code).toBe('awb_exists');

  await post(`shipments/${coded.id}/cancel`).expect(204);
  const labelled = (await collect({ courier: 'fan' }).expect(201)).body;
  const label = await buyer.get(`/api/orders/${id}/return-labels/${labelled.id}`).expect(200);
  expect(await pdfText(label.body)).toContain(labelled.awb);
  const stranger = await paid();
  await stranger.buyer.get(`/api/orders/${stranger.id}/return-labels/${labelled.id}`).expect(404);
  expect((await shop.order(id)).status).toBe('delivered');
});

test('a device under warranty comes by courier, and goes back to the same address', async () => {
  const { id, buyer } = await paid();
  for (const state of ['shipped', 'delivered']) await post(`orders/${id}/fulfilment`, { state }).expect(200);
  const claim = (
    await buyer
      .post(`/api/orders/${id}/warranty-claims`)
      .send({ line: 0, problem: 'Nu pornește' })
      .expect(201)
  ).body.id;
  const address = { address: 'Strada Căminului 7', city: 'Iași', county: 'Iași' };
  await post(`orders/${claim}/return-awbs`, { courier: 'sameday', address, weightKg: 9 }).expect(201);
  await post(`orders/${claim}/return-awbs`, { courier: 'sameday', purpose: 'send_back' }).expect(409);

  await post(`service-orders/${claim}/intake`, { device: 'SSD' }).expect(200);
  await post(`service-orders/${claim}/outcome`, { outcome: 'repair' }).expect(200);
  for (const state of ['ready', 'collected'])
    await post(`service-orders/${claim}/steps`, { state }).expect(200);
  const { awb } = (
    await post(`orders/${claim}/return-awbs`, { courier: 'sameday', purpose: 'send_back' }).expect(201)
  ).body;
  expect(shop.couriers.parcel(awb)).toMatchObject({ ramburs: 0, sender: null, recipient: { town: 'Iasi' } });
});
