import type { BankCredit } from '@rigshop/contracts/payments';
import { atOnce } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { camt, mt940, sheet } from '../testing/statement-files';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments']);
  product = await shop.addProduct({ price: 1000, stock: null });
});
afterEach(() => shop.query('svc-payments', 'TRUNCATE statements CASCADE'));
afterAll(() => shop.close());

/** After every order here, even when a test runs over midnight. */
const DAY = dayOf(new Date(Date.now() + 86_400_000));
const CREDITS = '/api/admin/bank-credits';

type Row = [details: string, amount: number];
const csv = (rows: Row[]) =>
  [
    'Data tranzactie,Descriere,Debit,Credit',
    ...rows.map(([details, amount]) => `${DAY},${details},,${amount.toFixed(2)}`),
  ].join('\n');
const send = (file: string | Buffer, query = {}) =>
  shop.staff.post('/api/admin/statements').query(query).type('text/csv').send(file);
const upload = async (...rows: Row[]) => (await send(csv(rows)).expect(201)).body;
const credits = async (query = {}): Promise<BankCredit[]> =>
  (await shop.staff.get(CREDITS).query(query).expect(200)).body.toReversed();
const recordCertain = async () => (await shop.staff.post(`${CREDITS}/certain`).expect(200)).body;
const settle = (credit: BankCredit | undefined, body: object) =>
  shop.staff.post(`${CREDITS}/${credit?.id}/settlement`).send(body);
const received = (...orders: { id: string }[]) =>
  Promise.all(orders.map(async ({ id }) => (await shop.account(id)).received));
const buy = (orderData = {}) => shop.buy(product, orderData);

test('a transfer for an order that was withdrawn from unpaid waits for staff, and is then owed back', async () => {
  const { id, total, buyer } = await buy();
  await buyer
    .post('/api/withdrawals')
    .send({ orderNumber: id, email: 'buyer@test.example', fullName: 'Test Buyer' })
    .expect(201);
  await upload([`Comanda ${id}`, total]);
  expect((await recordCertain()).count).toBe(0);
  const [credit] = await credits();
  expect(credit?.proposals?.[0]?.doubt).toBe('order_off');
  await settle(credit, { parts: [{ orderId: id, amount: total, outstanding: 0 }] }).expect(204);
  await shop.becomes(id, { flags: ['paid_but_cancelled', 'return_open'] });
});

test('the same statement twice, or two that overlap, record nothing twice, even at once', async () => {
  const [first, second, third] = await Promise.all([buy(), buy(), shop.buy(product, {}, 2)]);
  const rows: Row[] = [first, second, third].map(({ id, total }) => [`Comanda ${id} ȘTEFĂNESCU`, total]);

  const uploads = await atOnce(3, () => upload(...rows.slice(0, 2)));
  expect(uploads.map(({ added }) => added).toSorted((a, b) => a - b)).toEqual([0, 0, 2]);
  expect((await shop.staff.get(`${CREDITS}/certain`)).body).toEqual({ count: 2, amount: 2120 });
  expect(await received(first, second)).toEqual([0, 0]);
  const clicks = await atOnce(3, recordCertain);
  expect(clicks.reduce((total, { count }) => total + count, 0)).toBe(2);

  expect(await upload(...rows.slice(1))).toMatchObject({ added: 1, known: 1 });
  const savedAgain = csv(rows)
    .replaceAll(',', ';')
    .replaceAll('.00', ',00')
    .replaceAll(DAY, DAY.split('-').reverse().join('.'));
  const { body } = await send(Buffer.from(`\ufeffExtras\r\n\r\n${savedAgain}`, 'utf16le')).expect(201);
  expect(body).toMatchObject({ added: 0, known: 3 });
  expect(await recordCertain()).toEqual({ count: 1, amount: 2060 });
  expect(await received(first, second, third)).toEqual([1060, 1060, 2060]);
  await shop.becomes(third.id, { paymentState: 'paid' });
});

test('two real transfers of one amount on one day are both kept, and both can be recorded', async () => {
  const order = await buy();
  const half: Row = [`Comanda ${order.id}`, 530];
  expect(await upload(half)).toMatchObject({ added: 1 });
  expect(await upload(half, half)).toMatchObject({ added: 1, known: 1 });
  expect(await upload(half, half)).toMatchObject({ added: 0, known: 2 });
  for (const credit of await credits())
    await settle(credit, { parts: [{ orderId: order.id, amount: 530 }] }).expect(204);
  expect(await received(order)).toEqual([1060]);
});

