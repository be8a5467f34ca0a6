import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  product = await shop.addProduct({ price: 940, stock: null });
});
afterEach(() => shop.providers.heal());
afterAll(() => shop.close());

const EUROS = [{ minor: 20_000, currency: 'EUR', refunded: 0 }];
const LEI = [{ minor: 100_000, currency: 'RON', refunded: 0 }];
const PAID = { status: 'completed', paymentState: 'paid', amountPaid: 1000, flags: [] };
const linkIsClosed = (id: string) =>
  eventually(async () => expect((await shop.account(id)).lastAttempt?.state).toBe('closed'));

test.each([
  ['paypal', EUROS],
  ['revolutpay', LEI],
  ['googlepay', LEI],
  ['netopia', LEI],
])('%s charges the total once, and the buyer returns to the confirmation', async (method, charges) => {
  const order = await shop.buy(product);
  const back = shop.providers.choose(await shop.startPayment(order, method), 'approve');
  await shop.guest().get(back).expect(303).expect('location', `/order-confirmation/${order.id}`);
  await shop.becomes(order.id, { ...PAID, paymentMethod: method });
  expect(shop.providers.charges(order.id)).toEqual(charges);
});

test.each(['paypal', 'revolutpay', 'netopia'])(
  'a buyer who leaves %s can finish with any other method',
  async (first) => {
    for (const second of ['paypal', 'googlepay', 'banktransfer', 'cash']) {
      const order = await shop.buy(product, { paymentMethod: first });
      const left = await shop.startPayment(order, first);
      const cancelled = await order.buyer.get(shop.providers.choose(left, 'cancel')).expect(303);
      expect(cancelled.headers.location).toBe(`/payment-options/${order.id}`);
      await shop.becomes(order.id, { status: 'pending', payable: true });

      if (second === 'paypal' || second === 'googlepay')
        shop.providers.choose(await shop.startPayment(order, second), 'approve');
      else {
        await order.buyer
          .post(`/api/orders/${order.id}/payment-method`)
          .send({ paymentMethod: second })
          .expect(200);
        await linkIsClosed(order.id);
        await order.buyer.get(shop.providers.choose(left, 'approve')).expect(303);
        await shop.pay(order);
      }
      await shop.becomes(order.id, { ...PAID, paymentMethod: second });
      expect(shop.providers.charges(order.id)).toHaveLength(
        second === 'paypal' || second === 'googlepay' ? 1 : 0,
      );
    }
  },
);

test.each([
  ['paypal', EUROS, 204],
  ['netopia', LEI, 200],
] as const)(
  "%s's webhook and return, in either order or at once and each three times, give one charge, invoice and mail",
  async (name, charges, taken) => {
    shop.providers.fault(name, { webhooks: 'lose' });
    const ids = await atOnce(3, async (arrangement) => {
      const order = await shop.buy(product);
      const payment = await shop.startPayment(order, name);
      const back = shop.providers.choose(payment, 'approve');
      const returns = () => atOnce(3, () => order.buyer.get(back).expect(303));
      const hooks = async () => {
        const statuses = await Promise.all(
          shop.providers[name].webhooks
            .filter(({ orderId }) => orderId === payment)
            .toReversed()
            .map((hook) => atOnce(3, () => shop.providers[name].deliver(hook))),
        );
        expect(new Set(statuses.flat())).toEqual(new Set([taken]));
      };
      if (arrangement === 0) await hooks().then(returns);
      else if (arrangement === 1) await returns();
      else await Promise.all([returns(), hooks()]);
      await hooks();
      return order.id;
    });

    for (const id of ids) {
      await shop.becomes(id, PAID);
      expect(shop.providers.charges(id)).toEqual(charges);
      await shop.staff.get(`/api/admin/orders/${id}/payments`).expect('x-total-count', '1');
      await eventually(async () => {
        const invoices = await shop.query(
          'svc-documents',
          "SELECT FROM documents WHERE about_id = $1 AND kind = 'invoice'",
          [id],
        );
        const mails = (await shop.mailsAbout(id)).filter(({ subject }) =>
          subject.startsWith('Am primit plata'),
        );
        expect([invoices.length, mails.length]).toEqual([1, 1]);
      });
    }
  },
);

