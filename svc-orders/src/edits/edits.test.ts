import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Visitor } from '@rigshop/infra/testing/visitor';

const PICKUP = {
  deliveryMethod: 'pickup',
  billingAddress: { address: 'Strada Testelor 1', city: 'Cluj-Napoca', county: 'Cluj' },
};

let shop: TestShop;
let clerk: Visitor;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  clerk = shop.guest();
  await clerk
    .post('/api/admin/session')
    .send((await shop.hire('clerk')).credentials)
    .expect(200);
  await shop.staff
    .patch('/api/admin/settings')
    .send({
      delivery: { fee: 25, freeAbove: 5000 },
      payments: { maxUnpaidValue: 1_000_000, maxUnpaidUnits: 1000 },
    })
    .expect(200);
});
afterAll(() => shop.close());

const edit = (id: string, body: object, by = shop.staff) =>
  by.post(`/api/admin/orders/${id}/edits`).send({ reason: 'La cererea clientului', ...body });
const preview = (id: string, body: object) =>
  shop.staff.post(`/api/admin/orders/${id}/edit-previews`).send(body);
const step = (id: string, body: object) => shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send(body);
const read = async (id: string) => (await shop.staff.get(`/api/admin/orders/${id}`).expect(200)).body;
const linesOf = async (id: string) =>
  (await read(id)).items.map(({ line, quantity, price }) => [line, quantity, price]);
const counts = (product: number, stock: object) =>
  eventually(async () => expect(await shop.stockOf(product)).toEqual(stock));
const documents = (id: string, totals: number[]) =>
  eventually(async () => {
    const { body } = await shop.staff.get(`/api/invoice/status/${id}`);
    expect(body.documents?.map(({ total }) => total)).toEqual(totals);
  });
const mailAbout = (id: string, subject: RegExp) =>
  eventually(async () => {
    const mail = (await shop.mailsAbout(id)).find((each) => subject.test(each.subject));
    return mail.text.replaceAll('\u00a0', ' ');
  });

async function place(lines: [number, number][], orderData = {}, extra = {}) {
  const buyer = shop.guest();
  const { body } = await buyer
    .post('/api/orders')
    .send({ ...orderFor(lines, { language: 'en', ...orderData }), ...extra })
    .expect(201);
  return { id: body.id, total: body.order.total, buyer };
}

async function paid(lines: [number, number][], orderData = {}) {
  const order = await place(lines, orderData);
  await shop.pay(order);
  await documents(order.id, [order.total]);
  return order;
}

test('a swap on a paid order is previewed, invoiced anew, paid for and shipped', async () => {
  const [pc, small, large] = [
    await shop.addProduct({ price: 3000, stock: 1 }),
    await shop.addProduct({ name: 'SSD 1 TB', price: 400, stock: 1 }),
    await shop.addProduct({ name: 'SSD 2 TB', price: 700, stock: 1 }),
  ];
  const { id } = await paid([
    [pc, 1],
    [small, 1],
  ]);
  const swap = { add: [{ productId: large, quantity: 1 }], remove: [{ line: 1, quantity: 1 }] };
  expect((await preview(id, swap).expect(200)).body).toMatchObject({
    order: { total: 3725, amountDue: 300 },
    surplus: 0,
    documents: [
      { kind: 'storno', total: -3425 },
      { kind: 'invoice', total: 3725 },
    ],
  });
  expect(await shop.stockOf(large)).toMatchObject({ stock: 1 });

  await atOnce(3, () =>
    edit(id, { ...swap, expectedTotal: 3725 })
      .set('idempotency-key', 'swap')
      .expect(201),
  );
  await edit(id, { add: swap.add }).set('idempotency-key', 'swap').expect(422);
  expect(await linesOf(id)).toEqual([
    [0, 1, 3000],
    [2, 1, 700],
  ]);
  expect(await shop.stockOf(small)).toEqual({ stock: 1, reserved: 0, sold: 0 });
  expect(await shop.stockOf(large)).toEqual({ stock: 0, reserved: 1, sold: 0 });
  await documents(id, [3425, -3425, 3725]);
  expect(await mailAbout(id, /has changed/)).toMatch(/1 × SSD 1 TB[^]*1 × SSD 2 TB[^]*IBAN[^]*300 lei/);
  expect((await step(id, { state: 'shipped' }).expect(409)).body.code).toBe('order_not_paid');

  // A part of the difference does not take the sale back.
  await shop.pay({ id, total: 100 });
  await shop.pay({ id, total: 200 });
  await step(id, { state: 'shipped' }).expect(200);
  await counts(large, { stock: 0, reserved: 0, sold: 1 });
  await documents(id, [3425, -3425, 3725]);
  await eventually(async () =>
    expect(
      (await shop.mailsAbout(id)).filter(({ subject }) => /Payment received/.test(subject)),
    ).toHaveLength(2),
  );
  expect((await edit(id, { add: [{ productId: small }] }).expect(409)).body.code).toBe('goods_left');
});

