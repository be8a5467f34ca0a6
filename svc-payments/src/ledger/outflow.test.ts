import { unpaidGoods } from '@rigshop/infra/testing/doctor';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { dayOf } from '@rigshop/romania/calendar';
import { readFileSync } from 'node:fs';
import type { Response, Test } from 'supertest';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders', 'svc-payments'],
    { NATS_URL: '' },
    { processes: ['svc-payments'] },
  );
  product = await shop.addProduct({ price: 100, stock: null });
});
afterAll(() => shop.close());

const post = (path: string, body: object = {}) => shop.staff.post(`/api/admin/${path}`).send(body);
const units = (quantity: number) => ({ lines: [{ line: 0, quantity }] });
const refund = (id: string, body: object = units(2)) => post(`payments/${id}/refunds`, body);
const step = (id: string, state = 'shipped') => post(`orders/${id}/fulfilment`, { state });
const reverse = ({ id, paymentId }: { id: string; paymentId: string }, body = {}) =>
  post(`payments/${id}/corrections`, { paymentId, reason: 'Wrong order', ...body });
const withdraw = (orderNumber: string, body = {}) =>
  shop
    .guest()
    .post('/api/withdrawals')
    .send({ orderNumber, email: 'buyer@test.example', fullName: 'Cumpărător de Test', ...body });
const returnsOf = async (id: string) => (await shop.staff.get(`/api/admin/orders/${id}`)).body.returns;
const outcome = ({ status, body }: Response): string => (status < 300 ? 'done' : body.code);

async function receive(id: string, amount: number) {
  const { body } = await post(`orders/${id}/payments`, { method: 'banktransfer', amount }).expect(201);
  return { id, paymentId: body.id as string };
}

async function paidOrder(orderData = {}) {
  const { id, total } = await shop.buy(product, orderData, 2);
  return receive(id, total);
}

async function paidByStatement() {
  const { id, total } = await shop.buy(product);
  const day = dayOf(new Date(Date.now() + 86_400_000));
  await shop.staff
    .post('/api/admin/statements')
    .type('text/csv')
    .send(`Data tranzactie,Descriere,Debit,Credit\n${day},Comanda ${id},,${total.toFixed(2)}`)
    .expect(201);
  const [credit] = (await shop.staff.get('/api/admin/bank-credits').query({ search: id })).body;
  await post(`bank-credits/${credit.id}/settlement`, { parts: [{ orderId: id, amount: total }] }).expect(204);
  await shop.becomes(id, { paymentState: 'paid' });
  return { id, takeBack: () => post(`bank-credits/${credit.id}/reopen`) };
}

/** Payments has read the order, and has not told it yet. */
const beforeTelling = (id: string) => `SELECT FROM accounts WHERE order_id = '${id}' FOR UPDATE`;
/** Payments has told the order, and has committed nothing. */
const BEFORE_COMMIT = 'LOCK refunds, ledger IN SHARE MODE';

/** Stops the calls in payments at the lock, runs `meanwhile`, and answers with how each call ended. */
async function pausing(lock: string, calls: Test[], meanwhile: () => PromiseLike<unknown>) {
  const release = await shop.lock('svc-payments', lock);
  const replies = Promise.all(calls.map((call) => call.then(outcome)));
  try {
    const stopped = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock' AND query ~ '^INSERT'`;
    await eventually(async () =>
      expect((await shop.query('svc-payments', stopped)).length).toBeGreaterThanOrEqual(calls.length),
    );
    await meanwhile();
  } finally {
    await release();
  }
  return replies;
}

const OUTFLOWS = {
  'a refund': async () => {
    const { id } = await paidOrder();
    return { id, moneyOut: () => refund(id), goodsOut: () => step(id) };
  },
  'a reversed receipt': async () => {
    const order = await paidOrder();
    return { ...order, moneyOut: () => reverse(order), goodsOut: () => step(order.id) };
  },
  'a refund at the counter': async () => {
    const { id } = await paidOrder({ deliveryMethod: 'pickup' });
    return { id, moneyOut: () => refund(id), goodsOut: () => step(id, 'picked_up') };
  },
  "a statement's credit taken back": async () => {
    const { id, takeBack } = await paidByStatement();
    const goodsOut = () => shop.staff.post(`/api/orders/${id}/status`).send({ status: 'shipped' });
    return { id, moneyOut: takeBack, goodsOut };
  },
  "a job's reversed receipt": async () => {
    const form = { fullName: 'Client de Test', email: 'client@test.example', phone: '0700000000' };
    const { id } = (
      await shop
        .guest()
        .post('/api/service-orders')
        .send({ ...form, serviceId: 1 })
    ).body;
    const job = (call: string, body: object) => post(`service-orders/${id}/${call}`, body);
    await job('intake', { device: 'PC' }).expect(200);
    await job('steps', { state: 'ready' }).expect(200);
    const order = await receive(id, (await shop.order(id)).total);
    return { id, moneyOut: () => reverse(order), goodsOut: () => job('steps', { state: 'collected' }) };
  },
};

