import type { InboxMail } from '@rigshop/contracts/inbox';
import type { AdminSalesQuote } from '@rigshop/contracts/orders';
import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

let shop: TestShop;
let pc: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'], {
    RATE_LIMITS: 'on',
    TRUST_PROXY: '127.0.0.1',
  });
  await settings({ invoicing: { reverseChargeUntil: null }, payments: { clerkDiscountPercent: 10 } });
  pc = await shop.addProduct({ name: { ro: 'PC Birou <b>', en: 'Office PC' }, price: 1210, stock: 5000 });
});
afterAll(() => shop.close());

const today = dayOf(new Date());
const address = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };
const BUYER = {
  company: { name: 'Știința Testelor SRL', cui: '12345674' },
  billingAddress: address,
  fullName: 'Contact de Test',
  phone: '0711111111',
  email: '',
};

let visitors = 0;
const guest = (ip = `192.0.2.${++visitors}`) => shop.guest({ 'x-forwarded-for': ip });
const settings = (change: object) => shop.staff.patch('/api/admin/settings').send(change).expect(200);
const read = async (at: string) => (await shop.staff.get(`/api/${at}`).expect(200)).body;
const create = (fields: object = {}, by = shop.staff) =>
  by.post('/api/admin/sales-quotes').send({ ...BUYER, items: [{ productId: pc }], ...fields });
const revise = ({ id, version }: AdminSalesQuote, fields: object = {}, by = shop.staff) =>
  by.put(`/api/admin/sales-quotes/${id}`).send({ ...BUYER, items: [{ productId: pc }], version, ...fields });
const step = ({ id, version }: AdminSalesQuote, name: string, fields: object = {}) =>
  shop.staff.post(`/api/admin/sales-quotes/${id}/${name}`).send({ version, ...fields });
const handOver = async (quote: AdminSalesQuote): Promise<AdminSalesQuote> =>
  (await step(quote, 'send', { byMail: false }).expect(200)).body;
const sentQuote = async (fields?: object) => handOver((await create(fields).expect(201)).body);
const tokenOf = ({ link }: AdminSalesQuote) => link?.split('#')[1];
const open = (quote: AdminSalesQuote, by = guest()) =>
  by.post('/api/sales-quotes/open').send({ token: tokenOf(quote) });
const accept = (quote: AdminSalesQuote, fields: object = {}, by = guest()) =>
  by
    .post('/api/sales-quotes/accept')
    .send({ token: tokenOf(quote), version: quote.version, paymentMethod: 'banktransfer', ...fields });
const codeOf = async (call: PromiseLike<{ body: { code?: string } }>) => (await call).body.code;
const numbersIn = async (query: string) =>
  (await read(`admin/sales-quotes?${query}`)).map(({ number }) => number);
const inboxOf = (to: string, count: number) =>
  eventually(async () => {
    const mails: InboxMail[] = await read(`inbox?to=${to}`);
    expect(mails).toHaveLength(count);
    return mails;
  });
async function runOut({ id }: AdminSalesQuote, lastDay = addDays(today, -1)) {
  for (const table of ['sales_quotes', 'sales_quote_listings'])
    await shop.query('svc-orders', `UPDATE ${table} SET valid_until = $2 WHERE id = $1`, [id, lastDay]);
}