test('what a paid order loses goes back, with no further storno', async () => {
  const product = await shop.addProduct({ price: 100, stock: 3 });
  const { id } = await paid([[product, 3]]);
  const { body } = await edit(id, {
    remove: [{ line: 0, quantity: 2 }],
    delivery: { method: 'pickup' },
  }).expect(201);
  expect(body).toMatchObject({ next: 'surplus', order: { total: 100, deliveryFee: 0, flags: ['overpaid'] } });
  expect(await mailAbout(id, /has changed/)).toContain('We will return the 225 lei');
  await shop.staff
    .post(`/api/admin/payments/${id}/refunds`)
    .send({ surplus: true, expectedAmount: 225 })
    .expect(201);
  await step(id, { state: 'picked_up' }).expect(200);
  await counts(product, { stock: 2, reserved: 0, sold: 1 });
  await documents(id, [325, -325, 100]);
});

test('an edit that cannot get its stock changes nothing', async () => {
  const [own, plenty, scarce] = [
    await shop.addProduct({ stock: 1 }),
    await shop.addProduct({ stock: 5 }),
    await shop.addProduct({ stock: 1 }),
  ];
  const { id } = await place([[own, 1]]);
  const before = await read(id);
  const wanted = {
    add: [
      { productId: plenty, quantity: 2 },
      { productId: scarce, quantity: 2 },
    ],
    remove: [{ line: 0, quantity: 1 }],
  };
  expect((await preview(id, wanted).expect(409)).body.code).toBe('out_of_stock');
  expect((await edit(id, wanted).expect(409)).body.code).toBe('out_of_stock');
  expect(await read(id)).toEqual(before);
  expect(
    await Promise.all([own, plenty, scarce].map(async (each) => (await shop.stockOf(each)).stock)),
  ).toEqual([0, 5, 1]);
});

test('the last unit, even off sale, changes its price without being let go, and keeps its serial', async () => {
  const product = await shop.addProduct({ stock: 1 });
  const { id } = await place([[product, 1]]);
  await shop.staff
    .patch(`/api/admin/orders/${id}`)
    .send({ serials: [{ line: 0, serials: ['KEPT-1'] }] })
    .expect(200);
  await shop.staff.patch(`/api/admin/products/${product}`).send({ published: false }).expect(200);
  const { body } = await edit(id, {
    add: [{ productId: product, price: 900 }],
    remove: [{ line: 0, quantity: 1 }],
  }).expect(201);
  expect(body.items).toMatchObject([{ line: 1, price: 900, listPrice: 1000, serials: ['KEPT-1'] }]);
  expect(await shop.stockOf(product)).toEqual({ stock: 0, reserved: 1, sold: 0 });
});

test('one product on two lines leaves in two parcels, and a cancellation frees what edits took', async () => {
  const product = await shop.addProduct({ price: 100, stock: 6 });
  const [sent, dropped] = [await place([[product, 1]]), await place([[product, 1]])];
  for (const { id } of [sent, dropped])
    await edit(id, { add: [{ productId: product, quantity: 2, price: 90 }] }).expect(201);
  await step(dropped.id, { state: 'cancelled' }).expect(200);
  await shop.pay({ id: sent.id, total: 305 });
  await step(sent.id, { state: 'shipped', lines: [{ line: 1, quantity: 2 }] }).expect(200);
  await counts(product, { stock: 3, reserved: 1, sold: 2 });
  await step(sent.id, { state: 'shipped', lines: [{ line: 0, quantity: 1 }] }).expect(200);
  await counts(product, { stock: 3, reserved: 0, sold: 3 });
});

