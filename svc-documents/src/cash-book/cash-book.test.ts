import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { signedInAs } from '@rigshop/infra/testing/receiving';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { unzipSync } from 'fflate';

// One day of one shop, so each test goes on from the one before it.

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  product = await shop.addProduct({ price: 100 });
});
afterAll(() => shop.close());

const today = dayOf(new Date());
const [yesterday, tomorrow] = [addDays(today, -1), addDays(today, 1)];
const post = (path: string, body: object = {}) => shop.staff.post(`/api/admin/${path}`).send(body);
const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const start = (opening: number) => shop.staff.put('/api/admin/cash-book/opening').send({ opening });
const sell = async (sale: object = {}) =>
  (await post('till-sales', { items: [{ productId: product }], expectedTotal: 100, ...sale }).expect(201))
    .body.orderId;
const enter = (direction: string, amount: number, more = {}) =>
  post('cash-entries', {
    direction,
    amount,
    document: 'FV 12',
    explanation: 'Depunere <b> la bancă',
    ...more,
  });
const close = (figures: object) =>
  post(`cash-days/${today}/closing`, { zNumber: '318', zCash: 260, zCard: 40, ...figures });
const balance = async () => (await read('cash-book')).balance;
async function correctLast(orderId: string) {
  const [{ id: paymentId }] = await read(`orders/${orderId}/payments`);
  await post(`payments/${orderId}/corrections`, { paymentId, reason: 'Greșeală' }).expect(201);
}

test('the book starts from this morning’s cash, and leaves out what came before', async () => {
  const old = await sell();
  await shop.query('svc-payments', 'UPDATE cash_entries SET day = $1', [yesterday]);
  await sell({ card: 40, fiscalReceipt: '1' });
  expect(await read('cash-book')).toMatchObject({ startedOn: null, awaitsStart: true, dayToClose: null });
  expect((await enter('in', 5)).body.code).toBe('cash_book_not_started');
  await start(999).expect(200);
  expect((await start(200).expect(200)).body).toMatchObject({
    startedOn: today,
    balance: 260,
    forgottenDays: 0,
  });
  await correctLast(old);
  await post(`orders/${old}/payments`, { method: 'banktransfer', amount: 100 }).expect(201);
  expect(await read(`cash-days/${today}`)).toMatchObject({ balance: 260, cashTakings: 60, cardTakings: 40 });
});

test('cash for a pickup is in the drawer, and what a courier collected is not', async () => {
  const pickup = await shop.buy(product, { deliveryMethod: 'pickup', paymentMethod: 'cash' });
  await post(`orders/${pickup.id}/payments`, { method: 'cash', amount: 100, fiscalReceipt: '2' }).expect(201);
  const ramburs = await shop.buy(product, { paymentMethod: 'cash' });
  await post(`orders/${ramburs.id}/fulfilment`, { state: 'shipped' }).expect(200);
  await post(`orders/${ramburs.id}/payments`, { method: 'cash', amount: ramburs.total }).expect(201);
  expect(await balance()).toBe(360);
});

test('a cash refund leaves the drawer, which cannot give what it does not have', async () => {
  const id = await sell();
  const deposit = await enter('out', 400).expect(201);
  const refund = () => post(`payments/${id}/refunds`, { lines: [{ line: 0 }] });
  expect((await refund().expect(409)).body.code).toBe('cash_short');
  expect((await enter('out', 60.01).expect(409)).body.code).toBe('cash_short');
  await start(139.99).expect(409);
  const cancelled = await atOnce(3, () =>
    post(`cash-entries/${deposit.body.id}/cancellation`, { reason: 'Sumă greșită' }).expect(201),
  );
  expect(new Set(cancelled.map(({ body }) => body.id)).size).toBe(1);
  await refund().expect(201);
  expect(await read(`cash-days/${today}`)).toMatchObject({ balance: 360, cashOut: 100, cashTakings: 260 });

  const [receipt] = await read(`cash-days/${today}/entries`);
  for (const { id: kept } of [receipt, cancelled[0].body])
    expect((await post(`cash-entries/${kept}/cancellation`, { reason: 'x' })).body.code).toBe(
      'cash_entry_stays',
    );
});