test('half of a price is not recorded again from a file with other days, or from a stale page', async () => {
  const order = await buy();
  const file = (day: string) => csv([[order.id, 530]]).replace(DAY, day);
  await send(file('2060-01-02')).expect(201);
  const half = { parts: [{ orderId: order.id, amount: 530, outstanding: 1060 }] };
  await settle((await credits())[0], half).expect(204);

  await send(file('02/01/2060'), { dateOrder: 'mdy' }).expect(201);
  expect((await recordCertain()).count).toBe(0);
  const [again] = await credits();
  expect(again?.proposals?.[0]?.doubt).toBe('same_amount');
  expect((await settle(again, half).expect(409)).body.code).toBe('balance_changed');
  expect(await received(order)).toEqual([530]);
});

test('an ambiguous match is never recorded by itself', async () => {
  const orders = await atOnce(6, (at) => buy({ fullName: `Client Numărul${at}` }));
  const [byName, twice, short, one, other, cancelled] = orders.map(({ id }) => id);
  await shop.staff.post(`/api/orders/${cancelled}/cancel`).expect(200);
  await upload(
    ['NUMARUL0 CLIENT', 1060],
    [`${twice}`, 1060],
    [`din nou ${twice}`, 1060],
    [`${short}`, 1000],
    [`${one} si ${other}`, 1060],
    [`${cancelled}`, 1060],
  );

  expect(await recordCertain()).toEqual({ count: 0, amount: 0 });
  expect(await received(...orders)).toEqual([0, 0, 0, 0, 0, 0]);
  const best = (await credits()).map(({ proposals }) => proposals?.[0]);
  expect(best.map((proposal) => proposal?.doubt)).toEqual([
    'no_number',
    'other_credit',
    'other_credit',
    'amount_differs',
    'several_orders',
    'order_off',
  ]);
  expect(best[0]).toMatchObject({ reasons: ['payer', 'amount'], parts: [{ orderId: byName }] });
});

test('a receipt that was entered by hand is linked, once, and not recorded again', async () => {
  const order = await buy({ fullName: 'Plătitor Grăbit' });
  await shop.pay({ id: order.id, total: 530 });
  await upload([`Comanda ${order.id}`, 530], ['GRABIT PLATITOR', 530]);
  expect((await recordCertain()).count).toBe(0);

  const [named, unnamed] = await credits();
  const [{ id: paymentId }] = (await shop.staff.get(`/api/admin/payments/${order.id}/unlinked-receipts`))
    .body;
  for (const credit of [named, unnamed])
    expect(credit?.proposals?.[0]).toMatchObject({ doubt: 'entered_by_hand', parts: [{ paymentId }] });
  const link = { parts: [{ orderId: order.id, paymentId }] };
  await settle(named, link).expect(204);
  expect((await settle(unnamed, link).expect(409)).body.code).toBe('not_linkable');
  expect(await received(order)).toEqual([530]);

  await shop.staff.post(`${CREDITS}/${named?.id}/reopen`).expect(204);
  expect(await received(order)).toEqual([530]);
  await settle(unnamed, link).expect(204);
});