test('the coupon is judged again on its own terms, and so is free delivery', async () => {
  const [dear, cheap] = [await shop.addProduct({ price: 5000 }), await shop.addProduct({ price: 1000 })];
  await shop.staff
    .post('/api/admin/coupons')
    .send({ code: 'ZECE', kind: 'percent', value: 10, minimum: 5500 })
    .expect(201);
  const { id, total } = await place(
    [
      [dear, 1],
      [cheap, 1],
    ],
    {},
    { couponCode: 'ZECE' },
  );
  expect(total).toBe(5400);
  await shop.staff.patch('/api/admin/coupons/ZECE').send({ value: 50, active: false }).expect(200);

  const lower = { remove: [{ line: 0, quantity: 1 }] };
  expect((await preview(id, lower)).body).toMatchObject({ losesCoupon: true, documents: [] });
  expect((await edit(id, lower)).body.order).toMatchObject({ discount: 0, deliveryFee: 25, total: 1025 });
  const more = { add: [{ productId: dear }, { name: 'Montaj la domiciliu', price: 200, isWork: true }] };
  expect((await edit(id, more)).body.order).toMatchObject({ discount: 600, deliveryFee: 0, total: 5600 });
});

test('the cash ceiling is judged again', async () => {
  const product = await shop.addProduct({ price: 6000 });
  const [ramburs, counter] = [
    await place([[product, 1]], { paymentMethod: 'cash' }),
    await place([[product, 1]], { paymentMethod: 'cash', ...PICKUP }),
  ];
  const more = { add: [{ productId: product }] };
  expect((await edit(ramburs.id, more).expect(422)).body.code).toBe('cash_ceiling_exceeded');
  expect((await edit(counter.id, more).expect(201)).body.order.cardOnlyAtCounter).toBe(true);
  await shop.staff
    .post(`/api/admin/orders/${counter.id}/payments`)
    .send({ method: 'cash', amount: 12_000 })
    .expect(422);
  expect((await edit(counter.id, { remove: [{ line: 1, quantity: 1 }] })).body.order.cardOnlyAtCounter).toBe(
    false,
  );
});

test('a clerk goes as far as the owner lets them, and gives a reason', async () => {
  const product = await shop.addProduct({ price: 1000 });
  const enter = (items: object[], priceReason?: string) =>
    clerk.post('/api/admin/orders').send({ fullName: 'Client', items, priceReason });
  expect((await enter([{ productId: product, price: 949.99 }], 'Fidel').expect(403)).body.code).toBe(
    'price_below_limit',
  );
  expect((await enter([{ productId: product, price: 950 }]).expect(400)).body.fields).toHaveProperty(
    'priceReason',
  );
  await enter([{ productId: product, prise: 950 }]).expect(400);
  await enter([{ name: 'Cablu', price: -5 }], 'Reducere').expect(400);
  await counts(product, { stock: 100, reserved: 0, sold: 0 });

  const { id } = (await enter([{ productId: product, price: 950 }], 'Client fidel').expect(201)).body.order;
  await edit(id, { add: [{ productId: product, price: 500 }] }, clerk).expect(403);
  await edit(id, { add: [{ productId: product, price: 500 }] }).expect(201);
  // What the owner has granted stays with the unit that it was granted for.
  const again = { add: [{ productId: product, price: 600 }] };
  await edit(id, again, clerk).expect(403);
  await edit(id, { ...again, remove: [{ line: 0, quantity: 1 }] }, clerk).expect(403);
  await edit(id, { ...again, remove: [{ line: 1, quantity: 1 }] }, clerk).expect(201);
  expect((await clerk.get(`/api/admin/orders/${id}/history`)).body).toContainEqual(
    expect.objectContaining({ what: 'price_agreed', detail: 'Client fidel' }),
  );

  const delivered = await place([[product, 1]]);
  expect((await edit(delivered.id, { deliveryFee: 0 }, clerk).expect(403)).body.code).toBe('fee_below_limit');
  expect((await edit(delivered.id, { deliveryFee: 0 }).expect(201)).body.order.total).toBe(1000);
  await shop.staff.patch(`/api/admin/products/${product}`).send({ price: 1200 }).expect(200);
  await edit(delivered.id, { add: [{ productId: product, price: 1000 }] }, clerk).expect(201);
});

