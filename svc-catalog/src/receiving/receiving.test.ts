import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { addBarcoded, signedInAs, todaysInvoiceXml, uploadInvoice } from '@rigshop/infra/testing/receiving';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Visitor } from '@rigshop/infra/testing/visitor';
import { dayOf } from '@rigshop/romania/calendar';

let shop: TestShop;
let clerk: Visitor;
let supplierId: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  clerk = await signedInAs(shop, 'clerk');
  supplierId = (await post('suppliers', { name: 'Distribuitor Exemplu', cui: 'RO91000012' })).body.id;
});
afterAll(() => shop.close());

const LAST_YEAR = dayOf(new Date(Date.now() - 365 * 86_400_000));
const post = (path: string, body: object, as = shop.staff) => as.post(`/api/admin/${path}`).send(body);
const get = async (path: string, as = shop.staff) => (await as.get(`/api/admin/${path}`).expect(200)).body;
const receive = async (body: object, as = shop.staff) =>
  (await post('goods-receipts', body, as).expect(201)).body;
const refusal = async (call: PromiseLike<{ body }>) => (await call).body.code;
const reverse = (id: number) => post(`goods-receipts/${id}/reversal`, { reason: 'Alt produs' });
const costsOf = async ({ id }) => (await get(`goods-receipts/${id}/costs`)).lines.map(({ cost }) => cost);
const nirOf = async (path: string, as = shop.staff) => pdfText(await get(`goods-receipts/${path}`, as));
const invoiced = (draft: object) => uploadInvoice(shop, todaysInvoiceXml(draft));
const item = ({ gtin }, quantity: number, price: number) => ({
  name: `Articol ${gtin}`,
  gtin,
  quantity,
  price,
});
const counted = ({ productId }, quantity: number, more = {}) => ({ productId, quantity, ...more });
const match = ({ id }, line: number, body: object, as = shop.staff) =>
  as.put(`/api/admin/incoming-invoices/${id}/lines/${line}`).send(body);
const change = ({ id }, body: object) => shop.staff.patch(`/api/admin/incoming-invoices/${id}`).send(body);
const settle = ({ id }, outcome: string, more = {}) =>
  post(`incoming-invoices/${id}/credits`, { lines: [{ line: 1, outcome, ...more }] });

/** Its units and their value in lei, as the ledger has them. */
async function shelf({ productId }) {
  const [row] = await shop.query(
    'svc-catalog',
    `SELECT on_hand, value FROM product_costs WHERE product_id = ${productId}`,
  );
  return [row.on_hand, row.value / 100];
}

async function sell({ productId }, quantity: number) {
  const order = await shop.buy(productId, {}, quantity);
  await shop.pay(order);
  await shop.becomes(order.id, { amountPaid: order.total });
  await post(`orders/${order.id}/fulfilment`, { state: 'shipped' }).expect(200);
  await eventually(async () => expect((await shop.stockOf(productId)).reserved).toBe(0));
  return order;
}

