import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { dayOf, daysBetween } from '@rigshop/romania/calendar';
import sharp from 'sharp';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterAll(() => shop.close());

const form = { fullName: 'Client de Test', email: 'client@test.example', phone: '0700000000', serviceId: 1 };
const staff = (id: string, call: string, body: object = {}) =>
  shop.staff.post(`/api/admin/service-orders/${id}/${call}`).send(body);
const counts = (product: number, stock: number, reserved: number, sold: number) =>
  eventually(async () => expect(await shop.stockOf(product)).toEqual({ stock, reserved, sold }));
const labour = [{ name: 'Montaj', price: 80 }];

async function receivedJob() {
  const customer = shop.guest();
  const { id } = (await customer.post('/api/service-orders').send(form).expect(201)).body;
  await staff(id, 'intake', { device: 'PC', serial: 'OWN-1' }).expect(200);
  const answer = (verb: string, quoteNumber: number) =>
    customer.post(`/api/service-orders/${id}/${verb}`).send({ quoteNumber });
  return { id, customer, answer };
}

test('a changed quote needs a new approval, whose hold replaces the first, and collection takes the parts', async () => {
  const [kept, dropped] = [
    await shop.addProduct({ price: 200, stock: 1 }),
    await shop.addProduct({ price: 50, stock: 1 }),
  ];
  const { id, customer, answer } = await receivedJob();
  await customer.post(`/api/orders/${id}/cancel`).expect(409);
  await atOnce(2, () =>
    staff(id, 'quotes', { labour, parts: [{ productId: kept }, { productId: dropped }] }).expect(200),
  );
  await staff(id, 'steps', { state: 'in_repair' }).expect(409);
  await shop.staff.patch(`/api/admin/products/${kept}`).send({ price: 210 }).expect(200);
  await counts(kept, 1, 0, 0);
  const approvals = await atOnce(4, () => answer('approve', 1).expect(200));
  expect(approvals[0]?.body.order).toMatchObject({ status: 'in_repair', total: 330 });
  await counts(dropped, 0, 1, 0);

  await staff(id, 'quotes', { labour, parts: [{ productId: kept }] }).expect(200);
  for (const verb of ['approve', 'decline'])
    expect((await answer(verb, 1).expect(409)).body.code).toBe('quote_outdated');
  expect((await answer('approve', 2).expect(200)).body.order.total).toBe(290);
  await Promise.all([counts(kept, 0, 1, 0), counts(dropped, 1, 0, 0)]);

  for (const state of ['quality_check', 'ready']) await staff(id, 'steps', { state }).expect(200);
  expect((await staff(id, 'steps', { state: 'collected' }).expect(409)).body.code).toBe('order_not_paid');
  await shop.pay({ id, total: 290 });
  await shop.becomes(id, { paymentState: 'paid' });
  const { body } = await staff(id, 'steps', { state: 'collected' }).expect(200);
  expect(body.order.timeline.map(({ state }: { state: string }) => state).join()).toBe(
    'scheduled,received,awaiting_approval,in_repair,awaiting_approval,in_repair,quality_check,ready,collected',
  );
  await counts(kept, 0, 0, 1);
});

test('a change that cannot be approved, or is declined, leaves the approved work and its parts as they were', async () => {
  const [part, gone] = [await shop.addProduct({ stock: 1 }), await shop.addProduct({ stock: 0 })];
  const { id, answer } = await receivedJob();
  await staff(id, 'quotes', { parts: [{ productId: part }] }).expect(200);
  await answer('approve', 1).expect(200);
  await staff(id, 'quotes', { parts: [{ productId: gone }], declineFee: 50 }).expect(200);
  expect((await answer('approve', 2).expect(409)).body.code).toBe('out_of_stock');
  expect((await answer('decline', 2).expect(200)).body.order).toMatchObject({
    status: 'in_repair',
    total: 1000,
    quote: { state: 'declined', lines: [{ productId: gone }] },
    approvedWork: { total: 1000, lines: [{ productId: part }] },
  });
  await answer('approve', 2).expect(409);
  expect(await shop.stockOf(part)).toEqual({ stock: 0, reserved: 1, sold: 0 });
});

test("labour that is quoted under its service's English name is invoiced under the Romanian one", async () => {
  const { id, answer } = await receivedJob();
  const { serviceName, invoiceName } = (
    await shop.staff.get(`/api/admin/service-orders/${id}?lang=en`).set('accept-language', 'en')
  ).body.order;
  expect(serviceName).not.toBe(invoiceName);
  await staff(id, 'quotes', { labour: [{ name: serviceName, price: 80 }] }).expect(200);
  expect((await answer('approve', 1).expect(200)).body.order).toMatchObject({
    quote: { lines: [{ invoiceName }] },
    approvedWork: null,
  });
});