test('a mailed quote holds nothing, and its link makes an order at its prices, whatever the catalogue says by then', async () => {
  const card = await shop.addProduct({ name: 'Placă video', price: 2420, stock: 3 });
  const { body: quote } = await create({
    email: 'first@test.example',
    items: [
      { productId: pc, quantity: 2, price: 1089 },
      { productId: card },
      { name: 'Instalare la sediu', isWork: true, price: 242 },
    ],
    priceReason: 'Client vechi',
    deliveryMethod: 'delivery',
    deliveryFee: 12.1,
    note: 'Livrare la etajul 2',
    send: true,
  }).expect(201);
  expect(quote).toMatchObject({
    number: 'OF-00001',
    state: 'sent',
    validUntil: addDays(today, 14),
    prices: { net: 4010, vat: 842.1, total: 4852.1 },
  });
  expect(await shop.stockOf(card)).toMatchObject({ stock: 3, reserved: 0 });

  const [mail] = await inboxOf('first@test.example', 1);
  expect(mail).toMatchObject({
    attachments: ['Oferta-OF-00001.pdf'],
    text: expect.stringContaining(quote.link),
  });
  const printed = await pdfText(
    (await guest().get(`/api/sales-quote-pdfs/${quote.pdfKey}`).expect(200)).body,
  );
  for (const part of [
    'Ofertă de preț',
    'OF-00001',
    'Știința Testelor SRL',
    'PC Birou <b>',
    '4.010,00',
    '4.852,10',
    'etajul 2',
  ])
    expect(printed).toContain(part);
  const buyer = guest();
  const shown = await open(quote, buyer).expect(200);
  expect(printed + mail.text + shown.text).not.toContain('Client vechi');
  expect(printed).not.toContain(tokenOf(quote));

  await shop.staff.patch(`/api/admin/products/${card}`).send({ price: 2999 }).expect(200);
  expect((await accept(quote).expect(400)).body.fields).toHaveProperty('shippingAddress');
  const choices = { shippingAddress: { ...address, city: 'Sector 1', county: 'București' }, notes: 'PO 77' };
  const { orderId } = (await accept(quote, choices, buyer).expect(200)).body;
  expect((await buyer.get(`/api/orders/${orderId}`).expect(200)).body).toMatchObject({
    order: {
      total: 4852.1,
      deliveryFee: 12.1,
      notes: 'Conform ofertei OF-00001.\nLivrare la etajul 2\nPO 77',
    },
    items: [{ price: 1089 }, { price: 2420 }, { price: 242, type: 'free' }],
  });
  expect(await shop.stockOf(card)).toMatchObject({ stock: 2, reserved: 1 });
  expect(await read(`admin/sales-quotes/${quote.id}`)).toMatchObject({
    state: 'accepted',
    orderId,
    link: null,
  });
  expect(await read(`admin/orders/${orderId}/history`)).toMatchObject([
    { what: 'price_agreed', detail: 'Client vechi' },
    { what: 'placed', detail: 'OF-00001' },
  ]);
  for (const refused of [revise(quote), step(quote, 'withdraw')])
    expect(await codeOf(refused)).toBe('sales_quote_accepted');

  const colleague = guest();
  await colleague.get(`/api/orders/${orderId}`).expect(404);
  await open(quote, colleague).expect(200);
  await colleague.get(`/api/orders/${orderId}`).expect(200);
  await shop.pay({ id: orderId, total: 4852.1 });
  await eventually(async () =>
    expect((await read(`invoice/status/${orderId}`)).documents).toMatchObject([{ total: 4852.1 }]),
  );

  const logs = path.join(shop.config.DATA_DIR, 'logs');
  const logged = readdirSync(logs).map((file) => readFileSync(path.join(logs, file), 'utf8'));
  expect(logged.length).toBeGreaterThan(0);
  expect(logged.join() + JSON.stringify(await read('admin/audit'))).not.toContain(tokenOf(quote));
});