describe('by hand', () => {
  test('goods go on sale at their cost with freight, once however often the call is repeated', async () => {
    const [a, b] = [await addBarcoded(shop), await addBarcoded(shop)];
    const body = {
      supplierId,
      charges: 10,
      lines: [counted(a, 3, { unitCost: 100, onPaper: 4 }), counted(b, 1, { unitCost: 200 })],
    };
    const replies = await atOnce(4, () =>
      post('goods-receipts', body).set('Idempotency-Key', 'k').expect(201),
    );
    expect(new Set(replies.map((reply) => reply.body.number))).toEqual(new Set(['NIR-000001']));
    expect(replies[0].body).toMatchObject({ units: 4, hasDifferences: true, awaitsCosts: false });
    expect([await shelf(a), await shelf(b)]).toEqual([
      [3, 306],
      [1, 204],
    ]);
    await post('goods-receipts', { ...body, charges: 11 })
      .set('Idempotency-Key', 'k')
      .expect(422);
  });

  test('a refused receipt moves nothing and takes no number', async () => {
    const [plain, card] = [await addBarcoded(shop), await addBarcoded(shop, { needsSerial: true })];
    const lines = (serials: string[]) => [counted(plain, 1), counted(card, 2, { serials })];
    expect(await refusal(post('goods-receipts', { supplierId, lines: lines(['S1']) }))).toBe(
      'serials_miscounted',
    );
    await post('goods-receipts', { supplierId, lines: [{ productId: 999_999, quantity: 1 }] }).expect(404);
    await post('goods-receipts', { lines: lines(['S1', 'S2']) }).expect(400);
    expect(await receive({ supplierId, lines: lines(['S1', 'S2']) })).toMatchObject({ number: 'NIR-000002' });
    expect((await shop.stockOf(plain.productId)).stock).toBe(1);
  });

  test("a clerk's goods wait for the owner's cost, which reaches sales since and stands apart on the NIR", async () => {
    const ssd = await addBarcoded(shop);
    const { uncosted } = await get('receiving-tasks');
    await post('goods-receipts', { supplierId, lines: [counted(ssd, 4, { unitCost: 1 })] }, clerk).expect(
      403,
    );
    const receipt = await receive({ supplierId, lines: [counted(ssd, 4)] }, clerk);
    expect([await costsOf(receipt), (await get('receiving-tasks')).uncosted]).toEqual([[null], uncosted + 1]);
    const order = await sell(ssd, 1);
    await shop.staff
      .put(`/api/admin/goods-receipts/${receipt.id}/costs`)
      .send({ exchangeRate: 5, lines: [{ id: receipt.lines[0].id, unitCost: 20.5 }] })
      .expect(200);
    expect(await shelf(ssd)).toEqual([3, 307.5]);
    await eventually(async () => expect((await get(`margins/${order.id}`)).goodsCost).toBe(102.5));
    expect(await nirOf(`${receipt.id}/valued-nir`)).toMatch(
      /buc\. 4 4 0 – – .* după recepție .* Cost introdus .* 410,00/,
    );
  });

  test("a clerk's goods take their purchase order's cost, and go first to the order that waits", async () => {
    const card = await addBarcoded(shop);
    const { id } = (await post('suppliers', { name: 'Din stoc', sellsFromStock: true })).body;
    await post(`suppliers/${id}/offers`, {
      productId: card.productId,
      code: 'G',
      cost: 600,
      stock: 9,
    }).expect(200);
    const waiting = await shop.buy(card.productId);
    const order = async () =>
      (await post('purchase-orders', { supplierId: id, lines: [counted(card, 2)] })).body.id;
    const orders = [await order(), await order()];
    const states = () =>
      Promise.all(orders.map(async (each) => (await get(`purchase-orders/${each}`)).state));
    const receipt = await receive({ supplierId: id, lines: [counted(card, 3)] }, clerk);
    expect(receipt.served).toEqual([{ orderId: waiting.id, productId: card.productId, units: 1 }]);
    expect([await costsOf(receipt), await states()]).toEqual([[1800], ['received', 'open']]);
    expect(await doctorFindings(shop)).not.toContainEqual(expect.stringMatching(/purchase order/i));
    await reverse(receipt.id).expect(201);
    expect([await shelf(card), await states()]).toEqual([
      [0, 0],
      ['open', 'open'],
    ]);
  });

  test('a shop that pays no VAT has it in its cost', async () => {
    const pays = (vatPayer: boolean) =>
      shop.staff.patch('/api/admin/settings').send({ invoicing: { vatPayer } }).expect(200);
    const [a, b] = [await addBarcoded(shop), await addBarcoded(shop)];
    const { id: invoiceId } = await invoiced({ items: [{ ...item(b, 2, 100), vat: 11 }] });
    await pays(false);
    await receive({ supplierId, lines: [counted(a, 1, { unitCost: 100 })] });
    await receive({ invoiceId, lines: [counted(b, 2)] });
    await pays(true);
    expect([await shelf(a), await shelf(b)]).toEqual([
      [1, 121],
      [2, 222],
    ]);
  });
});