test('an approval that fails after its hold was taken leaves the earlier hold whole', async () => {
  const [part, extra] = [await shop.addProduct({ stock: 1 }), await shop.addProduct({ stock: 1 })];
  const { id, answer } = await receivedJob();
  await staff(id, 'quotes', { parts: [{ productId: part }] }).expect(200);
  await answer('approve', 1).expect(200);
  await staff(id, 'quotes', { parts: [{ productId: part }, { productId: extra }] }).expect(200);
  const unlock = await shop.lock('svc-catalog', `SELECT FROM products WHERE id = ${extra} FOR UPDATE`);
  const approval = answer('approve', 2).then(({ body }) => body.code);
  await eventually(async () =>
    expect(await shop.query('svc-orders', "SELECT FROM checkouts WHERE stage = 'reholding'")).toHaveLength(1),
  );
  await staff(id, 'quotes', { labour }).expect(200);
  await unlock();
  expect(await approval).toBe('quote_outdated');
  await Promise.all([counts(part, 0, 1, 0), counts(extra, 1, 0, 0)]);
});

test('declining the first quote costs its announced fee, and a deposit counts towards any price', async () => {
  const { id, answer } = await receivedJob();
  await shop.pay({ id, total: 300 });
  await shop.becomes(id, { paymentState: 'paid' });
  await staff(id, 'quotes', { labour, declineFee: 50 }).expect(200);
  expect((await answer('decline', 1).expect(200)).body.order).toMatchObject({
    status: 'declined',
    total: 50,
  });
  await staff(id, 'quotes', { labour: [{ name: 'Placă', price: 900 }] }).expect(200);
  expect((await answer('approve', 2).expect(200)).body.order).toMatchObject({ total: 900, amountDue: 600 });
});

test('an approval that races a cancellation leaves nothing held', async () => {
  const part = await shop.addProduct({ stock: 6 });
  await atOnce(6, async () => {
    const { id, answer } = await receivedJob();
    await staff(id, 'quotes', { parts: [{ productId: part }] }).expect(200);
    const [approval] = await Promise.all([
      answer('approve', 1),
      staff(id, 'steps', { state: 'cancelled' }).expect(200),
    ]);
    expect([200, 409]).toContain(approval.status);
  });
  await counts(part, 6, 0, 0);
});

test("internal notes and photos never reach the customer's side or an event", async () => {
  const { id, customer } = await receivedJob();
  await staff(id, 'notes', { text: 'Only for us' }).expect(200);
  await staff(id, 'notes', { text: 'For everyone', isPublic: true }).expect(200);
  const upload = (file: Buffer) =>
    shop.staff.post(`/api/admin/service-orders/${id}/photos`).type('image/jpeg').send(file);
  const noise = {
    width: 3000,
    height: 1000,
    channels: 3,
    background: 'grey',
    noise: { type: 'gaussian', mean: 128, sigma: 30 },
  } as const;
  const sideways = await sharp({ create: noise })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Copyright: 'WHERE' } })
    .jpeg()
    .toBuffer();
  expect(sideways.length).toBeGreaterThan(256 * 1024);
  const { body } = await upload(sideways).expect(201);
  expect(body).toMatchObject({
    internalNotes: [{ text: 'Only for us' }],
    photos: [{ width: 667, height: 2000 }],
  });
  const { body: stored } = await shop.staff.get(body.photos[0].url).expect('content-type', 'image/webp');
  expect((await sharp(stored).metadata()).exif).toBeUndefined();
  await customer.get(body.photos[0].url).expect(401);

  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  for (const file of [svg, sideways.subarray(0, 5000), Buffer.alloc(0)])
    expect((await upload(file).expect(422)).body.code).toBe('not_a_photo');
  await upload(Buffer.alloc(21 * 1024 * 1024)).expect(413);

  const seen = await Promise.all(
    [`/api/service-orders/${id}`, `/api/orders/${id}`].map((path) => customer.get(path)),
  );
  const everything = JSON.stringify([
    seen.map(({ text }) => text),
    await shop.query('svc-orders', 'SELECT envelope FROM outbox'),
  ]);
  expect([everything.includes('For everyone'), everything.includes('Only for us')]).toEqual([true, false]);
  expect((await shop.staff.delete(body.photos[0].url).expect(200)).body.photos).toEqual([]);
});

test('a walk-in needs no e-mail, and no lookup finds it by a blank one', async () => {
  const sent = { ...form, email: '', intake: { device: 'Consolă', serial: 'WALK 1' } };
  const { order } = (await shop.staff.post('/api/admin/service-orders').send(sent).expect(201)).body;
  expect(order).toMatchObject({ status: 'received', can: { quote: true } });
  await shop.guest().post('/api/order-lookups').send({ orderNumber: order.id, email: ' ' }).expect(400);
  await shop.staff.get('/api/admin/service-orders?status=open&search=consola').expect('x-total-count', '1');
  expect((await shop.staff.get('/api/admin/serials?serial=walk-1')).body).toMatchObject({
    sales: [],
    jobs: [{ id: order.id }],
  });
});

