import type { ToBuy } from '@rigshop/contracts/catalog';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { imported, productsOf } from '@rigshop/infra/testing/importing';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, addWorkingDays, dayOf } from '@rigshop/romania/calendar';
import { purchaseOrdersAgainstReceipts } from './check-orders';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterAll(() => shop.close());

const today = dayOf(new Date());
const post = (path: string, body: object = {}) => shop.staff.post(`/api/admin/${path}`).send(body);
const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const made = async (path: string, body: object) => (await post(path, body).expect(201)).body;
const query = (statement: string, parameters?: unknown[]) =>
  shop.query<never>('svc-catalog', statement, parameters);
const toBuy = (filters = ''): Promise<ToBuy> => read(`to-buy?${filters}`);
const rowOf = async (id: number) => (await toBuy()).rows.find(({ productId }) => productId === id);

let suppliers = 0;
const addSupplier = async (fields: object = {}): Promise<number> =>
  (await made('suppliers', { name: `Furnizor ${++suppliers}`, ...fields })).id;
const offer = (supplierId: number, productId: number, cost: number, fields: object = {}) =>
  post(`suppliers/${supplierId}/offers`, {
    productId,
    cost,
    code: `C-${productId}`,
    stock: 50,
    ...fields,
  }).expect(200);
const order = (supplierId: number, productId: number, quantity: number) =>
  made('purchase-orders', { supplierId, lines: [{ productId, quantity }] });
const receive = (supplierId: number, productId: number, quantity: number, purchaseOrderId?: number) =>
  post('goods-receipts', { supplierId, purchaseOrderId, lines: [{ productId, quantity, unitCost: 10 }] });

async function approvedRepair(productId: number): Promise<string> {
  const customer = shop.guest();
  const form = {
    fullName: 'Client de Test',
    email: 'client@test.example',
    phone: '0700000000',
    serviceId: 1,
  };
  const { id } = (await customer.post('/api/service-orders').send(form).expect(201)).body;
  await post(`service-orders/${id}/intake`, { device: 'PC' }).expect(200);
  await post(`service-orders/${id}/quotes`, { parts: [{ productId, quantity: 1 }] }).expect(200);
  await customer.post(`/api/service-orders/${id}/approve`).send({ quoteNumber: 1 }).expect(200);
  return id;
}

describe('the list', () => {
  test('adds waiting orders and repairs to the level, less what is on its way, and keeps unpaid ones apart', async () => {
    const [supplier, id] = [
      await addSupplier({ sellsFromStock: true }),
      await shop.addProduct({ stock: 0, lowStockLevel: 2 }),
    ];
    await offer(supplier, id, 100);
    const [paid, unpaid] = [await shop.buy(id, {}, 2), await shop.buy(id, {}, 4)];
    await shop.pay(paid);
    const repair = await approvedRepair(id);
    await eventually(async () => expect((await rowOf(id))?.quantity).toBe(6));
    const coming = await order(supplier, id, 2);
    expect((await toBuy()).rows[0]).toMatchObject({
      productId: id,
      quantity: 4,
      forUnpaid: 4,
      level: 2,
      onOrder: 2,
      purchaseOrders: [{ id: coming.id, number: coming.number }],
      waiting: [
        { orderId: paid.id, kind: 'order', units: 2, isFirm: true },
        { orderId: repair, kind: 'repair', units: 1, isFirm: true },
        { orderId: unpaid.id, units: 4, isFirm: false },
      ],
      supplierId: supplier,
    });

    const counted = (await read('buying-tasks')).toBuy;
    await order(supplier, id, 4);
    expect(await rowOf(id)).toMatchObject({ quantity: 0, forUnpaid: 4 });
    expect((await read('buying-tasks')).toBuy).toBe(counted - 1);
    await post(`purchase-orders/${coming.id}/cancel`).expect(200);
    expect(await rowOf(id)).toMatchObject({ quantity: 2, onOrder: 4 });
  });

  test('picks the cheapest supplier that has the goods, unless that breaks a promise', async () => {
    const id = await shop.addProduct({ stock: 0, lowStockLevel: 1 });
    const [quick, slow, short, gone] = [
      await addSupplier(),
      await addSupplier(),
      await addSupplier(),
      await addSupplier(),
    ];
    await offer(quick, id, 120, { leadDays: 1 });
    await offer(slow, id, 100, { leadDays: 9 });
    await offer(short, id, 90, { stock: 1 });
    await offer(gone, id, 80);
    await shop.staff.patch(`/api/admin/suppliers/${gone}`).send({ archived: true }).expect(200);
    expect((await rowOf(id))?.offers.map(({ supplierId }) => supplierId)).toEqual([slow, quick, short]);
    await shop.staff.patch(`/api/admin/suppliers/${quick}`).send({ sellsFromStock: true }).expect(200);
    await shop.pay(await shop.buy(id));
    await eventually(async () =>
      expect(await rowOf(id)).toMatchObject({ supplierId: quick, dueOn: addWorkingDays(today, 2) }),
    );
    await order(quick, id, 1);
    expect(await rowOf(id)).toMatchObject({ supplierId: slow, dueOn: null });
  });

  test('falls back on the supplier of the last receipt, and lists any product that is asked for', async () => {
    const [id, plenty] = [await shop.addProduct({ stock: 0 }), await shop.addProduct({ stock: 40 })];
    expect(await rowOf(id)).toMatchObject({ quantity: 4, supplierId: null });
    const [first, last] = [await addSupplier(), await addSupplier()];
    for (const supplier of [first, last]) await receive(supplier, id, 1).expect(201);
    expect(await rowOf(id)).toMatchObject({ quantity: 2, supplierId: last, offers: [] });
    expect(await rowOf(plenty)).toBeUndefined();
    const { rows, total } = await toBuy(`also=${plenty}&limit=1`);
    expect(rows).toMatchObject([{ productId: plenty, quantity: 0 }, {}]);
    expect(total).toBe((await toBuy()).rows.length);
  });
});