test('a buyer who approves and closes the tab ends paid, even with every webhook lost', async () => {
  await Promise.all(
    (['paypal', 'revolut', 'netopia'] as const).map(async (name) => {
      shop.providers.fault(name, { webhooks: 'lose' });
      const order = await shop.buy(product);
      shop.providers.choose(
        await shop.startPayment(order, name === 'revolut' ? 'revolutpay' : name),
        'approve',
      );
      await shop.becomes(order.id, PAID);
      expect(shop.providers.charges(order.id)).toHaveLength(1);
    }),
  );
});

test.each([
  ['paypal', 'revolutpay'],
  ['netopia', 'revolutpay'],
])('%s in one tab and %s in another charge once, whichever is opened or paid first', async (one, other) => {
  await atOnce(8, async (variant) => {
    const order = await shop.buy(product);
    const methods = variant % 2 ? [one, other] : [other, one];
    const open = async (method: string | undefined, paysAtOnce: boolean) => {
      const { ok, body } = await order.buyer.post(`/api/payments/${order.id}/attempts`).send({ method });
      expect(body.code ?? 'ok').toMatch(/^(ok|payment_checking|payment_superseded|order_not_payable)$/);
      if (ok && paysAtOnce) shop.providers.choose(body.id, 'approve');
      return ok ? [body.id as string] : [];
    };
    const tabs =
      variant < 4
        ? [await open(methods[0], variant < 2), await open(methods[1], false)]
        : await Promise.all(methods.map((method) => open(method, variant < 6)));
    await Promise.all(
      tabs.flat().map((id) => order.buyer.get(shop.providers.choose(id, 'approve')).expect(303)),
    );
    await shop.becomes(order.id, PAID);
    expect(shop.providers.charges(order.id)).toHaveLength(1);
  });
});

test.each(['revolutpay', 'netopia'])('a double click gives one %s link', async (method) => {
  const order = await shop.buy(product);
  expect(new Set(await atOnce(5, () => shop.startPayment(order, method))).size).toBe(1);
});

test('the rate and the sum are frozen on the payment, and a sum that the buyer has not seen is refused', async () => {
  const order = await shop.buy(product);
  const payment = await shop.startPayment(order, 'paypal');
  const setRate = (eurPerRon: number) =>
    shop.staff.patch('/api/admin/settings').send({ payments: { eurPerRon } }).expect(200);
  const expectCharge = (amount: number) =>
    eventually(async () =>
      expect((await order.buyer.get(`/api/payments/${order.id}`)).body.charges.paypal).toEqual({
        amount,
        currency: 'EUR',
      }),
    );
  await setRate(0.187266);
  await expectCharge(187.27);
  const refused = await order.buyer
    .post(`/api/payments/${order.id}/attempts`)
    .send({ method: 'paypal', expectedCharge: 200 });
  expect(refused.body.code).toBe('price_changed');
  await setRate(0.2);
  await expectCharge(200);

  shop.providers.choose(payment, 'approve');
  await shop.becomes(order.id, PAID);
  expect(shop.providers.charges(order.id)).toEqual(EUROS);
});

test("PayPal's own calls pay the visitor's latest unpaid order, whatever amount they name", async () => {
  const older = await shop.buy(product);
  const { buyer } = older;
  const { body: cancelled } = await buyer.post('/api/orders').send({
    orderData: {
      fullName: 'Test',
      email: 'a@test.example',
      phone: '0700000000',
      deliveryMethod: 'pickup',
      paymentMethod: 'paypal',
    },
    cartItems: [{ id: product, quantity: 2 }],
  });
  await buyer.post(`/api/orders/${cancelled.id}/cancel`).expect(200);
  const { body } = await buyer
    .post('/api/paypal/order')
    .send({ amount: '0.01', currency: 'EUR', intent: 'CAPTURE' })
    .expect(201);
  expect(body).toMatchObject({ orderId: older.id, charge: { amount: 200, currency: 'EUR' } });

  expect((await buyer.post(`/api/paypal/order/${body.id}/capture`).expect(200)).body.state).toBe('open');
  shop.providers.fault('paypal', { webhooks: 'lose' });
  shop.providers.choose(body.id, 'approve');
  await shop.guest().post(`/api/paypal/order/${body.id}/capture`).expect(404);
  await shop.guest().post('/api/paypal/order').send({ orderId: older.id }).expect(404);
  expect((await buyer.post(`/api/paypal/order/${body.id}/capture`).expect(200)).body.state).toBe('paid');
  expect((await buyer.get('/api/paypal/setup').expect(200)).body.clientToken).toMatch(/^browser-/);
});