describe.each(Object.entries(OUTFLOWS))('%s', (_name, prepare) => {
  test('is refused when the goods leave first', async () => {
    const { id, moneyOut, goodsOut } = await prepare();
    expect(await pausing(beforeTelling(id), [moneyOut()], () => goodsOut().expect(200))).toEqual([
      'goods_left',
    ]);
    expect(await shop.account(id)).toMatchObject({ outstanding: 0, refunded: 0 });
  });

  test('keeps the goods in the shop from before it is committed', async () => {
    const { moneyOut, goodsOut } = await prepare();
    const refused = async () => expect(outcome(await goodsOut())).toBe('money_moving');
    expect(await pausing(BEFORE_COMMIT, [moneyOut()], refused)).toEqual(['done']);
    await goodsOut().expect(409);
    expect(await unpaidGoods(shop)).toEqual([]);
  });
});

test('with NATS away nothing that was paid back leaves, singly or in bulk, and the rest of an order does', async () => {
  const [refunded, reversed, inPart] = [await paidOrder(), await paidOrder(), await paidOrder()];
  const credited = await paidByStatement();
  await shop.part('nats').stop('SIGKILL');
  try {
    await refund(refunded.id).expect(201);
    await reverse(reversed).expect(201);
    await refund(inPart.id, units(1)).expect(201);
    await credited.takeBack().expect(204);
    const orders = [refunded, reversed, credited, inPart].map(({ id }) => ({ id }));
    const { body } = await post('order-steps', { state: 'shipped', orders }).expect(200);
    expect(body.map(({ refusal }: { refusal: { code: string } | null }) => refusal?.code)).toEqual([
      'step_not_allowed',
      'order_not_paid',
      'money_moving',
      undefined,
    ]);
    expect(await unpaidGoods(shop)).toEqual([]);
  } finally {
    await shop.part('nats').start();
  }
  await shop.becomes(credited.id, { paymentState: 'unpaid' });
});

test('an order that payments told, and then died on, ships once payments is back', async () => {
  const { id } = await paidOrder();
  const die = () => shop.part('svc-payments').stop('SIGKILL');
  expect(await pausing(BEFORE_COMMIT, [refund(id)], die)).toEqual(['unavailable']);
  await shop.part('svc-payments').start();
  await eventually(() => step(id).expect(200));
  expect(await shop.account(id)).toMatchObject({ refunds: [], outstanding: 0 });
});

