import { atOnce } from '@rigshop/infra/testing/eventually';
import { OWNER } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import supertest from 'supertest';

let shop: TestShop;
/** A second gateway, which is not told that it stands behind a proxy. */
let unproxied: string;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-chat'], { RATE_LIMITS: 'on', TRUST_PROXY: '127.0.0.1' });
  unproxied = await shop.replicate('gateway', { TRUST_PROXY: '' });
});
afterAll(() => shop.close());

const chat = (url: string, forwardedFor: string) =>
  supertest(url).post('/api/chatbot').set('x-forwarded-for', forwardedFor).send({ message: 'nova' });
const refused = (replies: supertest.Response[]) => replies.filter(({ status }) => status === 429);

test('behind the configured proxy each client has a limit of its own, whatever it claims to be', async () => {
  const [refusal, ...others] = refused(
    await atOnce(31, (index) => chat(shop.url, `198.51.100.${index}, 192.0.2.1`)),
  );
  expect(others).toEqual([]);
  expect(refusal).toMatchObject({
    body: { code: 'rate_limited' },
    headers: { 'retry-after': expect.any(String) },
  });
  await chat(shop.url, '192.0.2.2').expect(200);
  await shop.guest().get('/api/products').set('x-forwarded-for', '192.0.2.1').expect(200);
});

test('with no proxy configured, a forwarded address is not believed', async () => {
  expect(refused(await atOnce(31, (index) => chat(unproxied, `192.0.2.${index}`)))).toHaveLength(1);
});

test('guesses at a password are counted across replicas, and lock out only the guesser', async () => {
  const signIn = (url: string, password: string) =>
    supertest(url)
      .post('/api/admin/session')
      .send({ ...OWNER, password });
  expect(
    refused(await atOnce(14, (index) => signIn(index % 2 ? shop.url : unproxied, `guess ${index}`))),
  ).toHaveLength(4);
  expect((await signIn(shop.url, OWNER.password).expect(429)).body.code).toBe('too_many_attempts');
  await signIn(shop.url, OWNER.password).set('x-forwarded-for', '192.0.2.9').expect(200);
});
