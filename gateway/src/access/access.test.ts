import { eventually } from '@rigshop/infra/testing/eventually';
import { orderFor, OWNER, type Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { IDENTITY_HEADER, identitySeal } from '@rigshop/service-kit/identity';
import supertest from 'supertest';

let shop: TestShop;
let product: number;
let order: Purchase;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  product = await shop.addProduct();
  order = await shop.buy(product);
});
afterAll(() => shop.close());

const cookieOf = ({ headers }: supertest.Response) => [headers['set-cookie']].flat()[0] ?? '';

describe('an order', () => {
  test('is to a stranger as one that does not exist: not to be read, cancelled, paid or invoiced', async () => {
    const { buyer: stranger } = await shop.buy(product);
    const attempts = (id: string) => [
      stranger.get(`/api/orders/${id}`),
      stranger.get(`/api/invoice/download/${id}`),
      stranger.post(`/api/orders/${id}/cancel`),
      stranger.post(`/api/orders/${id}/status`).send({ status: 'cancelled' }),
      stranger.post(`/api/orders/${id}/notify-payment`),
    ];
    for (const attempt of [...attempts(order.id), ...attempts('00000000')]) {
      await attempt.expect(404, { code: 'not_found', message: 'Order not found' });
    }
    for (const visitor of [stranger, order.buyer]) {
      await visitor
        .post(`/api/admin/orders/${order.id}/payments`)
        .send({ method: 'cash', amount: order.total })
        .expect(401);
    }
    expect(await shop.order(order.id)).toMatchObject({ status: 'pending', paymentState: 'unpaid' });
  });

  test('is granted by a signed, HttpOnly cookie that holds the latest 20', async () => {
    const buyer = shop.guest();
    const replies = [];
    for (let count = 0; count < 21; count++)
      replies.push(await buyer.post('/api/orders').send(orderFor([[product, 1]])));
    const [oldest, second] = replies;
    expect(second && cookieOf(second)).toMatch(/^rigshop_\w{8}_orders=.*HttpOnly; SameSite=Lax$/);
    expect(Object.keys(second?.headers ?? {}).filter((name) => name.startsWith('x-rigshop'))).toEqual([]);
    await buyer.get(`/api/orders/${oldest?.body.id}`).expect(404);
    await buyer.get(`/api/orders/${second?.body.id}`).expect(200).expect('cache-control', 'no-store');

    const altered = (second ? cookieOf(second) : '').replace(
      /=[^.]+/,
      `=${Buffer.from(JSON.stringify([order.id])).toString('base64url')}`,
    );
    await shop.guest().get(`/api/orders/${order.id}`).set('cookie', altered).expect(404);
  });

  test('is granted by the link in its mail, and that link grants no other', async () => {
    const link = await eventually(async () => {
      const mail = (await shop.mailsAbout(order.id)).find(({ to }) => to === 'buyer@test.example');
      return new URL(/http\S+/.exec(mail?.text ?? '')?.[0] ?? '');
    });
    const other = await shop.buy(product);
    const reader = shop.guest();
    await reader.get(`/api/order-links/${other.id}${link.search}`).expect(303);
    await reader.get(`/api/orders/${other.id}`).expect(404);
    await reader.get(link.pathname + link.search).expect('location', `/order-confirmation/${order.id}`);
    await reader.get(`/api/orders/${order.id}`).expect(200);
  });
});

test("an erasure masks all of an e-mail in a payment's reference, though it holds the name", async () => {
  const person = { email: 'ana.p1985@test.example' };
  const { id, total } = await shop.buy(product, {
    ...person,
    fullName: 'Ana Test',
    phone: '0700000003',
    deliveryMethod: 'pickup',
  });
  const receipt = { method: 'banktransfer', amount: total, reference: `OP Ana ${person.email}` };
  await shop.staff.post(`/api/admin/orders/${id}/payments`).send(receipt).expect(201);
  await shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state: 'picked_up' }).expect(200);
  await eventually(() => shop.staff.post('/api/admin/privacy/erase').send(person).expect(200));
  const { body } = await shop.staff.get(`/api/admin/orders/${id}/payments`).expect(200);
  expect(body[0].reference).toBe('OP ??? ???.?????@????.???????');
});