test('an order of free lines alone is sold, invoiced and handed over, with its cost unknown', async () => {
  const items = [{ name: 'Mouse second-hand', price: 40, quantity: 2 }];
  const entered = await shop.staff
    .post('/api/admin/orders')
    .send({ fullName: 'Cumpărător de Test', ...PICKUP, items, priceReason: 'Din vitrină' })
    .expect(201);
  const { id } = entered.body.order;
  await edit(id, { add: [{ productId: await shop.addProduct({ price: 20, stock: 1 }) }] }).expect(201);
  await shop.pay({ id, total: 100 });
  await step(id, { state: 'picked_up' }).expect(200);
  await documents(id, [100]);
  expect((await shop.staff.get(`/api/admin/margins/${id}`).expect(200)).body).toMatchObject({
    margin: null,
    lines: [{ id: 0, units: 2, goodsCost: null }, { units: 1 }],
  });
});

test('a line that money went back for stays as it is, and the others can change', async () => {
  const [first, second] = [
    await shop.addProduct({ price: 100, stock: 2 }),
    await shop.addProduct({ price: 50, stock: 2 }),
  ];
  const { id } = await paid(
    [
      [first, 2],
      [second, 1],
    ],
    PICKUP,
  );
  await shop.staff
    .post(`/api/admin/payments/${id}/refunds`)
    .send({ lines: [{ line: 0, quantity: 1 }] })
    .expect(201);
  expect((await edit(id, { remove: [{ line: 0, quantity: 1 }] }).expect(409)).body.code).toBe(
    'line_refunded',
  );
  await edit(id, { add: [{ productId: first }], remove: [{ line: 1, quantity: 1 }] }).expect(201);
  await documents(id, [250, -100, -150, 200]);
  await shop.pay({ id, total: 50 });
  await step(id, { state: 'picked_up' }).expect(200);
  await counts(first, { stock: 0, reserved: 0, sold: 2 });
  await counts(second, { stock: 2, reserved: 0, sold: 0 });
});

test.each([
  ['nothing', {}, 422, 'edit_empty'],
  ['all of it', { remove: [{ line: 0, quantity: 2 }] }, 409, 'edit_leaves_nothing'],
  [
    'more than it has',
    {
      remove: [
        { line: 0, quantity: 2 },
        { line: 0, quantity: 1 },
      ],
    },
    409,
    'quantity_exceeded',
  ],
  ['an unknown line', { remove: [{ line: 7, quantity: 1 }] }, 409, 'quantity_exceeded'],
  ['an unknown product', { add: [{ productId: 999_999 }] }, 422, 'not_on_sale'],
  ['with no reason', { remove: [{ line: 0, quantity: 1 }], reason: ' ' }, 400, 'invalid_request'],
  ['at another total', { remove: [{ line: 0, quantity: 1 }], expectedTotal: 1 }, 409, 'price_changed'],
  ['after an unseen edit', { remove: [{ line: 0, quantity: 1 }], expectedEdits: 1 }, 409, 'order_edited'],
])('an edit of %s is refused', async (_name, body, status, code) => {
  const { id } = await place([[await shop.addProduct(), 2]]);
  expect((await edit(id, body).expect(status)).body.code).toBe(code);
  expect(await linesOf(id)).toEqual([[0, 2, 1000]]);
});

test('a buyer gives up a part of an unpaid order, and pays for the rest', async () => {
  const [kept, unwanted] = [
    await shop.addProduct({ price: 300 }),
    await shop.addProduct({ name: 'Mouse', price: 50, stock: 1 }),
  ];
  const email = 'undecided@test.example';
  const { id, buyer } = await place(
    [
      [kept, 1],
      [unwanted, 1],
    ],
    { email },
  );
  const declared = {
    orderNumber: id,
    email,
    fullName: 'Cumpărător de Test',
    lines: [{ line: 1, quantity: 1 }],
  };
  const replies = await atOnce(2, () =>
    shop.guest().post('/api/withdrawals').set('idempotency-key', 'once').send(declared).expect(201),
  );
  expect(replies[0].body).toMatchObject({ state: 'closed', lines: [{ name: 'Mouse', quantity: 1 }] });
  expect((await buyer.get(`/api/orders/${id}`)).body.order).toMatchObject({
    total: 325,
    amountDue: 325,
    payable: true,
  });
  expect(await shop.stockOf(unwanted)).toMatchObject({ stock: 1 });
  expect(await mailAbout(id, /withdrawal/)).toMatch(/taken these items off[^]*Mouse/);
  expect(await mailAbout(id, /has changed/)).toContain('325 lei');
  await shop.pay({ id, total: 325 });
  await documents(id, [325]);
});

