import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { costsAndPayouts } from '../db/migrations/costs-and-payouts';
import { payments } from '../operations';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {}, { couriers: true });
  product = await shop.addProduct({ price: 1000, stock: null });
});
afterEach(async () => {
  shop.couriers.heal();
  for (const { parcels } of [shop.couriers.sameday, shop.couriers.fan]) parcels.length = 0;
  await shop.query('svc-payments', 'TRUNCATE statements CASCADE');
});
afterAll(() => shop.close());

const today = dayOf(new Date());
const CREDITS = '/api/admin/bank-credits';
const PAYERS = { sameday: 'DELIVERY SOLUTIONS SA', fan: 'FAN COURIER EXPRESS SRL' };

const get = async (path: string) => (await shop.staff.get(path).expect(200)).body;
const send = (file: string) =>
  shop.staff.post('/api/admin/statements').type('text/csv').send(file).expect(201);
const recordCertain = async () => (await shop.staff.post(`${CREDITS}/certain`).expect(200)).body.count;
const received = (orders) => Promise.all(orders.map(async ({ id }) => (await shop.account(id)).received));
const costsOf = async ({ id }) => (await get(`/api/admin/payments/${id}/costs`)).map(({ amount }) => amount);
const doctor = () =>
  payments.checks['Payments against orders']({ query: (text) => shop.query('svc-payments', text) });

/** A ramburs order whose AWB was made on the courier's own site, and typed. */
async function ship(courier: 'sameday' | 'fan', quantity = 1) {
  const order = await shop.buy(product, { paymentMethod: 'cash' }, quantity);
  const { number } = shop.couriers[courier].makeParcel({
    reference: '',
    grams: 1000,
    insured: 0,
    ramburs: order.total * 100,
  });
  await shop.staff
    .post(`/api/admin/orders/${order.id}/fulfilment`)
    .send({ state: 'shipped', courier, trackingNumber: number })
    .expect(200);
  return { ...order, number };
}

async function heard(parcels: { number: string }[], lines = parcels.length) {
  await eventually(async () => {
    await shop.query('svc-orders', 'UPDATE payout_checks SET due_at = now()');
    const known = 'SELECT FROM payout_lines WHERE number = ANY ($1)';
    expect(await shop.query('svc-payments', known, [parcels.map(({ number }) => number)])).toHaveLength(
      lines,
    );
  });
}

async function payOut(parcels: { number: string }[], lines?: number) {
  for (const { number } of parcels) shop.couriers.move(number, 'paid_out');
  await heard(parcels, lines);
}

async function credit(payer: string, amount: number, day = today) {
  await send(`Data tranzactie,Descriere,Debit,Credit\n${day},${payer},,${amount.toFixed(2)}`);
  return (await get(CREDITS)).find((each) => each.day === day && each.details === payer);
}

const settle = ({ id, proposals: [{ method, parts }] }, difference = 0) =>
  shop.staff
    .post(`${CREDITS}/${id}/settlement`)
    .send({ method, difference, parts: parts.map(({ orderId, amount }) => ({ orderId, amount })) })
    .expect(204);

test("a courier's list pays nothing, and with the bank's credit it pays each order once", async () => {
  const orders = [await ship('sameday'), await ship('sameday', 2), await ship('fan')];
  const stillOut = await ship('sameday');
  await payOut(orders);
  expect(await received(orders)).toEqual([0, 0, 0]);

  const statement = async () =>
    (await shop.staff.get('/api/admin/demo-providers/statement').expect(200)).text;
  await send(await statement());
  expect(await get(`${CREDITS}/certain`)).toEqual({ count: 2, amount: 4180 });
  const clicks = await atOnce(3, recordCertain);
  expect(clicks.reduce((total, count) => total + count)).toBe(2);
  await send(await statement());
  expect(await recordCertain()).toBe(0);
  expect(await received([...orders, stillOut])).toEqual([1060, 2060, 1060, 0]);
  await shop.becomes(orders[0].id, { paymentState: 'paid' });
});