test('an entry is made once for its key, and two at once cannot take the same cash', async () => {
  await atOnce(4, () => enter('out', 10).set('idempotency-key', 'deposit').expect(201));
  await enter('out', 11).set('idempotency-key', 'deposit').expect(422);
  const replies = await atOnce(4, () => enter('out', 200));
  expect(replies.filter(({ status }) => status === 201)).toHaveLength(1);
  expect(await balance()).toBe(150);
  for (const day of [yesterday, tomorrow]) await enter('in', 1, { day }).expect(409);
});

test('a day closes once, against what was seen, and a difference needs its note', async () => {
  const { revision } = await read(`cash-days/${today}`);
  expect((await close({ counted: 150, expectedRevision: revision - 1 })).body.code).toBe('cash_day_changed');
  for (const figures of [{ counted: 149.5 }, { counted: 150, zCash: 261 }, { counted: 150, zCard: 0 }])
    expect((await close(figures)).body.code).toBe('cash_difference_unexplained');
  for (const figures of [{ counted: null }, { counted: 150, zNumber: ' ' }, { counted: -1 }])
    await close(figures).expect(400);
  await shop.staff.get(`/api/admin/cash-days/${today}/pdf`).expect(404);

  const figures = { counted: 149.5, note: '=Rest dat greșit', expectedRevision: revision };
  const [{ body }] = await atOnce(3, () => close(figures).set('idempotency-key', 'evening').expect(201));
  expect(body).toMatchObject({ opening: 200, balance: 149.5, closing: { number: 1, difference: -0.5 } });
  expect((await close(figures)).body.code).toBe('cash_day_not_open');
  expect((await start(1)).body.code).toBe('cash_opening_fixed');
});

test('what comes after the closing falls to the next sheet, and the closed one stays', async () => {
  const sheet = await read(`cash-days/${today}`);
  const deposit = (await read(`cash-days/${today}/entries`)).find(({ cashOut }) => cashOut === 10);
  await sell();
  await post(`cash-entries/${deposit.id}/cancellation`, { reason: 'Nu s-a depus' }).expect(201);
  expect(await read('cash-days')).toEqual([sheet]);
  expect(await read(`cash-days/${tomorrow}`)).toMatchObject({
    opening: 149.5,
    balance: 259.5,
    cashTakings: 100,
  });
  expect(await read('cash-book')).toMatchObject({ currentDay: tomorrow, dayToClose: null });
  await post(`cash-days/${tomorrow}/closing`, { zNumber: '1', zCash: 100, zCard: 0, counted: 259.5 }).expect(
    409,
  );
});

test('the accountant gets the sheet, alone and in the month', async () => {
  const accountant = await signedInAs(shop, 'accountant');
  const pdf = await accountant.get(`/api/admin/cash-days/${today}/pdf`).expect(200);
  const text = await pdfText(pdf.body);
  for (const part of [
    'Registru de casă',
    'Bon fiscal 2',
    'Raport Z 318',
    '<b> la bancă (anulat)',
    'Lipsă de casă',
    '149,50 lei',
  ])
    expect(text).toContain(part);
  expect(text).not.toContain('Nu s-a depus');

  const month = today.slice(0, 7);
  const zip = await accountant.get(`/api/admin/accounting/${month}`).expect(200);
  const files = unzipSync(zip.body);
  const file = (name: string) => Buffer.from(files[name] ?? '');
  expect(await pdfText(file(`casa/registru-de-casa-${month}.pdf`))).toContain('149,50 lei');
  expect(String(file(`casa/registru-de-casa-${month}.csv`))).toContain('Anulare: Sumă greșită');
  expect(String(file(`casa/rapoarte-z-${month}.csv`))).toMatch(/318;260[^;]*;260[^;]*;40.*149,5.*'=Rest dat/);
  expect(String(file('CITESTE.txt'))).toContain('s-a închis cu diferențe');
});

test('an erasure masks a customer’s phone in the book, and doctor finds a row that was changed', async () => {
  await enter('in', 1, { explanation: 'Rest de la 0711 111 111' }).expect(201);
  await eventually(async () => expect(await doctorFindings(shop)).toEqual([]));
  await post('privacy/erase', { phone: '0711111111' }).expect(200);
  expect((await read(`cash-days/${tomorrow}/entries`)).at(-1).explanation).toBe('Rest de la 0??? ??? ???');

  await shop.query('svc-payments', "UPDATE cash_entries SET cash_in = 1 WHERE document = '2'");
  expect(await doctorFindings(shop)).toEqual([
    expect.stringContaining('has a row in the cash book that its ledger does not'),
    `The cash book's rows of ${today} are not those that the day was closed with`,
  ]);
});