describe('a reversal', () => {
  test('leaves the stock as if the goods had never come, under a number of its own', async () => {
    const ssd = await addBarcoded(shop);
    await receive({ supplierId, lines: [counted(ssd, 2, { unitCost: 100 })] });
    const mistaken = await receive({
      supplierId,
      lines: [counted(ssd, 1, { unitCost: 1000, serials: ['R1'] })],
    });
    await sell(ssd, 1);
    const replies = await atOnce(3, () => reverse(mistaken.id));
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409, 409]);
    expect(await shelf(ssd)).toEqual([1, 100]);
    expect(await nirOf(`${mistaken.id}/valued-nir?reversal=true`)).toMatch(
      /NIRS-000002 .* Alt produs .* -1 1\.000,00 -1\.000,00/,
    );
    expect(await nirOf(`${mistaken.id}/nir`)).toContain('Stornată prin NIRS-000002');
    expect(await get('goods-receipts?search=nirs-000002')).toMatchObject([{ id: mistaken.id }]);
  });

  test('is refused once its units have left', async () => {
    const ssd = await addBarcoded(shop);
    const receipt = await receive({ supplierId, lines: [counted(ssd, 2, { unitCost: 100 })] });
    await sell(ssd, 1);
    expect([await refusal(reverse(receipt.id)), await shelf(ssd)]).toEqual(['receipt_units_left', [1, 100]]);
  });
});