describe("an order's link", () => {
  const linkMailedTo = (email: string, id: string) =>
    eventually(async () => {
      const mail = (await shop.mailsAbout(id)).find(({ to }) => to === email);
      const link = new URL(/http\S+order-links\S+/.exec(mail?.text ?? '')?.[0] ?? '');
      return link.pathname + link.search;
    });
  async function follow(link: string, visitor = shop.guest()) {
    await visitor.get(link).expect(303);
    return visitor;
  }
  const inEachService = (visitor: supertest.Agent, id: string) =>
    Promise.all(
      ['orders', 'payments', 'invoice/status'].map(
        async (noun) => (await visitor.get(`/api/${noun}/${id}`)).status,
      ),
    );
  const [OPEN, SHUT] = [Array(3).fill(200), Array(3).fill(404)];
  const correct = (id: string, fields: object) =>
    shop.staff.patch(`/api/admin/orders/${id}`).send(fields).expect(200);

  test('ends with what it granted when the e-mail is corrected, and the new address gets its own', async () => {
    const { id, buyer } = await shop.buy(product, { email: 'mistyped@test.example' });
    const old = await linkMailedTo('mistyped@test.example', id);
    const [stranger, looker] = [await follow(old), shop.guest()];
    const lookUp = (email: string) => looker.post('/api/order-lookups').send({ orderNumber: id, email });
    await lookUp('mistyped@test.example').expect(200);
    await correct(id, { phone: '0700000001', email: 'mistyped@test.example' });
    expect(await inEachService(stranger, id)).toEqual(OPEN);

    await correct(id, { email: 'meant@test.example' });
    for (const visitor of [stranger, looker, await follow(old)])
      expect(await inEachService(visitor, id)).toEqual(SHUT);
    await stranger.post(`/api/orders/${id}/cancel`).expect(404);

    await lookUp('meant@test.example').expect(200);
    const reader = await follow(await linkMailedTo('meant@test.example', id));
    for (const visitor of [await follow(old, buyer), await follow(old, reader), looker])
      expect(await inEachService(visitor, id)).toEqual(OPEN);
  });

  test('ends with an erasure, as does the cookie of the browser that ordered', async () => {
    const person = { email: 'erased@test.example', phone: '0700000002' };
    const { id, buyer } = await shop.buy(product, person);
    const link = await linkMailedTo(person.email, id);
    const reader = await follow(link);
    await reader.post(`/api/orders/${id}/cancel`).expect(200);
    await eventually(() => shop.staff.post('/api/admin/privacy/erase').send(person).expect(200));
    for (const visitor of [buyer, reader, await follow(link)])
      expect(await inEachService(visitor, id)).toEqual(SHUT);
  });

  test('is not mailed anew for a warranty claim that is opened after the correction', async () => {
    const bought = await shop.buy(product);
    await correct(bought.id, { email: 'claimant@test.example' });
    await shop.pay(bought);
    await shop.staff.post(`/api/admin/orders/${bought.id}/fulfilment`).send({ state: 'shipped' }).expect(200);
    const claim = bought.buyer.post(`/api/orders/${bought.id}/warranty-claims`);
    const { id } = (await claim.send({ line: 0, problem: 'Nu pornește' }).expect(201)).body;
    const reader = await follow(await linkMailedTo('claimant@test.example', id));
    await reader.get(`/api/service-orders/${id}`).expect(200);
    const { body } = await shop.staff.get(`/api/admin/mails/${id}`).expect(200);
    expect(body.map(({ kind }: { kind: string }) => kind).toSorted()).toEqual([
      'claim_opened',
      'shop_booking',
    ]);
  });

  test('is not called unknown while svc-orders cannot be asked', async () => {
    await shop.part('svc-orders').stop();
    const statuses = await inEachService(order.buyer, order.id);
    await shop.part('svc-orders').start();
    expect(statuses).toEqual([503, 503, 503]);
  });
});