test('a fee needs a person, is shared by the orders, reaches the accountant and goes back with its credit', async () => {
  const orders = [await ship('fan'), await ship('fan', 2)];
  await payOut(orders);
  const short = await credit(PAYERS.fan, 3110);
  expect(short.proposals[0]).toMatchObject({ doubt: 'fee_kept', payout: { total: 3120, problems: [] } });
  expect(await recordCertain()).toBe(0);
  await settle(short, 10);
  expect(await received(orders)).toEqual([1060, 2060]);
  const shares = await Promise.all(orders.map(costsOf));
  expect(shares).toEqual([[3.4], [6.6]]);
  const { text } = await shop.staff.get(`/api/admin/ledger/${today.slice(0, 7)}`);
  expect(text).toMatch(
    new RegExp(
      `\nFAN Courier;[\\d.]+;${orders[0].id};Comision ramburs;;;;;Extras [\\d.]+;;owner@test.example;3,40\r`,
    ),
  );
  expect(await doctor()).toEqual([]);

  await shop.staff.post(`${CREDITS}/${short.id}/reopen`).expect(204);
  expect(await costsOf(orders[0])).toEqual([3.4, -3.4]);
  expect((await get(CREDITS))[0].proposals[0]).toMatchObject({ doubt: 'reopened', parts: [{}, {}] });
  expect(await doctor()).toEqual([]);
  await shop.query('svc-payments', 'DELETE FROM costs WHERE amount < 0');
  expect(await doctor()).toEqual([expect.stringContaining('its fees add up to 10')]);
});

test("an AWB's price is a cost until it is cancelled, and the next AWB's ramburs pays the order", async () => {
  const order = await shop.buy(product, { paymentMethod: 'cash' });
  const makeAwb = async (courier: string) => {
    const { body } = await shop.staff
      .post(`/api/admin/orders/${order.id}/shipments`)
      .send({ courier })
      .expect(201);
    return { id: body.id, number: body.awb, cost: shop.couriers.parcel(body.awb).cost / 100 };
  };
  const first = await makeAwb('sameday');
  await eventually(async () => expect(await costsOf(order)).toEqual([first.cost]));
  await shop.staff.post(`/api/admin/shipments/${first.id}/cancel`);
  const second = await makeAwb('fan');
  await eventually(async () => expect(await costsOf(order)).toEqual([first.cost, -first.cost, second.cost]));

  await payOut([second]);
  await credit(PAYERS.fan, order.total);
  expect(await recordCertain()).toBe(1);
  await shop.becomes(order.id, { paymentState: 'paid', fulfilmentState: 'delivered', flags: [] });
});

test('of two parcels only the first has ramburs, which may be paid out before it is heard to be delivered', async () => {
  const order = await shop.buy(product, { paymentMethod: 'cash' }, 2);
  async function sendOne(courier: string) {
    const { body } = await shop.staff
      .post(`/api/admin/orders/${order.id}/shipments`)
      .send({ courier, lines: [{ line: 0, quantity: 1 }] })
      .expect(201);
    return shop.couriers.parcel(body.awb);
  }
  const first = await sendOne('fan');
  first.payout = { day: today, amount: first.ramburs };
  await heard([first]);
  await credit(PAYERS.fan, 2060);
  expect(await recordCertain()).toBe(1);
  await shop.becomes(order.id, { paymentState: 'paid', fulfilmentState: 'shipped' });

  const parcels = [first, await sendOne('sameday')];
  expect(parcels.map(({ ramburs }) => ramburs)).toEqual([206_000, 0]);
  for (const { number } of parcels) shop.couriers.move(number, 'delivered');
  await shop.becomes(order.id, { fulfilmentState: 'delivered', flags: [] });
  expect(await received([order])).toEqual([2060]);
  expect(await costsOf(order)).toEqual(parcels.map(({ cost }) => cost / 100));
});