describe('from an invoice', () => {
  test('a pack of a known product is not taken for one piece, and its size is asked for once', async () => {
    const paste = await addBarcoded(shop);
    const items = [{ ...item(paste, 1, 180), name: 'Pastă, cutie 10 buc' }];
    const first = await invoiced({ items });
    expect(first).toMatchObject({ lines: [{ kind: null, packOf: paste }], products: [] });
    await match(first, 1, { kind: 'product', productId: paste.productId, packSize: 10 }, clerk).expect(200);
    const second = await invoiced({ items });
    expect(second).toMatchObject({ lines: [{ packOf: null }], products: [{ invoiced: 10 }] });
    for (const { id } of [first, second]) await receive({ invoiceId: id, lines: [counted(paste, 10)] });
    expect(await shelf(paste)).toEqual([20, 360]);
  });

  test('what staff say of its lines costs the goods, and is remembered for that supplier alone', async () => {
    const [ssd, cable] = [await addBarcoded(shop), await addBarcoded(shop)];
    const items = [
      item(ssd, 3, 100),
      { name: 'Cabluri, cutie', code: 'CB-10', quantity: 2, price: 50 },
      { name: 'Transport', quantity: 1, price: 20 },
      { name: 'Timbru verde', quantity: 23, price: 0.1 },
      { name: 'Palet', quantity: 1, price: 30 },
    ];
    const invoice = await invoiced({ items });
    expect(invoice.lines.map(({ matchedBy }) => matchedBy)).toEqual(['gtin', null, null, null, null]);
    const early = await receive({ invoiceId: invoice.id, lines: [counted(ssd, 3)] }, clerk);
    await match(invoice, 2, { kind: 'product', productId: cable.productId, packSize: 10 }, clerk).expect(200);
    for (const [at, kind] of ['charge', 'green_stamp', 'not_stock'].entries())
      await match(invoice, at + 3, { kind }, clerk).expect(200);
    await receive({ invoiceId: invoice.id, lines: [counted(cable, 20)] }, clerk);
    expect([await costsOf(early), await shelf(ssd), await shelf(cable)]).toEqual([
      [315.3],
      [3, 315.3],
      [20, 107],
    ]);
    expect(await get(`incoming-invoices/${invoice.id}`)).toMatchObject({ state: 'done' });
    expect(await refusal(match(invoice, 1, { kind: 'not_stock' }))).toBe('invoice_line_received');

    const next = await invoiced({ items });
    expect(next.lines.map(({ kind }) => kind)).toEqual([
      'product',
      'product',
      'charge',
      'green_stamp',
      'not_stock',
    ]);
    expect(next.products).toMatchObject([{ invoiced: 3 }, { invoiced: 20 }]);
    const supplier = { name: 'Altul SRL', cui: 'RO91000055', street: 'A', city: 'Arad', county: 'RO-AR' };
    const others = await invoiced({ items, supplier });
    expect(others).toMatchObject({ supplierId: null, products: [{ invoiced: 3 }] });
    expect(
      await refusal(post('goods-receipts', { supplierId, invoiceId: others.id, lines: [counted(ssd, 1)] })),
    ).toBe('invoice_of_other_supplier');
    expect(await receive({ invoiceId: others.id, lines: [counted(ssd, 3)] }, clerk)).toMatchObject({
      supplierName: 'Altul SRL',
    });
  });

  test('part deliveries add up to it, and people who race never receive more than it has', async () => {
    const ssd = await addBarcoded(shop);
    const { id: invoiceId } = await invoiced({
      items: [item(ssd, 3, 33)],
      charges: [{ reason: 'Transport', amount: 1 }],
    });
    const body = { invoiceId, lines: [counted(ssd, 1)] };
    const replies = await atOnce(6, (at) => post('goods-receipts', body, at % 2 ? clerk : shop.staff));
    expect(replies.filter((reply) => reply.body.code === 'invoice_exceeded')).toHaveLength(3);
    expect(replies.filter((reply) => reply.body.isPartial)).toHaveLength(2);
    expect(await shelf(ssd)).toEqual([3, 100]);
    expect((await receive({ ...body, acceptsExcess: true })).lines).toMatchObject([
      { onPaper: 0, quantity: 1 },
    ]);
  });

  test('what is missing from the last delivery is a difference, and a reversal opens the invoice again', async () => {
    const [a, b] = [await addBarcoded(shop), await addBarcoded(shop)];
    const { id: invoiceId } = await invoiced({ items: [item(a, 5, 10), item(b, 2, 10)] });
    const receipt = await receive({ invoiceId, isLast: true, lines: [counted(a, 4)] }, clerk);
    expect(await nirOf(`${receipt.id}/valued-nir`)).toMatch(
      /buc\. 5 4 -1 10,00 40,00 .* buc\. 2 0 -2 – 0,00/,
    );
    expect((await get(`incoming-invoices/${invoiceId}`)).state).toBe('done');
    await reverse(receipt.id).expect(201);
    expect(await get(`incoming-invoices/${invoiceId}`)).toMatchObject({
      state: 'open',
      products: [{ received: 0 }, {}],
    });
  });

  test("a foreign one is costed at its own rate, or waits for the owner's", async () => {
    const [a, b] = [await addBarcoded(shop), await addBarcoded(shop)];
    const foreign = { currency: 'EUR', rate: 5 };
    const rated = await invoiced({ foreign, items: [item(a, 2, 100)] });
    const unrated = await invoiced({ foreign, items: [{ ...item(b, 2, 100), vat: 'AE' }] });
    await receive({ invoiceId: rated.id, lines: [counted(a, 2)] });
    expect(await receive({ invoiceId: unrated.id, lines: [counted(b, 2)] })).toMatchObject({
      awaitsCosts: true,
    });
    await change(unrated, { exchangeRate: 5.0912 }).expect(200);
    expect([await shelf(a), await shelf(b)]).toEqual([
      [2, 1000],
      [2, 1018.24],
    ]);
  });

  test('goods with no cost and no paper are those of the only invoice that awaits them', async () => {
    const ssd = await addBarcoded(shop);
    const { number } = await invoiced({ items: [item(ssd, 2, 70)] });
    const receipt = await receive({ supplierId, lines: [counted(ssd, 2)] }, clerk);
    expect([receipt.documentNumber, await shelf(ssd)]).toEqual([number, [2, 140]]);
    const again = { supplierId, documentNumber: number.toLowerCase(), lines: [counted(ssd, 2)] };
    expect(await refusal(post('goods-receipts', again))).toBe('invoice_exceeded');
  });

  test('one that comes after its goods gives them its cost, and no second stock', async () => {
    const [named, other] = [await addBarcoded(shop), await addBarcoded(shop)];
    await receive({ supplierId, documentNumber: 'late-1', lines: [counted(named, 2)] }, clerk);
    expect(await invoiced({ number: 'LATE 1', items: [item(named, 2, 50)] })).toMatchObject({
      state: 'done',
    });

    const receipt = await receive({
      supplierId,
      documentNumber: 'Aviz 7',
      lines: [counted(other, 2, { unitCost: 40 })],
    });
    const invoice = await invoiced({ items: [item(other, 2, 45)] });
    expect(invoice).toMatchObject({ state: 'open', linkable: [{ id: receipt.id }] });
    await atOnce(2, () =>
      post(`incoming-invoices/${invoice.id}/receipts`, { receiptId: receipt.id }, clerk).expect(200),
    );
    expect([await shelf(named), await shelf(other)]).toEqual([
      [2, 100],
      [2, 90],
    ]);
    expect(await nirOf(`${receipt.id}/valued-nir`)).toMatch(
      new RegExp(`Aviz 7 .* 40,00 80,00 .* Factura ${invoice.number} .* 90,00`),
    );

    await settle(await invoiced({ credits: invoice.number, items: [item(other, 2, 45)] }), 'none').expect(
      200,
    );
    const reissued = await invoiced({ items: [item(other, 2, 44)] });
    await post(`incoming-invoices/${reissued.id}/receipts`, { receiptId: receipt.id }).expect(200);
    expect([await shelf(other), (await get(`incoming-invoices/${invoice.id}`)).state]).toEqual([
      [2, 88],
      'done',
    ]);
  });

  test('freight that is explained on another invoice reaches the goods that came already', async () => {
    const [a, b] = [await addBarcoded(shop), await addBarcoded(shop)];
    const freight = { name: 'Taxă de livrare', quantity: 1, price: 20 };
    const first = await invoiced({ items: [item(a, 2, 100), freight] });
    await receive({ invoiceId: first.id, lines: [counted(a, 2)] }, clerk);
    await match(await invoiced({ items: [item(b, 1, 100), freight] }), 2, { kind: 'charge' }).expect(200);
    expect([(await get(`incoming-invoices/${first.id}`)).state, await shelf(a)]).toEqual(['done', [2, 220]]);
  });

  test('a late one finds the receipt that has its number, also when staff had to match its lines', async () => {
    const ssd = await addBarcoded(shop);
    await receive({ supplierId, documentNumber: 'LATE 2', lines: [counted(ssd, 2)] }, clerk);
    const invoice = await invoiced({ number: 'LATE 2', items: [{ name: 'Nou', quantity: 2, price: 50 }] });
    const { body } = await match(invoice, 1, { kind: 'product', productId: ssd.productId }, clerk);
    expect([body.state, await shelf(ssd)]).toEqual(['done', [2, 100]]);
  });

  test("last year's, uploaded now, takes no goods of today that have its number", async () => {
    const ssd = await addBarcoded(shop);
    const receipt = await receive({ supplierId, documentNumber: 'AN 1', lines: [counted(ssd, 2)] }, clerk);
    await invoiced({ number: 'AN 1', issuedOn: LAST_YEAR, items: [item(ssd, 2, 10)] });
    await invoiced({ number: 'AN 1', items: [item(ssd, 2, 50)] });
    expect(await costsOf(receipt)).toEqual([100]);
  });

  test("a landlord's are set aside from then on, and it becomes no supplier", async () => {
    const supplier = { name: 'Chirii SRL', cui: 'RO91000039', street: 'A', city: 'Arad', county: 'RO-AR' };
    const rent = () => invoiced({ supplier, items: [{ name: 'Chirie', quantity: 1, price: 3000 }] });
    const [first] = [await rent(), await rent()];
    await change(first, { state: 'set_aside', always: true }).expect(200);
    expect([(await rent()).state, await get('incoming-invoices?search=chirii')]).toEqual(['set_aside', []]);
    expect(await get('suppliers?search=chirii')).toEqual([]);
    await change(first, { state: 'open' }).expect(200);
    expect((await rent()).state).toBe('open');
  });
});