describe('identity', () => {
  const staff = { id: crypto.randomUUID(), email: 'someone@test.example', role: 'owner' as const };

  test('sent by a visitor is dropped, even when it is rightly signed', async () => {
    const signed = identitySeal(shop.wiring().secrets.identity).seal({ staff, orders: [], readable: [] });
    await supertest(shop.urlOf('svc-orders')).get('/api/orders').set(IDENTITY_HEADER, signed).expect(200);
    await shop.guest().get('/api/orders').set(IDENTITY_HEADER, signed).expect(401);
  });

  test("is believed by a service only with the gateway's signature", async () => {
    const forged = identitySeal('another secret').seal({ staff, orders: [], readable: [] });
    await supertest(shop.urlOf('svc-orders')).get('/api/orders').set(IDENTITY_HEADER, forged).expect(401);
  });

  test('internal routes need the service token, and are never reached through the gateway', async () => {
    const path = `/internal/orders/${order.id}`;
    await supertest(shop.urlOf('svc-orders')).get(path).expect(401);
    await shop.staff
      .get(path)
      .set('authorization', `Bearer ${shop.wiring().secrets.serviceToken}`)
      .expect(404);
  });
});

describe('staff', () => {
  test('a wrong password and an unknown e-mail get the same answer', async () => {
    for (const wrong of [{ password: 'wrong' }, { email: 'nobody@test.example' }]) {
      await shop
        .guest()
        .post('/api/admin/session')
        .send({ ...OWNER, ...wrong })
        .expect(401, { code: 'wrong_credentials', message: 'Wrong e-mail or password' });
    }
  });

  test('signing out ends the session itself, not just its cookie', async () => {
    const cookie = cookieOf(
      await shop
        .guest()
        .post('/api/admin/session')
        .send({ ...OWNER, email: ` ${OWNER.email.toUpperCase()} ` })
        .expect(200),
    );
    await shop.guest().delete('/api/admin/session').set('cookie', cookie).expect(204);
    await shop.guest().get('/api/admin/orders').set('cookie', cookie).expect(401);
  });

  test('writes in every service reach the audit log', async () => {
    const { id } = await shop.buy(product);
    await shop.staff.post(`/api/orders/${id}/cancel`).expect(200);
    await shop.staff.patch(`/api/admin/products/${product}`).send({ stockChange: 1 }).expect(200);
    await shop.staff
      .patch('/api/admin/settings')
      .send({ shop: { phone: '' } })
      .expect(200);
    await eventually(async () => {
      const actions = (await shop.staff.get('/api/admin/audit')).body.map(
        ({ action }: { action: string }) => action,
      );
      expect(actions).toEqual(
        expect.arrayContaining([
          'session.open',
          'product.create',
          'product.change',
          'settings.change',
          'order.cancelled',
        ]),
      );
    });
  });
});

test('a write from another site is refused; one from the shop, or with no origin, is not', async () => {
  const claim = () => order.buyer.post(`/api/orders/${order.id}/status`).send({ status: 'pending' });
  for (const origin of ['https://elsewhere.example', 'null', `${shop.url}0`])
    await claim().set('origin', origin).expect(403);
  await claim().set('origin', shop.url).expect(200);
  await claim().expect(200);
});

test('every reply has the security headers, refusals too', async () => {
  for (const path of ['/api/products', '/api/orders/1', '/api/nothing']) {
    const { headers } = await shop.guest().get(path);
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self'; style-src 'self';/,
    );
    expect(headers['x-content-type-options']).toBe('nosniff');
  }
});

test('the demo inbox asks for staff as soon as it is reached from elsewhere', async () => {
  await shop.guest().get('/api/inbox').expect(200);
  await shop.guest().get('/api/inbox').set('host', 'shop.example').expect(401);
  await shop.guest().get('/api/inbox').set('x-forwarded-for', '192.0.2.1').expect(401);
  await shop.staff.get('/api/inbox').set('x-forwarded-for', '192.0.2.1').expect(200);
});