test('a ramburs that was entered by hand and then refunded is not received again with its payout', async () => {
  const order = await ship('fan');
  await shop.staff.post(`/api/admin/orders/${order.id}/fulfilment`).send({ state: 'delivered' }).expect(200);
  await shop.staff
    .post(`/api/admin/orders/${order.id}/payments`)
    .send({ method: 'cash', amount: 1060 })
    .expect(201);
  await shop.becomes(order.id, { paymentState: 'paid' });
  await shop.staff
    .post(`/api/admin/payments/${order.id}/refunds`)
    .send({ lines: [{ line: 0, quantity: 1 }] })
    .expect(201);
  await payOut([order]);
  const found = await credit(PAYERS.fan, 1060);
  expect(found.proposals[0].payout.problems).toMatchObject([{ problem: 'entered_by_hand' }]);
  expect(await recordCertain()).toBe(0);
  const [{ method, parts }] = found.proposals;
  await shop.staff
    .post(`${CREDITS}/${found.id}/settlement`)
    .send({ method, parts: parts.map(({ orderId, paymentId }) => ({ orderId, paymentId })) })
    .expect(204);
  expect(await received([order])).toEqual([1060]);
});

test('a parcel that is paid short, and one that is no order’s, are named', async () => {
  shop.couriers.fault('sameday', { payout: 'short' });
  const order = await ship('sameday');
  const stranger = shop.couriers.sameday.makeParcel({ reference: '', grams: 1, insured: 0, ramburs: 6000 });
  await payOut([order, stranger]);
  const [proposal] = (await credit(PAYERS.sameday, 1100)).proposals;
  expect(proposal).toMatchObject({ doubt: 'parcels_differ', parts: [{ orderId: order.id, amount: 1050 }] });
  expect(proposal.payout.problems).toEqual([
    { number: order.number, amount: 1050, problem: 'short' },
    { number: stranger.number, amount: 50, problem: 'unknown' },
  ]);
  expect(await recordCertain()).toBe(0);
});

test('a parcel that is listed on two days is counted once', async () => {
  shop.couriers.fault('fan', { payout: 'repeated' });
  const order = await ship('fan');
  await payOut([order], 2);
  const first = await credit(PAYERS.fan, 1060);
  expect(first.proposals[0].doubt).toBe('other_list');
  await settle(first);
  const second = await credit(PAYERS.fan, 1060, addDays(today, 1));
  expect(second.proposals[0]).toMatchObject({ parts: [], payout: { problems: [{ problem: 'repeated' }] } });
  expect(await recordCertain()).toBe(0);
  expect(await received([order])).toEqual([1060]);
});

test('a credit waits for a list that is late, and two credits for one list wait for a person', async () => {
  const order = await ship('sameday', 3);
  await credit(PAYERS.sameday, 3060);
  expect(await recordCertain()).toBe(0);
  await payOut([order]);
  expect((await get(`${CREDITS}/certain`)).count).toBe(1);
  const rival = await credit(PAYERS.sameday, 3060, addDays(today, 1));
  expect(rival.proposals[0].doubt).toBe('other_payout');
  expect(await recordCertain()).toBe(0);
});

test('after weeks of downtime, every day in between is read', async () => {
  const order = await ship('sameday');
  shop.couriers.parcel(order.number).payout = { day: addDays(today, -20), amount: 106_000 };
  await eventually(async () => {
    await shop.query(
      'svc-orders',
      "UPDATE payout_checks SET read_through = $1 WHERE courier = 'sameday' AND read_through = $2",
      [addDays(today, -70), today],
    );
    expect(
      await shop.query('svc-orders', 'SELECT FROM paid_parcels WHERE number = $1', [order.number]),
    ).toHaveLength(1);
  });
  await heard([order]);
  expect((await credit(PAYERS.sameday, 1060)).proposals[0].doubt).toBe('payout_late');
});

test('the fees that were ticked before there were costs become costs', async () => {
  const orders = [await ship('fan'), await ship('fan', 2)];
  const parts = orders.map(({ id, total }) => ({ orderId: id, amount: total }));
  await settle({ ...(await credit('CARGUS', 3110)), proposals: [{ method: 'cash', parts }] }, 10);
  await shop.query('svc-payments', 'DROP TABLE costs, order_parcels, payout_lines');
  await new costsAndPayouts().up({ query: (text) => shop.query('svc-payments', text) });
  expect(await Promise.all(orders.map(costsOf))).toEqual([[3.4], [6.6]]);
  expect(await doctor()).toEqual([]);
});