describe('a warranty claim', () => {
  async function sale(serials: string[]) {
    const product = await shop.addProduct({ stock: 3 });
    const order = await shop.buy(product, {}, 2);
    const claim = (fields = {}, visitor = order.buyer) =>
      visitor
        .post(`/api/orders/${order.id}/warranty-claims`)
        .send({ line: 0, problem: 'Nu pornește', serial: serials[0], ...fields });
    expect((await claim().expect(409)).body.code).toBe('not_claimable');
    await shop.pay(order);
    await shop.becomes(order.id, { status: 'completed' });
    await shop.staff
      .patch(`/api/admin/orders/${order.id}`)
      .send({ serials: [{ line: 0, serials }] })
      .expect(200);
    await shop.staff.post(`/api/admin/orders/${order.id}/fulfilment`).send({ state: 'shipped' }).expect(200);
    return { ...order, product, claim };
  }

  async function takenIn(claim: Awaited<ReturnType<typeof sale>>['claim']) {
    const { id } = (await claim().expect(201)).body;
    await staff(id, 'intake', { device: 'PC' }).expect(200);
    return id;
  }

  test('is one free job, which a lookup can open and only read', async () => {
    const { id, claim } = await sale(['A-1', 'A-2']);
    const visitor = shop.guest();
    await claim({}, visitor).expect(404);
    await visitor
      .post('/api/order-lookups')
      .send({ orderNumber: id, email: 'buyer@test.example' })
      .expect(200);
    for (const serial of ['', 'A-3']) await claim({ serial }, visitor).expect(400);
    const replies = await atOnce(4, () => claim({ serial: 'a 1' }, visitor).expect(201));
    const [job, ...others] = new Set(replies.map(({ body }) => body.id));
    expect(others).toEqual([]);
    const { body } = await visitor.get(`/api/service-orders/${job}`).expect(200);
    expect(body).toMatchObject({
      readOnly: true,
      order: { total: 0, claim: { serial: 'A-1', orderId: id } },
    });
    expect(daysBetween(dayOf(body.order.createdAt), body.order.claim.dueBy)).toBe(15);
    const asStaff = await shop.staff.get(`/api/admin/service-orders/${job}`).expect(200);
    expect(asStaff.body.order).toMatchObject({ daysLeft: 15, next: 'intake', nextQuoteAmends: false });
  });

  test('that ends in a replacement takes a unit of stock, and the sale gets the new serial', async () => {
    const { id, product, claim } = await sale(['B-1', 'B-2']);
    const job = await takenIn(claim);
    await staff(job, 'steps', { state: 'ready' }).expect(409);
    await staff(job, 'quotes', { labour }).expect(409);
    await staff(job, 'outcome', { outcome: 'replacement' }).expect(400);
    await staff(job, 'outcome', { outcome: 'replacement', replacementSerial: 'B-2' }).expect(409);
    await atOnce(2, () =>
      staff(job, 'outcome', { outcome: 'replacement', replacementSerial: 'B-9' }).expect(200),
    );
    await staff(job, 'steps', { state: 'collected' }).expect(200);
    await counts(product, 0, 0, 3);

    expect((await shop.staff.get(`/api/admin/orders/${id}`)).body.items[0].serials).toEqual(['B-2', 'B-9']);
    const repairs = [
      { jobId: job, outcome: 'replacement', receivedAt: expect.any(String), returnedAt: expect.any(String) },
    ];
    for (const [serial, claimable] of [
      ['b1', false],
      ['b9', true],
    ] as const) {
      const { body } = await shop.staff.get(`/api/admin/serials?serial=${serial}`);
      expect(body).toMatchObject({
        sales: [{ orderId: id, fullName: 'Cumpărător de Test', claimable, repairs }],
        jobs: [{ id: job }],
      });
    }
  });

  test('is open at most once for each unit, and gives its replacement back when it is cancelled', async () => {
    const { product, claim } = await sale([]);
    const jobs = await atOnce(
      5,
      async (index) => (await claim({ serial: `TYPED-${index}` }).expect(201)).body.id,
    );
    expect(new Set(jobs).size).toBe(2);
    await staff(jobs[0], 'intake', { device: 'PC' }).expect(200);
    await staff(jobs[0], 'outcome', { outcome: 'replacement', replacementSerial: 'NEW' }).expect(200);
    await counts(product, 0, 1, 2);
    await staff(jobs[0], 'steps', { state: 'cancelled' }).expect(200);
    await counts(product, 1, 0, 2);
  });

  test('is rejected only with a reason, and ends in a refund only once there is one', async () => {
    const { id, claim } = await sale(['C-1', 'C-2']);
    const rejected = await takenIn(claim);
    await staff(rejected, 'outcome', { outcome: 'rejection' }).expect(400);
    await staff(rejected, 'outcome', { outcome: 'rejection', reason: 'Lichid vărsat' }).expect(200);
    await staff(rejected, 'outcome', { outcome: 'repair' }).expect(409);
    await staff(rejected, 'steps', { state: 'collected' }).expect(200);

    const refunded = await takenIn(claim);
    expect((await staff(refunded, 'outcome', { outcome: 'refund' }).expect(409)).body.code).toBe(
      'refund_first',
    );
    await shop.staff
      .post(`/api/admin/payments/${id}/refunds`)
      .send({ lines: [{ line: 0 }] })
      .expect(201);
    await eventually(() => staff(refunded, 'outcome', { outcome: 'refund' }).expect(200));
  });
});