describe('a credit', () => {
  async function bought(quantity: number, fields = {}, more = {}) {
    const ssd = await addBarcoded(shop, fields);
    const { id: invoiceId, number } = await invoiced({ items: [item(ssd, quantity, 100)] });
    const receipt = await receive({ invoiceId, lines: [counted(ssd, quantity, more)] });
    return { ...ssd, receipt, credit: (items: object[]) => invoiced({ credits: number, items }) };
  }

  test('for goods that went back takes them off once, at the cost that they came at', async () => {
    const ssd = await bought(2, { needsSerial: true }, { serials: ['C1', 'C2'] });
    await receive({ supplierId, lines: [counted(ssd, 1, { unitCost: 400, serials: ['C3'] })] });
    const note = await ssd.credit([item(ssd, 1, 100)]);
    expect(await refusal(settle(note, 'returned'))).toBe('serials_miscounted');
    const replies = await atOnce(2, () => settle(note, 'returned', { serials: ['C2'] }));
    expect(replies.map(({ body }) => body.state ?? body.code)).toEqual(
      expect.arrayContaining(['done', 'credit_settled']),
    );
    expect([await shelf(ssd), await refusal(reverse(ssd.receipt.id))]).toEqual([
      [2, 500],
      'receipt_units_left',
    ]);
  });

  test('for a reduction lowers what the kept units cost, and moves none', async () => {
    const ssd = await bought(4);
    await settle(await ssd.credit([item(ssd, 1, 100)]), 'returned').expect(200);
    await settle(await ssd.credit([{ name: 'Discount', quantity: 1, price: 30 }]), 'reduction').expect(200);
    expect(await shelf(ssd)).toEqual([3, 270]);
    await settle(await invoiced({ items: [item(ssd, -3, 5)] }), 'reduction').expect(200);
    expect(await shelf(ssd)).toEqual([3, 255]);
    expect(await refusal(settle(await ssd.credit([item(ssd, 1, 256)]), 'reduction'))).toBe(
      'credit_exceeds_cost',
    );
  });

  test("falls on the invoice that it corrects, and not on last year's or one with its own number", async () => {
    const goods = [];
    for (const draft of [{ number: 'AN 2', issuedOn: LAST_YEAR }, { number: 'AN 2' }, { number: 'AN 3' }]) {
      const ssd = await addBarcoded(shop);
      const { id: invoiceId } = await invoiced({ ...draft, items: [item(ssd, 1, 100)] });
      await receive({ invoiceId, lines: [counted(ssd, 1)] });
      goods.push(ssd);
    }
    const items = [{ name: 'Bonus', quantity: 1, price: 30 }];
    await settle(await invoiced({ number: 'AN 3', credits: 'AN 2', items }), 'reduction').expect(200);
    expect((await Promise.all(goods.map(shelf))).map(([, value]) => value)).toEqual([100, 70, 100]);
  });

  test('frees its goods for a new invoice, however it spells the old number', async () => {
    const ssd = await addBarcoded(shop);
    const items = [item(ssd, 1, 100)];
    const { id: invoiceId } = await invoiced({ number: 'SP 77', items });
    const { id } = await receive({ invoiceId, lines: [counted(ssd, 1)] });
    await invoiced({ credits: 'sp-77', items });
    expect((await invoiced({ items })).linkable).toMatchObject([{ id }]);
  });

  test('follows its exchange rate when the owner corrects that', async () => {
    const ssd = await bought(2);
    const foreign = { currency: 'EUR', rate: 5 };
    const note = await invoiced({ foreign, items: [{ ...item(ssd, -2, 1), vat: 'AE' }] });
    await change(note, { exchangeRate: 50 }).expect(200);
    await settle(note, 'reduction').expect(200);
    await change(note, { exchangeRate: 5 }).expect(200);
    expect(await shelf(ssd)).toEqual([2, 190]);
  });

  test('that was settled is not also a discount, once another invoice has taught that it is one', async () => {
    const ssd = await addBarcoded(shop);
    const items = [item(ssd, 2, 100), { name: 'Rabat', quantity: -1, price: 20 }];
    const invoice = await invoiced({ items });
    await receive({ invoiceId: invoice.id, lines: [counted(ssd, 1)] });
    await settle(invoice, 'reduction', { line: 2 }).expect(200);
    await match(await invoiced({ items }), 2, { kind: 'charge' }).expect(200);
    await receive({ invoiceId: invoice.id, lines: [counted(ssd, 1)] });
    expect(await shelf(ssd)).toEqual([2, 180]);
  });

  test('that is a known discount is not to be settled while its goods are unmatched', async () => {
    const items = [
      { name: 'Necunoscut', quantity: 1, price: 100 },
      { name: 'Scont', quantity: -1, price: 5 },
    ];
    const { body } = await match(await invoiced({ items }), 2, { kind: 'charge' });
    expect(body).toMatchObject({ awaitsGoods: true, awaitsCredits: false });
  });

  test('whose receipt is reversed is to be settled again', async () => {
    const ssd = await bought(2);
    const note = await ssd.credit([item(ssd, 2, 10)]);
    await settle(note, 'reduction').expect(200);
    await reverse(ssd.receipt.id).expect(201);
    expect(await get(`incoming-invoices/${note.id}`)).toMatchObject({ state: 'open', awaitsCredits: true });
  });

  test('beside the goods is a discount only once the owner says so, since it may be an advance', async () => {
    const ssd = await addBarcoded(shop);
    const minus = (name: string, price: number) => ({ name, quantity: -1, price });
    const invoice = await invoiced({
      items: [item(ssd, 2, 100), minus('Discount 10%', 20), minus('Storno avans', 150)],
    });
    await receive({ invoiceId: invoice.id, lines: [counted(ssd, 2)] }, clerk);
    await match(invoice, 2, { kind: 'charge' }, clerk).expect(404);
    await match(invoice, 2, { kind: 'charge' }).expect(200);
    expect((await match(invoice, 3, { kind: 'not_stock' })).body.state).toBe('done');
    expect(await shelf(ssd)).toEqual([2, 180]);
  });
});