describe('ordering', () => {
  test('two tabs and a repeated request order once, and a refusal leaves no gap in the numbers', async () => {
    const [a, b] = [await addSupplier({ currency: 'USD', rate: 4.5 }), await addSupplier()];
    const [card, cable, fan] = [
      await shop.addProduct({ stock: 0 }),
      await shop.addProduct({ stock: 0 }),
      await shop.addProduct({ stock: 0 }),
    ];
    await offer(a, card, 100.5, { leadDays: 4 });
    const { lastOrderId } = await toBuy();
    const before = (await read('purchase-orders?limit=200')).length;
    const orders = [
      {
        supplierId: a,
        lines: [
          { productId: card, quantity: 4 },
          { productId: fan, quantity: 4, cost: 2 },
        ],
      },
      { supplierId: b, lines: [{ productId: cable, quantity: 4 }] },
    ];
    await post('to-buy/orders', {
      lastOrderId,
      orders: [...orders, { ...orders[1], supplierId: 999_999 }],
    }).expect(404);

    const press = (tab: number) =>
      post('to-buy/orders', { lastOrderId, orders }).set('idempotency-key', `tab ${tab}`);
    const replies = await Promise.all([0, 1, 2, 3].map(press));
    const winner = replies.findIndex(({ status }) => status === 201);
    expect(replies.toSpliced(winner, 1).map(({ body }) => body.code)).toEqual(
      Array(3).fill('already_ordered'),
    );
    expect((await press(winner).expect(201)).body).toEqual(replies[winner].body);
    await post('to-buy/orders', { lastOrderId, orders: [orders[0]] })
      .set('idempotency-key', `tab ${winner}`)
      .expect(422);

    const listed = await read('purchase-orders?limit=200');
    expect(listed.map(({ number }) => Number(number.slice(3))).toReversed()).toEqual(
      Array.from({ length: before + 2 }, (_none, at) => at + 1),
    );
    expect(listed[0]).toMatchObject({ supplierId: b, total: null, timesSent: 0 });
    expect(await read(`purchase-orders/${listed[1].id}`)).toMatchObject({
      currency: 'USD',
      total: 410,
      expectedOn: addWorkingDays(today, 4),
      lines: [
        { supplierCode: `C-${card}`, cost: 100.5, unitCost: 452.25 },
        { supplierCode: null, cost: 2, unitCost: 9 },
      ],
    });
    expect(await rowOf(card)).toBeUndefined();
  });

  test('goods count against their order, whose remainder can be closed but no longer cancelled', async () => {
    const [supplier, id] = [await addSupplier(), await shop.addProduct({ stock: 0, lowStockLevel: 4 })];
    const { id: orderId } = await order(supplier, id, 5);
    const receipt = (await receive(supplier, id, 2, orderId).expect(201)).body;
    expect(await read(`purchase-orders/${orderId}`)).toMatchObject({
      state: 'open',
      lines: [{ received: 2, outstanding: 3 }],
      receipts: [{ id: receipt.id, isReversed: false }],
    });
    expect(await rowOf(id)).toBeUndefined();
    expect((await post(`purchase-orders/${orderId}/cancel`).expect(409)).body.code).toBe(
      'purchase_order_part_received',
    );
    await atOnce(2, () => post(`purchase-orders/${orderId}/close`).expect(200));
    expect(await rowOf(id)).toMatchObject({ quantity: 3, onOrder: 0 });

    const { id: again } = await order(supplier, id, 3);
    await receive(supplier, id, 4, again).expect(201);
    expect(await read(`purchase-orders?supplierId=${supplier}`)).toMatchObject([
      { state: 'received', outstanding: 0 },
      { state: 'closed', outstanding: 0 },
    ]);
    await post(`purchase-orders/${again}/close`).expect(409);

    expect(await purchaseOrdersAgainstReceipts({ query })).toEqual([]);
    await query('UPDATE purchase_order_lines SET received = 1 WHERE purchase_order_id = $1', [again]);
    expect(await purchaseOrdersAgainstReceipts({ query })).toEqual([
      expect.stringContaining('as received, and its receipts brought 4'),
      expect.stringContaining('is received, and its lines say otherwise'),
    ]);
  });

  test('a cancelled order takes no goods', async () => {
    const [supplier, id] = [await addSupplier(), await shop.addProduct({ stock: 0 })];
    const { id: orderId } = await order(supplier, id, 5);
    await post(`purchase-orders/${orderId}/cancel`).expect(200);
    await receive(supplier, id, 2, orderId).expect(409);
    expect((await shop.stockOf(id)).stock).toBe(0);
  });

  test('an order is late after its day, and a clerk sees it without amounts', async () => {
    const [supplier, id] = [await addSupplier({ name: 'Întârziat SRL' }), await shop.addProduct()];
    await offer(supplier, id, 777.77);
    const { id: orderId, number } = await order(supplier, id, 1);
    const expectOn = (expectedOn: string) =>
      shop.staff.patch(`/api/admin/purchase-orders/${orderId}`).send({ expectedOn }).expect(200);
    expect((await expectOn(today)).body.isLate).toBe(false);
    await expectOn(addDays(today, -1));
    expect(await read('purchase-orders?state=late')).toMatchObject([{ number, isLate: true }]);
    expect((await read('buying-tasks')).late).toBe(1);
    for (const search of [number.toLowerCase(), 'intarziat', 'SRL ÎNTÂRZIAT'])
      expect(await read(`purchase-orders?search=${encodeURIComponent(search)}`)).toMatchObject([{ number }]);

    const clerk = shop.guest();
    await clerk
      .post('/api/admin/session')
      .send((await shop.hire('clerk')).credentials)
      .expect(200);
    for (const path of [`?supplierId=${supplier}`, `/${orderId}`]) {
      const { text } = await clerk.get(`/api/admin/awaited-deliveries${path}`).expect(200);
      expect(text).toContain(number);
      expect(text).not.toMatch(/777\.77|cost|total/i);
    }
  });
});