const withdraw = async (id: string, lines: object[]) =>
  shop
    .guest()
    .post('/api/withdrawals')
    .send({ orderNumber: id, email: (await read(id)).order.email, fullName: 'Cumpărător de Test', lines })
    .expect(201);

test('what is withdrawn from a paid order that became dearer comes off its debt, and the rest goes back', async () => {
  const [own, more] = [await shop.addProduct({ price: 100 }), await shop.addProduct({ price: 30 })];
  const { id } = await paid([[own, 3]], PICKUP);
  const refund = (body: object) =>
    shop.staff.post(`/api/admin/payments/${id}/refunds`).send(body).expect(201);
  await refund({ lines: [{ line: 0 }] });
  await documents(id, [300, -100]);
  await edit(id, { add: [{ productId: more, quantity: 2 }] }).expect(201);
  await documents(id, [300, -100, -200, 260]);

  await withdraw(id, [{ line: 1, quantity: 1 }]);
  await refund({ lines: [{ line: 1 }], expectedAmount: 0 });
  await withdraw(id, [{ line: 0, quantity: 1 }]);
  await refund({ lines: [{ line: 0 }], expectedAmount: 70 });
  expect(await read(id)).toMatchObject({
    order: { amountDue: 0, amountKept: 130, flags: [] },
    returns: [{ state: 'refunded' }, { state: 'refunded' }],
  });
  await step(id, { state: 'picked_up' }).expect(200);
  await documents(id, [300, -100, -200, 260, -30, -100]);
  await counts(more, { stock: 99, reserved: 0, sold: 1 });
  await eventually(async () => {
    const told = (await shop.mailsAbout(id)).filter(({ subject }) => subject.startsWith('Refund'));
    expect(told).toHaveLength(2);
    expect(told.filter(({ text }) => /what you owed\W+30\slei/.test(text))).toHaveLength(1);
  });
});

test('a withdrawal that loses its coupon sends no courier for more than the cash ceiling', async () => {
  const [pc, mouse] = [await shop.addProduct({ price: 10_500 }), await shop.addProduct({ price: 100 })];
  await shop.staff
    .post('/api/admin/coupons')
    .send({ code: 'MARE', kind: 'percent', value: 10, minimum: 10_600 })
    .expect(201);
  const cart: [number, number][] = [
    [pc, 1],
    [mouse, 1],
  ];
  const { id } = await place(cart, { paymentMethod: 'cash' }, { couponCode: 'MARE' });
  await step(id, { state: 'confirmed' }).expect(200);
  await withdraw(id, [{ line: 1, quantity: 1 }]);
  expect((await read(id)).order).toMatchObject({ total: 10_500, payable: true, nextSteps: ['cancelled'] });
});

test('an order that turns into ramburs can still be paid its advance', async () => {
  const { id } = await place([[await shop.addProduct(), 1]], { paymentMethod: 'cash', ...PICKUP });
  await shop.staff.put(`/api/admin/orders/${id}/advance`).send({ amount: 300 }).expect(200);
  const { body } = await edit(id, {
    delivery: { method: 'delivery', shippingAddress: PICKUP.billingAddress },
  });
  expect(body.order).toMatchObject({ fulfilmentState: 'open', advanceDue: 300, payable: true });
});

test('the buyer hears again that the order is ready, once the goods that were added are set aside', async () => {
  const product = await shop.addProduct();
  const { id } = await place([[product, 1]], { paymentMethod: 'cash', ...PICKUP });
  async function setAside(notices: number) {
    await step(id, { state: 'ready_for_pickup' }).expect(200);
    await eventually(async () =>
      expect((await shop.mailsAbout(id)).filter(({ subject }) => /is ready/.test(subject))).toHaveLength(
        notices,
      ),
    );
  }
  await setAside(1);
  await edit(id, { add: [{ productId: product }] }).expect(201);
  await setAside(2);
});