test('a new supplier is made from its invoice, and a line that is not stock ends its other invoices too', async () => {
  const supplier = {
    name: 'Nou SRL',
    cui: 'RO91000047',
    street: 'Strada Nouă 2',
    city: 'SECTOR3',
    county: 'RO-B',
  };
  const [ssd, cleaning] = [await addBarcoded(shop), { name: 'Curățenie', quantity: 2, price: 50 }];
  const other = await invoiced({ supplier, items: [cleaning] });
  const invoice = await invoiced({ supplier, items: [item(ssd, 1, 100), cleaning] });
  await match(invoice, 2, { kind: 'not_stock' }).expect(200);
  const receipt = await receive({ invoiceId: invoice.id, lines: [counted(ssd, 1)] }, clerk);
  expect(await get(`suppliers/${receipt.supplierId}`)).toMatchObject({
    name: 'Nou SRL',
    cui: '91000047',
    address: 'Strada Nouă 2, Sector 3, București',
  });
  expect((await get(`incoming-invoices/${other.id}`)).state).toBe('done');
});

test('two people who count the same purchase order receive it once, unless one says that more came', async () => {
  const ssd = await addBarcoded(shop);
  const lines = [counted(ssd, 3)];
  const body = { purchaseOrderId: (await post('purchase-orders', { supplierId, lines })).body.id, lines };
  const codes = await atOnce(2, () => refusal(post('goods-receipts', body, clerk)));
  expect([codes.filter(Boolean), (await shop.stockOf(ssd.productId)).stock]).toEqual([
    ['purchase_order_received'],
    3,
  ]);
  await receive({ ...body, acceptsExcess: true });
  expect((await shop.stockOf(ssd.productId)).stock).toBe(6);
});

