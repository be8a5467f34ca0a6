import { atOnce } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterAll(() => shop.close());

const customer = { fullName: 'Test Buyer', email: 'buyer@test.example', phone: '0700000000' };
const add = (ro: string, more = {}) =>
  shop.staff.post('/api/admin/services').send({
    name: { ro, en: 'Liquid metal' },
    description: { ro: 'Înlocuim pasta.', en: 'We replace the paste.' },
    price: 149.5,
    ...more,
  });
const change = (id: number, body: object) =>
  shop.staff.patch(`/api/admin/services/${id}`).send(body).expect(200);
const offered = async () => (await shop.guest().get('/api/services').expect(200)).body.map(({ id }) => id);
const book = (serviceId: number) =>
  shop
    .guest()
    .post('/api/service-orders')
    .send({ ...customer, serviceId });

test('a new service comes last, is added once however often it is sent, and can be booked', async () => {
  const replies = await atOnce(3, () => add('Aplicare metal lichid'));
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409, 409]);
  expect((await add('aplicare  METAL lichíd').expect(409)).body.code).toBe('service_name_taken');
  const { id } = replies.find(({ ok }) => ok).body;
  expect((await offered()).at(-1)).toBe(id);
  const { body } = await book(id).expect(201);
  expect((await shop.order(body.id)).total).toBe(149.5);
});

test('a service trades places with its neighbour, and stays put at an end', async () => {
  const [first, second, third, ...rest] = await offered();
  await change(first, { move: 'up' });
  await change(third, { move: 'up' });
  await change(first, { move: 'down' });
  expect(await offered()).toEqual([third, first, second, ...rest]);
});

test('a hidden service is neither shown nor booked, while its jobs go on and staff can still take one in', async () => {
  const { id } = (await add('Recuperare BIOS').expect(201)).body;
  const earlier = (await book(id).expect(201)).body;
  await change(id, { published: false });
  expect(await offered()).not.toContain(id);
  await shop.guest().get(`/api/services/${id}`).expect(404);
  await book(id).expect(404);
  const { body: quote } = await shop
    .guest()
    .post('/api/quotes')
    .send({ cartItems: [{ id, type: 'service', quantity: 1 }] });
  expect(quote.lines).toMatchObject([{ onSale: false }]);

  await shop.staff.post(`/api/admin/service-orders/${earlier.id}/intake`).send({ device: 'PC' }).expect(200);
  await shop.staff
    .post('/api/admin/service-orders')
    .send({ ...customer, serviceId: id, intake: { device: 'PC' } })
    .expect(201);
  await change(id, { published: true });
  await book(id).expect(201);
});

test('the list of services has an end', async () => {
  const { headers } = await shop.staff.get('/api/admin/services');
  await atOnce(50 - Number(headers['x-total-count']), (at) => add(`Serviciu ${at}`).expect(201));
  expect((await add('Încă unul').expect(409)).body.code).toBe('too_many_services');
  expect(await offered()).toHaveLength(50);
});