test('goods that were awaited, and are swapped for others, are awaited no more', async () => {
  const [late, onShelf] = [await shop.addProduct({ stock: 0 }), await shop.addProduct()];
  const post = (path: string, body: object) => shop.staff.post(`/api/admin/${path}`).send(body);
  const supplier = await post('suppliers', { name: 'Distribuitor', leadDays: 3, sellsFromStock: true });
  await post(`suppliers/${supplier.body.id}/offers`, {
    productId: late,
    code: 'GPU',
    cost: 600,
    stock: 5,
  }).expect(200);
  const { id } = await place([[late, 1]]);
  // The catalog cannot say that it awaits fewer, so the mail has only the edit to go by.
  const release = await shop.lock('svc-catalog', 'LOCK backorders IN SHARE MODE');
  const swapped = edit(id, {
    add: [{ productId: onShelf }],
    remove: [{ line: 0, quantity: 1 }],
  }).then(({ status }) => status);
  const told = await eventually(async () => {
    const mail = (await shop.mailsAbout(id)).find(({ text }) => text.includes('Taken off'));
    return mail.text;
  }).finally(release);
  expect(told).not.toMatch(/undefined|supplier/);
  expect(await swapped).toBe(201);
});

test('a company and its address, corrected together, make one pair of documents', async () => {
  const { id, total } = await paid([[await shop.addProduct(), 1]]);
  const company = { name: 'Firma de Test SRL', cui: 'RO18547290', registerNumber: '' };
  const billingAddress = { address: 'Strada Firmei 2', city: 'Iași', county: 'Iași' };
  await shop.staff
    .patch(`/api/admin/orders/${id}`)
    .send({ company, billingAddress, fullName: 'Alt Nume' })
    .expect(200);
  await documents(id, [total, -total, total]);
});

describe('an edit wins whole or is refused whole', () => {
  const rounds = (race: (round: number) => Promise<void>) => Promise.all([0, 1, 2, 3, 4, 5].map(race));
  /** Each round gives another side a head start. */
  const after = (round: number) => new Promise((resolve) => setTimeout(resolve, round * 15));

  test('against another edit', () =>
    rounds(async () => {
      const [own, first, second] = [
        await shop.addProduct({ stock: 1 }),
        await shop.addProduct({ stock: 1 }),
        await shop.addProduct({ stock: 1 }),
      ];
      const { id } = await place([[own, 1]]);
      const replies = await Promise.all(
        [first, second].map((productId) =>
          edit(id, { add: [{ productId }], remove: [{ line: 0, quantity: 1 }] }),
        ),
      );
      expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
      const [won, lost] = replies[0].status === 201 ? [first, second] : [second, first];
      expect((await read(id)).items).toMatchObject([{ productId: won }]);
      await counts(won, { stock: 0, reserved: 1, sold: 0 });
      for (const free of [own, lost]) await counts(free, { stock: 1, reserved: 0, sold: 0 });
    }));

  test('against a dispatch', () =>
    rounds(async (round) => {
      const [own, other] = [await shop.addProduct({ stock: 1 }), await shop.addProduct({ stock: 1 })];
      const { id, total } = await paid([[own, 1]]);
      const [edited, shipped] = await Promise.all([
        edit(id, { add: [{ productId: other }], remove: [{ line: 0, quantity: 1 }] }),
        after(round).then(() => step(id, { state: 'shipped', was: { editCount: 0 } })),
      ]);
      const isEdited = edited.status === 201;
      expect([edited.status, shipped.status]).toEqual(isEdited ? [201, 409] : [409, 200]);
      await counts(own, isEdited ? { stock: 1, reserved: 0, sold: 0 } : { stock: 0, reserved: 0, sold: 1 });
      await counts(other, isEdited ? { stock: 0, reserved: 1, sold: 0 } : { stock: 1, reserved: 0, sold: 0 });
      await documents(id, isEdited ? [total, -total, total] : [total]);
    }));

  test('against a payment, which counts towards the new total', () =>
    rounds(async (round) => {
      const product = await shop.addProduct({ stock: 2 });
      const order = await place([[product, 1]]);
      await Promise.all([
        edit(order.id, { add: [{ productId: product }] }).expect(201),
        after(round).then(() => shop.pay(order)),
      ]);
      await shop.becomes(order.id, {
        total: 2025,
        amountPaid: 1025,
        amountDue: 1000,
        paymentState: 'partly_paid',
      });
      await step(order.id, { state: 'shipped' }).expect(409);
    }));
});

test('doctor agrees with all of it', () =>
  eventually(async () => expect(await doctorFindings(shop)).toEqual([])));