test('serials come in with their goods, are told from codes, and leave with a reversal', async () => {
  const card = await addBarcoded(shop, { needsSerial: true, sku: 'SCAN-1' });
  await post(`suppliers/${supplierId}/offers`, { productId: card.productId, code: 'DE-SCAN', cost: 5 });
  const lookUp = (code: string) => get(`scanned-codes?code=${code}&supplierId=${supplierId}`, clerk);
  for (const code of [`0${card.gtin}`, 'scan-1', 'de-scan'])
    expect((await lookUp(code)).products).toMatchObject([{ productId: card.productId, needsSerial: true }]);
  const body = (serials: string[]) => ({ supplierId, lines: [counted(card, 2, { serials })] });
  expect(await refusal(post('goods-receipts', body(['RCV-1'])))).toBe('serials_miscounted');
  const { id } = await receive(body(['RCV-1', 'RCV-2']));
  expect(await lookUp('rcv1')).toEqual({ products: [], isSerial: true });
  expect(await refusal(post('goods-receipts', body(['RCV-2', 'RCV-3'])))).toBe('serial_on_shelf');
  await reverse(id).expect(201);
  expect((await lookUp('rcv1')).isSerial).toBe(false);
  expect(await get(`units/count?productId=${card.productId}`)).toEqual({ units: 0, serials: 0 });
});