test('what waited for a busy payments service is refused if the goods left meanwhile', async () => {
  const [refunded, reversed] = [await paidOrder(), await paidOrder()];
  const { pid } = JSON.parse(readFileSync(`${shop.config.DATA_DIR}/run/svc-payments.json`, 'utf8'));
  const calls = [refund(refunded.id), reverse(reversed)];
  process.kill(pid, 'SIGSTOP');
  const replies = Promise.all(calls.map((call) => call.then(outcome)));
  try {
    // The gateway has read both by the time that it has answered a later call.
    await shop.order(refunded.id);
    for (const { id } of [refunded, reversed]) await step(id).expect(200);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  expect(await replies).toEqual(['goods_left', 'goods_left']);
});

test('a page that was drawn before the parcel left neither refunds nor reverses', async () => {
  const order = await paidOrder();
  await step(order.id).expect(200);
  const seen = { expectedFulfilment: 'open' };
  const replies = [await refund(order.id, { ...units(1), ...seen }), await reverse(order, seen)];
  expect(replies.map(outcome)).toEqual(['goods_left', 'goods_left']);
});

test('a page that was drawn before a unit was refunded does not ship it', async () => {
  const { id } = await paidOrder();
  await refund(id, units(1)).expect(201);
  expect(outcome(await step(id).send({ was: { unitsOffSale: 0 } }))).toBe('changed_meanwhile');
  await step(id)
    .send({ was: { unitsOffSale: 1 } })
    .expect(200);
});

test('an expired order is not reopened on money that is going back', async () => {
  const { id, total } = await shop.buy(product);
  await shop.runOutOfTime(id);
  await shop.becomes(id, { cancelReason: 'expired' });
  await receive(id, total);
  const refused = async () => expect(outcome(await post(`orders/${id}/reopen`))).toBe('money_moving');
  expect(await pausing(BEFORE_COMMIT, [refund(id, { surplus: true })], refused)).toEqual(['done']);
  await shop.becomes(id, { status: 'cancelled', paymentState: 'refunded' });
});

test('a withdrawal that crosses with a refund counts at once, and its return still ends', async () => {
  const first = await paidOrder();
  const declared = () => withdraw(first.id).expect(201);
  expect(await pausing(beforeTelling(first.id), [refund(first.id)], declared)).toEqual(['refund_changed']);
  await refund(first.id).expect(201);
  expect(await returnsOf(first.id)).toMatchObject([{ state: 'refunded' }]);

  const { id } = await paidOrder();
  expect(await pausing(BEFORE_COMMIT, [refund(id, units(1))], () => withdraw(id).expect(201))).toEqual([
    'done',
  ]);
  expect(await returnsOf(id)).toMatchObject([{ state: 'requested', lines: [{ quantity: 2 }] }]);
  await refund(id, units(1)).expect(201);
  expect(await returnsOf(id)).toMatchObject([{ state: 'refunded' }]);
});

test('a return is rejected or refunded, and never both', async () => {
  async function returned() {
    const { id } = await paidOrder();
    await step(id).expect(200);
    const returnId = (await withdraw(id).expect(201)).body.id;
    const reject = () => post(`orders/${id}/returns/${returnId}`, { state: 'rejected', note: 'Used' });
    return { id, reject, accept: () => refund(id, { ...units(1), returnId }) };
  }
  const rejected = await returned();
  expect(
    await pausing(beforeTelling(rejected.id), [rejected.accept()], () => rejected.reject().expect(200)),
  ).toEqual(['refund_changed']);
  expect(outcome(await rejected.accept())).toBe('step_not_allowed');

  const refunded = await returned();
  expect(await pausing(BEFORE_COMMIT, [refunded.accept()], () => refunded.reject().expect(409))).toEqual([
    'done',
  ]);
  expect(outcome(await refunded.reject())).toBe('step_not_allowed');
});

test('two clerks refund a unit once, at the same moment or from the same view', async () => {
  const { id } = await paidOrder();
  const calls = [refund(id, units(1)), refund(id, units(1)), refund(id, { lines: [{ line: 'delivery' }] })];
  const outcomes = await pausing(beforeTelling(id), calls, async () => {});
  expect([outcomes.slice(0, 2).toSorted(), outcomes[2]]).toEqual([['done', 'refund_changed'], 'done']);
  expect(outcome(await refund(id, { ...units(1), expectedRefunds: 0 }))).toBe('refund_changed');
  await refund(id, { ...units(1), expectedRefunds: 2 }).expect(201);
  expect((await shop.account(id)).refunded).toBe(260);
});

test('goods that left unpaid are flagged, and doctor names them until they are paid', async () => {
  const [reversed, raced, goodwill] = [await paidOrder(), await paidOrder(), await paidOrder()];
  const ramburs = await shop.buy(product, { paymentMethod: 'cash' });
  const prepaid = await paidOrder({ paymentMethod: 'cash' });
  for (const { id } of [reversed, raced, goodwill, ramburs, prepaid]) await step(id).expect(200);
  for (const order of [reversed, prepaid]) await reverse(order).expect(201);
  await shop.becomes(reversed.id, { flags: ['partly_paid'], amountDue: 260 });
  for (const { id } of [raced, goodwill]) await refund(id, units(1)).expect(201);
  // As the first release could leave it: refunded before the dispatch, which knew nothing of that.
  await shop.query('svc-payments', "UPDATE refunds SET created_at = '2020-01-01' WHERE order_id = $1", [
    raced.id,
  ]);
  expect(new Set(await unpaidGoods(shop))).toEqual(
    new Set([
      `The goods of order ${reversed.id} left with 260\u00a0lei not paid`,
      `The goods of order ${prepaid.id} left with 260\u00a0lei not paid`,
      `The goods of order ${raced.id} left with 100\u00a0lei not paid`,
    ]),
  );
  for (const { id } of [reversed, prepaid]) await receive(id, 260);
  await post(`orders/${raced.id}/restock`, units(1)).expect(200);
  expect(await unpaidGoods(shop)).toEqual([]);
});