describe('low stock', () => {
  const low = async (search: string) =>
    (await productsOf(shop, `stock=low&search=${search}`)).map(({ name }) => name);

  test('an imported product is low only once its file or the owner keeps it in stock', async () => {
    await imported(
      shop,
      'SKU;Nume;Preț;Stoc;Stoc minim\nZ1;Zorro unu;10;0;\nZ2;Zorro doi;10;0;3\nZ3;Zorro trei;10;0;0',
    );
    await imported(
      shop,
      'SKU;Nume;Preț;Stoc;Stoc minim;Ținut pe stoc\nZ4;Zorro patru;10;0;3;\nZ5;Zorro cinci;10;0;;da',
    );
    expect(await low('zorro')).toEqual(['Zorro doi', 'Zorro cinci']);
    // The level that every product starts with, as an older export has it, says nothing.
    await imported(shop, 'SKU;Stoc minim\nZ1;3\nZ3;2');
    expect(await low('zorro')).toEqual(['Zorro doi', 'Zorro trei', 'Zorro cinci']);

    const keep = (keepInStock: boolean) =>
      post('products/bulk', { matching: { search: 'zorro' }, change: { keepInStock } }).expect(200);
    const listed = async () => (await toBuy()).rows.filter(({ name }) => name.startsWith('Zorro'));
    await keep(true);
    expect(await listed()).toHaveLength(5);
    await keep(false);
    await imported(shop, 'SKU;Stoc minim\nZ1;8');
    expect([await low('zorro'), await listed()]).toEqual([[], []]);
  });

  test('one that is made by hand is kept in stock, unless it says no or is archived', async () => {
    const [kept, unkept] = [
      await shop.addProduct({ stock: 3 }),
      await shop.addProduct({ stock: 0, keepInStock: false }),
    ];
    expect([(await rowOf(kept))?.quantity, await rowOf(unkept)]).toEqual([1, undefined]);
    await shop.staff.patch(`/api/admin/products/${kept}`).send({ status: 'archived' }).expect(200);
    expect(await rowOf(kept)).toBeUndefined();
  });
});