test('one courier payout settles many ramburs orders, all or none, and its fee must be owned up to', async () => {
  const ramburs = { paymentMethod: 'cash' };
  const orders = [await buy(ramburs), await buy(ramburs), await buy(ramburs)];
  await shop.staff
    .post('/api/admin/order-steps')
    .send({ state: 'shipped', courier: 'Cargus', orders: orders.map(({ id }) => ({ id })) })
    .expect(200);
  await upload(['CARGUS SRL borderou 1', 2120], ['CARGUS SRL borderou 2', 1050]);
  const [whole, lessFee] = await credits();
  const [first, second, third] = orders.map(({ id }) => ({ orderId: id, amount: 1060 }));
  expect(whole?.proposals).toMatchObject([{ method: 'cash', doubt: 'ramburs', parts: [first, second] }]);

  await settle(whole, { parts: [first, { orderId: '10000000', amount: 1060 }] }).expect(404);
  expect((await settle(lessFee, { parts: [third] }).expect(422)).body.code).toBe('parts_do_not_add_up');
  expect(await received(...orders)).toEqual([0, 0, 0]);
  const tries = await atOnce(3, () => settle(whole, { method: 'cash', parts: [first, second] }));
  expect(tries.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([204, 409, 409]);
  await settle(lessFee, { method: 'cash', parts: [third], difference: 10 }).expect(204);
  expect(await received(...orders)).toEqual([1060, 1060, 1060]);
  expect([whole, lessFee]).toMatchObject([{ unassigned: 2120 }, { unassigned: 1050 }]);
  expect(await credits({ state: 'settled' })).toMatchObject([{ unassigned: 0 }, { unassigned: -10 }]);
});

test('a credit whose receipt is corrected, or that is taken back, waits for a person', async () => {
  const [order, other] = await Promise.all([buy(), buy()]);
  await upload([order.id, 1060], [other.id, 1060], ['Dobanda', 1.25]);
  await recordCertain();
  const [corrected, takenBack, interest] = await credits({ state: 'all' });
  await shop.staff
    .post(`${CREDITS}/ignored`)
    .send({ ids: [interest?.id, corrected?.id] })
    .expect(200, { count: 1, amount: 1.25 });

  await shop.staff
    .post(`/api/admin/payments/${order.id}/corrections`)
    .send({ paymentId: corrected?.parts[0]?.paymentId, reason: 'Altă comandă' })
    .expect(201);
  await shop.staff.post(`${CREDITS}/${takenBack?.id}/reopen`).expect(204);
  expect((await recordCertain()).count).toBe(0);
  expect(await received(order, other)).toEqual([0, 0]);
  expect(await credits()).toMatchObject([
    { caution: 'reopened', parts: [] },
    { caution: 'reopened', parts: [] },
  ]);
  expect(await credits({ state: 'all', search: '1,25' })).toMatchObject([{ state: 'ignored' }]);
});

test("another bank's columns are named once, and a bad or oversized file stores nothing", async () => {
  const file = (details: string) => `Ziua;Ce;Cât\n01.02.2027;${details};10,00`;
  expect((await send(file('Una')).expect(422)).body.fields.cause).toBe('unknown_columns');
  await send(file('Una'), { date: 'Ziua', details: 'Ce', amount: 'Cât' }).expect(201);
  await send(file('Alta')).expect(201);
  expect((await send(`${file('A treia')}\n02.02.2027;Rest;zece`).expect(422)).body.message).toBe(
    'Row 3: "zece" is not an amount in lei',
  );
  expect((await send('x\n'.repeat(200_000)).expect(422)).body.code).toBe('file_too_many_rows');
  expect(await credits()).toMatchObject([
    { details: 'Una', caution: null },
    { details: 'Alta', caution: 'lookalike' },
  ]);
});

test('a credit is recorded once, whichever formats bring it, and not while its statement does not add up', async () => {
  const order = await buy();
  const paid = [{ day: DAY, amount: order.total * 100, details: `Comanda ${order.id}` }];
  const unbalanced = await send(mt940('bt', paid, { closing: 1 })).expect(201);
  expect(unbalanced.body).toMatchObject({ format: 'mt940', balances: 'differ', added: 1 });
  expect(await credits()).toMatchObject([{ warning: 'unbalanced', proposals: [{ doubt: 'unbalanced' }] }]);
  expect((await recordCertain()).count).toBe(0);

  for (const file of [sheet(paid), camt(paid), mt940('bt', paid)])
    expect((await send(file).expect(201)).body).toMatchObject({ added: 0, known: 1 });
  expect((await recordCertain()).count).toBe(1);
  expect(await received(order)).toEqual([order.total]);
});

test.each(['before', 'after'])(
  'a reversal that is uploaded %s its credit warns of that one alone',
  async (when) => {
    const orders = await Promise.all([buy(), buy()]);
    const paid = orders.map(({ id, total }) => ({ day: DAY, amount: total * 100, details: `Comanda ${id}` }));
    const reversal = camt([{ ...paid[0], day: addDays(DAY, 2), amount: -106_000, isReversal: true }]);
    if (when === 'after') await send(sheet(paid)).expect(201);
    expect((await send(reversal).expect(201)).body.reversals).toEqual([
      { day: addDays(DAY, 2), amount: 1060 },
    ]);
    await send(sheet(paid)).expect(201);
    expect((await credits()).map(({ warning }) => warning)).toEqual(['reversed', null]);
    await recordCertain();
    expect(await received(...orders)).toEqual([0, 1060]);
  },
);

test('while orders are down, a statement is still read and listed, and nothing is recorded', async () => {
  const order = await buy();
  await shop.part('svc-orders').stop();
  await upload([order.id, 1060]);
  expect(await credits()).toMatchObject([{ state: 'waiting', proposals: null }]);
  await shop.staff.post(`${CREDITS}/certain`).expect(503);
});