test('any quote becomes an order of its own total, to the ban', async () => {
  const laptop = await shop.addProduct({ name: 'Laptop Nova 16', price: 6050, stock: null });
  const price = fc.integer({ min: 0, max: 900_000 }).map((bani) => bani / 100);
  const quantity = fc.integer({ min: 1, max: 9 });
  const line = fc.oneof(
    fc.record(
      { productId: fc.constantFrom(pc, laptop), quantity, price },
      { requiredKeys: ['productId', 'quantity'] },
    ),
    fc.record({ name: fc.constant('Cablare'), quantity, price }),
  );
  const lines = fc.array(line, { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(
      lines,
      fc.option(price),
      fc.constantFrom('12345674', 'RO14399840'),
      async (items, deliveryFee, cui) => {
        const company = { ...BUYER.company, cui };
        const terms = { deliveryMethod: 'delivery', shippingAddress: address, priceReason: 'Test' };
        const quote = await sentQuote({ ...terms, items, deliveryFee, company });
        const { orderId } = (await accept(quote).expect(200)).body;
        expect((await shop.order(orderId)).total).toBe(quote.total);
        expect(Math.round((quote.prices.net + quote.prices.vat) * 100)).toBe(Math.round(quote.total * 100));
      },
    ),
    { numRuns: 12 },
  );
});

test('many who accept at once get one order, which takes the last unit', async () => {
  const last = await shop.addProduct({ stock: 1 });
  const quote = await sentQuote({ items: [{ productId: last }] });
  const replies = await atOnce(5, (at) =>
    at === 0 ? step(quote, 'accept', { paymentMethod: 'cash' }).expect(200) : accept(quote).expect(200),
  );
  replies.push(await accept(quote).expect(200));
  expect(new Set(replies.map(({ body }) => body.orderId)).size).toBe(1);
  expect(replies.filter(({ body }) => !body.wasAccepted)).toHaveLength(1);
  expect(await shop.stockOf(last)).toMatchObject({ stock: 0, reserved: 1 });
});

test.each([
  ['withdrawal', (quote) => step(quote, 'withdraw'), 'sales_quote_withdrawn'],
  ['revision', (quote) => revise(quote), 'sales_quote_unsent'],
])('a %s that overtakes an acceptance wins whole', async (_name, overtake, code) => {
  const drive = await shop.addProduct({ stock: 2 });
  const quote = await sentQuote({ items: [{ productId: drive }] });
  const release = await shop.lock('svc-catalog', `SELECT FROM products WHERE id = ${drive} FOR UPDATE`);
  const accepting = codeOf(accept(quote));
  await eventually(async () =>
    expect(await shop.query('svc-orders', "SELECT FROM checkouts WHERE stage = 'placing'")).toHaveLength(1),
  );
  await overtake(quote).expect(200);
  await release();
  expect(await accepting).toBe(code);
  expect(await shop.stockOf(drive)).toMatchObject({ stock: 2, reserved: 0 });
});

test('a revision can be accepted only once it is sent and read, and another address ends the old link', async () => {
  const email = 'revised@test.example';
  const first = (await create({ email, language: 'en', send: true }).expect(201)).body;
  await inboxOf(email, 1);
  const change = { email, language: 'en', items: [{ productId: pc, quantity: 2 }] };
  const second = (await revise(first, change).expect(200)).body;
  expect((await open(first)).body).toMatchObject({ state: 'draft', terms: null });
  expect(await codeOf(accept(first, { version: 2 }))).toBe('sales_quote_unsent');
  expect(await codeOf(step(second, 'accept', { paymentMethod: 'cash' }))).toBe('sales_quote_unsent');
  expect(await codeOf(revise(first, change))).toBe('sales_quote_changed');

  await atOnce(2, () => step(second, 'send').expect(200));
  const [mail] = await inboxOf(email, 2);
  expect(mail).toMatchObject({
    subject: expect.stringContaining(`Revised quote ${first.number}`),
    attachments: [`Quote-${first.number}-v2.pdf`],
  });
  expect(await read(`admin/sales-quote-mails/${first.id}`)).toHaveLength(2);
  expect(await codeOf(accept(first))).toBe('sales_quote_changed');
  expect((await open(first)).body).toMatchObject({ version: 2, terms: { prices: { total: 2420 } } });

  const third = (await revise(second, { email: 'other@test.example', send: true }).expect(200)).body;
  await open(first).expect(404);
  await inboxOf('other@test.example', 1);
  await step(third, 'withdraw').expect(200);
  expect((await inboxOf('other@test.example', 2))[0].subject).toContain('a fost retrasă');
  expect(await codeOf(accept(third))).toBe('sales_quote_withdrawn');
  expect((await open(third)).body).toMatchObject({ state: 'withdrawn', terms: null });
});

test('an acceptance after the last day, or without stock, says why and leaves the quote as it was', async () => {
  const scarce = await shop.addProduct({ stock: 2 });
  const quote = await sentQuote({ items: [{ productId: scarce, quantity: 2 }] });
  await runOut(quote);
  expect(await codeOf(accept(quote))).toBe('sales_quote_expired');
  expect(await codeOf(step(quote, 'send', { byMail: false }))).toBe('sales_quote_expired');
  expect(await numbersIn('state=expired')).toEqual([quote.number]);
  expect(await numbersIn('state=sent')).not.toContain(quote.number);

  await runOut(quote, today);
  const rival = await shop.buy(scarce);
  expect((await open(quote)).body.terms.prices.lines).toMatchObject([{ isShort: true }]);
  expect(await codeOf(accept(quote))).toBe('out_of_stock');
  expect(await shop.stockOf(scarce)).toMatchObject({ stock: 1, reserved: 1 });
  await rival.buyer.post(`/api/orders/${rival.id}/cancel`).send({}).expect(200);
  await eventually(async () => expect((await shop.stockOf(scarce)).stock).toBe(2));
  await accept(quote).expect(200);
});

test('reverse charge is quoted as an order has it, and a change of VAT refuses the acceptance', async () => {
  const laptop = await shop.addProduct({ name: 'Laptop Nova 14', price: 6050, stock: 5 });
  const company = { name: 'Plătitor SRL', cui: 'RO14399840' };
  const quote = await sentQuote({ company, items: [{ productId: laptop, quantity: 5 }, { productId: pc }] });
  expect(quote.prices).toMatchObject({ net: 26_000, vat: 210, total: 26_210 });
  const plain = await sentQuote();

  await settings({ invoicing: { reverseChargeUntil: addDays(today, -1) } });
  expect(await codeOf(accept(quote))).toBe('sales_quote_vat_changed');
  await settings({ invoicing: { reverseChargeUntil: null, vatRate: 19 } });
  expect(await codeOf(accept(plain))).toBe('sales_quote_vat_changed');
  expect(await shop.stockOf(laptop)).toMatchObject({ stock: 5, reserved: 0 });

  await settings({ invoicing: { vatRate: 21 } });
  // It is also far above what a stranger may hold unpaid.
  const { orderId } = (await accept(quote).expect(200)).body;
  expect(await shop.order(orderId)).toMatchObject({ total: 26_210, reverseChargedVat: 5250 });
});

test("a network that is at its cap for unpaid orders can still accept the shop's quote", async () => {
  const cable = await shop.addProduct({ price: 10 });
  const office = guest();
  await office
    .post('/api/orders')
    .send(orderFor([[cable, 30]]))
    .expect(201);
  expect(await codeOf(office.post('/api/orders').send(orderFor([[cable, 1]])))).toBe('too_many_unpaid');
  await accept(await sentQuote(), {}, office).expect(200);
});

test("a clerk keeps to the owner's limit, but may renew what the owner gave that company", async () => {
  const clerk = guest();
  await clerk
    .post('/api/admin/session')
    .send((await shop.hire('clerk')).credentials)
    .expect(200);
  const cheap = { items: [{ productId: pc, price: 900 }], priceReason: 'Licitație' };
  const carriageFree = { deliveryMethod: 'delivery', deliveryFee: 0 };
  expect(await codeOf(create(cheap, clerk))).toBe('price_below_limit');
  expect(await codeOf(create(carriageFree, clerk))).toBe('fee_below_limit');
  expect(await codeOf(revise(await sentQuote(), carriageFree, clerk))).toBe('fee_below_limit');

  const gift = { ...cheap, ...carriageFree };
  const quote = await sentQuote(gift);
  const elsewhere = { ...gift, company: { name: 'Alta SRL', cui: '14399840' } };
  expect(await codeOf(revise(quote, elsewhere, clerk))).toBe('price_below_limit');
  for (const items of [[{ ...gift.items[0], quantity: 2 }], [...gift.items, { productId: pc, price: 901 }]])
    expect(await codeOf(revise(quote, { ...gift, items }, clerk))).toBe('price_below_limit');
  await revise(quote, { ...gift, validUntil: addDays(today, 30) }, clerk).expect(200);
  await eventually(async () =>
    expect(await read(`admin/audit?search=${quote.number}`)).toMatchObject([
      { action: 'sales_quote.revise', details: { prices: [{ price: 900, listPrice: 1210 }] } },
      { action: 'sales_quote.send' },
      { action: 'sales_quote.create' },
    ]),
  );
});

test.each([
  [{ validUntil: addDays(today, -1) }, 'validUntil'],
  [{ validUntil: addDays(today, 91) }, 'validUntil'],
  [{ company: { name: 'Test SRL', cui: '12345675' } }, 'company.cui'],
  [{ items: [] }, 'items'],
  [{ items: [{ name: 'Montaj', price: 50 }] }, 'priceReason'],
  [{ validUntl: today }, 'validUntl'],
])('%j is refused by its field', async (fields, field) => {
  expect(Object.keys((await create(fields).expect(400)).body.fields)).toEqual([field]);
});

test('a company cannot keep the gift of its quote and withdraw from the rest', async () => {
  const email = 'gift@test.example';
  const items = [
    { productId: pc, quantity: 10 },
    { productId: pc, price: 0 },
  ];
  const { orderId } = (await accept(await sentQuote({ email, items, priceReason: 'Cadou' })).expect(200))
    .body;
  const declared = {
    orderNumber: orderId,
    email,
    fullName: BUYER.fullName,
    lines: [{ line: 0, quantity: 10 }],
  };
  expect((await guest().post('/api/withdrawals').send(declared).expect(201)).body.state).toBe('requested');
  expect(await shop.order(orderId)).toMatchObject({ total: 12_100, flags: ['return_open'] });
});

test('a key makes one quote, numbers have no gaps, and a refusal takes none', async () => {
  const same = await atOnce(3, () => create().set('idempotency-key', 'one quote').expect(201));
  const [{ id }] = same.map(({ body }) => body);
  expect(same.map(({ body }) => body.id)).toEqual([id, id, id]);
  await create({ note: 'Alta' }).set('idempotency-key', 'one quote').expect(422);
  expect(await codeOf(create({ send: true }))).toBe('no_email');
  expect(await codeOf(create({ expectedTotal: 1 }))).toBe('price_changed');
  expect(await codeOf(create({ items: [{ productId: 999_999 }] }))).toBe('not_on_sale');
  const others = await atOnce(3, () => create().expect(201));
  expect(others.map(({ body }) => body.id - id).toSorted((a, b) => a - b)).toEqual([1, 2, 3]);
  await guest().post('/api/sales-quotes/open').send({ token: '' }).expect(404);
});

test("a buyer's request waits on Today until staff price it, and mails only the shop until then", async () => {
  const asked = {
    ...BUYER,
    company: { name: 'Țesătoria Nouă SRL', cui: '14399840' },
    email: 'asks@test.example',
    phone: '+40 722 333 444',
  };
  const ask = (by: ReturnType<typeof guest>, key: string) =>
    by
      .post('/api/sales-quotes/requests')
      .set('idempotency-key', key)
      .send({ ...asked, cartItems: [{ id: pc, quantity: 4, price: 1 }], message: 'Până vineri' });
  const office = guest();
  const { body } = await ask(office, 'asked').expect(201);
  await ask(office, 'asked').expect(201, body);
  expect((await read('admin/order-tasks')).quoteRequests).toBe(1);
  for (const search of [body.number, 'tesatoria noua', '0722 333 444', 'asks@test.example'])
    expect(await numbersIn(`search=${encodeURIComponent(search)}`)).toEqual([body.number]);
  const [{ id }] = await read('admin/sales-quotes?state=requested&search=RO+14399840');
  const request = await read(`admin/sales-quotes/${id}`);
  expect(request).toMatchObject({ total: 4840, message: 'Până vineri', link: null, pdfKey: null });
  expect(await codeOf(step(request, 'send'))).toBe('sales_quote_unsent');
  await eventually(async () =>
    expect(await read(`admin/sales-quote-mails/${id}`)).toMatchObject([
      { kind: 'shop_sales_quote_request', state: 'sent' },
    ]),
  );

  await revise(request, { ...asked, send: true }).expect(200);
  expect((await inboxOf(asked.email, 1))[0].subject).toContain(`Oferta de preț ${body.number}`);
  expect((await read('admin/order-tasks')).quoteRequests).toBe(0);

  // The homes of one IPv6 site each have their own rate, and share the cap.
  const fromSite = await atOnce(6, (at) => codeOf(ask(guest(`2001:db8:1:${at}00::1`), `site ${at}`)));
  expect(fromSite.filter(Boolean)).toEqual(['too_many_quote_requests']);
  const fromOffice = await atOnce(4, () => codeOf(ask(office, 'asked')));
  expect(fromOffice.filter(Boolean)).toEqual(['rate_limited']);
});

test('a person with only a quote is found, exported and erased, in both services', async () => {
  const person = { fullName: 'Uitat Detot', email: 'forgotten@test.example', phone: '0799887766' };
  const items = [{ name: 'Instalare pentru Uitat Detot', price: 100 }];
  const { body: quote } = await create({ ...person, items, priceReason: 'Pentru Detot', send: true }).expect(
    201,
  );
  await inboxOf(person.email, 1);
  const privacy = async (action: string) =>
    (await shop.staff.post(`/api/admin/privacy/${action}`).send({ phone: '+40799887766' }).expect(200)).body;
  const { records } = await privacy('export');
  expect(records.salesQuotes).toMatchObject([{ number: quote.number, customer: person }]);
  expect(records.documents).toMatchObject([{ content: { number: quote.number } }]);
  expect(JSON.stringify(records)).not.toContain(tokenOf(quote));

  await privacy('erase');
  expect((await privacy('search')).salesQuotes).toEqual([]);
  await open(quote).expect(404);
  expect(await read(`admin/sales-quotes/${quote.id}`)).toMatchObject({
    state: 'withdrawn',
    company: null,
    total: 100,
  });
  await eventually(async () =>
    expect(
      await shop.query('svc-documents', 'SELECT FROM sales_quote_copies WHERE id = $1', [quote.id]),
    ).toHaveLength(1),
  );
  const tables = {
    'svc-orders': ['sales_quotes', 'sales_quote_listings', 'outbox'],
    'svc-documents': ['sales_quote_copies', 'documents', 'mails'],
  } as const;
  for (const [server, names] of Object.entries(tables))
    for (const name of names) {
      const left = await shop.query(
        server,
        `SELECT FROM ${name} AS t WHERE t::text ~* 'detot|forgotten|799887766'`,
      );
      expect([name, left.length]).toEqual([name, 0]);
    }
});

test('doctor finds nothing, until an order parts from its quote', async () => {
  await eventually(async () => expect(await doctorFindings(shop)).toEqual([]));
  await shop.query('svc-orders', `UPDATE sales_quotes SET pricing = pricing || '{"total": 1}' WHERE id = 1`);
  expect(await doctorFindings(shop)).toEqual([
    expect.stringMatching(/^Quote OF-00001 became order \d+ at another total/),
  ]);
});