test('the rest of a part payment can be paid online, and a link for the old sum dies', async () => {
  const order = await shop.buy(product);
  const stale = await shop.startPayment(order, 'paypal');
  await shop.pay({ id: order.id, total: 400 });
  await order.buyer.get(shop.providers.choose(stale, 'approve')).expect(303);
  await shop.becomes(order.id, { flags: ['partly_paid'], amountDue: 600 });
  shop.providers.choose(await shop.startPayment(order, 'paypal'), 'approve');
  await shop.becomes(order.id, PAID);
  expect(shop.providers.charges(order.id)).toEqual([{ minor: 12_000, currency: 'EUR', refunded: 0 }]);
});

test('no call that a guest can make marks an order paid', async () => {
  const order = await shop.buy(product);
  const { id, buyer } = order;
  const payment = await shop.startPayment(order, 'paypal');
  const boast = {
    orderId: id,
    status: 'completed',
    paymentState: 'paid',
    method: 'cash',
    amount: 1000,
    amountPaid: 1000,
  };
  const paths = [
    ...['status', 'mark-paid', 'notify-payment', 'ipn', 'items', 'payment-method'].map(
      (call) => `/api/orders/${id}/${call}`,
    ),
    '/api/webhook/order-notification',
    '/api/paypal/webhook',
    '/api/revolut/webhook',
    '/api/netopia/webhook',
    `/api/paypal/order/${payment}/capture`,
    `/api/admin/orders/${id}/payments`,
    `/internal/orders/${id}/payment-method`,
  ];
  for (const path of paths)
    expect((await buyer.post(path).send({ ...boast, paymentMethod: 'paypal' })).status).toBeLessThan(500);
  await buyer.get(`/api/orders/${id}/complete?token=${payment}&PayerID=1&status=COMPLETED`).expect(303);
  expect(await shop.account(id)).toMatchObject({ received: 0, outstanding: 1000 });
  await shop.becomes(id, { status: 'pending', paymentState: 'claimed' });
});

describe('a link for a total that an edit has changed', () => {
  const addOne = (id: string) =>
    shop.staff
      .post(`/api/admin/orders/${id}/edits`)
      .send({ add: [{ productId: product }], reason: 'Încă una' })
      .expect(201);

  test.each(['paypal', 'revolutpay', 'netopia'])(
    'is withdrawn, and %s is then asked for the new one',
    async (method) => {
      const order = await shop.buy(product);
      await shop.startPayment(order, method);
      await addOne(order.id);
      await linkIsClosed(order.id);
      await order.buyer.get(shop.providers.choose(await shop.startPayment(order, method), 'approve'));
      await shop.becomes(order.id, { ...PAID, amountPaid: 1940 });
      expect(shop.providers.charges(order.id)).toHaveLength(1);
    },
  );

  test('is not captured when the buyer approves it before the news of the edit has come', async () => {
    const order = await shop.buy(product);
    const link = await shop.startPayment(order, 'paypal');
    // The edit without its event.
    await shop.query(
      'svc-orders',
      `UPDATE orders SET repricing = '{"revision": 99, "amountPaid": 0}' WHERE id = $1`,
      [order.id],
    );
    await order.buyer.get(shop.providers.choose(link, 'approve')).expect(303);
    await linkIsClosed(order.id);
    expect(shop.providers.charges(order.id)).toEqual([]);
  });

  test('that was paid all the same leaves the order owing, before staff and buyer', async () => {
    shop.providers.fault('revolut', { webhooks: 'lose' });
    const order = await shop.buy(product);
    shop.providers.choose(await shop.startPayment(order, 'revolutpay'), 'approve');
    await addOne(order.id);
    await shop.becomes(order.id, {
      amountPaid: 1000,
      amountDue: 940,
      flags: ['partly_paid'],
      nextSteps: ['cancelled'],
    });
  });
});