test('no amount reaches a clerk, in a reply, a refusal or a NIR', async () => {
  const ssd = await addBarcoded(shop);
  const items = [
    item(ssd, 1, 737.37),
    { name: 'Transport', quantity: 47.47, price: 1 },
    { name: 'Reducere 58,58 lei', quantity: -1, price: 58.58 },
  ];
  const { id: invoiceId } = await invoiced({ items });
  const body = { invoiceId, lines: [counted(ssd, 1)] };
  const receipt = await receive(body, clerk);
  const paths = [
    `incoming-invoices/${invoiceId}`,
    'incoming-invoices',
    'goods-receipts',
    `goods-receipts/${receipt.id}`,
    'stock-movements',
  ];
  const seen = [
    receipt,
    (await post('goods-receipts', body, clerk).expect(409)).body,
    await nirOf(`${receipt.id}/nir`, clerk),
    ...(await Promise.all(paths.map((path) => get(path, clerk)))),
  ];
  const AMOUNTS = /737[.,]?37|784[.,]?84|47[.,]47(?!\d)|58[.,]58(?!\d)/;
  expect(JSON.stringify(seen).replaceAll(/T[\d:.]+Z/g, '')).not.toMatch(AMOUNTS);
  expect(await nirOf(`${receipt.id}/valued-nir`)).toMatch(AMOUNTS);
  for (const path of [
    `goods-receipts/${receipt.id}/costs`,
    `goods-receipts/${receipt.id}/valued-nir`,
    `incoming-invoices/${invoiceId}/amounts`,
  ])
    await clerk.get(`/api/admin/${path}`).expect(403);
});

test('doctor finds nothing after all that, and finds a line, a cost or a number that is off', async () => {
  await eventually(async () => expect(await doctorFindings(shop)).toEqual([]));
  await shop.query(
    'svc-catalog',
    `UPDATE goods_receipt_lines SET quantity = 9, cost = 1 WHERE id = 1;
     UPDATE goods_receipt_counters SET last_number = last_number + 1 WHERE series = 'NIRS'`,
  );
  expect(await doctorFindings(shop)).toEqual([
    expect.stringMatching(/^NIR-000001 and the stock value disagree/),
    expect.stringMatching(/^NIR-000001 has 9 of product/),
    expect.stringMatching(/^Series NIRS has reached number 6, and has 5 documents/),
  ]);
});
