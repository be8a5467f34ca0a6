import { atOnce } from '@rigshop/infra/testing/eventually';
import { OWNER } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { sha256 } from '@rigshop/service-kit/seal';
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

test('an IPv6 home is one visitor, whichever of its networks it uses', async () => {
  expect(refused(await atOnce(31, (index) => chat(shop.url, `2001:db8:0:1${10 + index}::1`)))).toHaveLength(
    1,
  );
  await chat(shop.url, '2001:db8:0:200::1').expect(200);
});

const launchChecks = async (url: string) => {
  const owner = supertest.agent(url).set('x-forwarded-for', '192.0.2.77');
  const session = (await owner.post('/api/admin/session').send(OWNER).expect(200)).headers[
    'set-cookie'
  ]?.[0]?.split(';')[0];
  const { body } = await owner.get('/api/admin/launch-checks/gateway').set('cookie', session ?? '');
  return body.filter(({ cause }: { cause: string }) => cause === 'untrusted_proxy');
};

test("a proxy that is taken for the visitor is named on the owner's checklist", async () => {
  expect(await launchChecks(unproxied)).toMatchObject([{ state: 'blocks', about: ['127.0.0.1'] }]);
  expect(await launchChecks(shop.url)).toEqual([]);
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

  await shop.query('gateway', 'UPDATE throttles SET expire = expire - 15 * 60000');
  await signIn(shop.url, OWNER.password).expect(200);
});

test("strangers' guesses, from the same address or from many, never lock out a browser that the person uses", async () => {
  const { credentials } = await shop.hire('clerk');
  const [usual, colleague] = [shop.guest(), shop.guest()];
  const signIn = (browser: supertest.Agent, address: string, sent = credentials) =>
    browser.post('/api/admin/session').set('x-forwarded-for', address).send(sent);
  await signIn(usual, '203.0.113.0').expect(200);
  await usual.delete('/api/admin/session').expect(204);
  await signIn(colleague, '203.0.113.0', OWNER).expect(200);

  const wrong = { ...credentials, password: 'a guess' };
  await atOnce(10, () => signIn(shop.guest(), '203.0.113.0', wrong).expect(401));
  // As if nine more addresses had done the same, without the time that their hashes take.
  await shop.query('gateway', 'UPDATE throttles SET points = 100 WHERE key = $1', [
    sha256(`sign-in as ${credentials.email}`),
  ]);
  for (const browser of [shop.guest(), colleague]) await signIn(browser, '203.0.113.1').expect(429);
  await signIn(usual, '203.0.113.0').expect(200);

  expect(refused(await atOnce(11, () => signIn(usual, '203.0.113.2', wrong)))).toHaveLength(1);
});

test('with an https address, a proxy on the same machine is believed without being named', async () => {
  await shop.part('gateway-replica').stop();
  const url = await shop.replicate('gateway', { TRUST_PROXY: '', PUBLIC_URL: 'https://shop.example' });
  expect(refused(await atOnce(31, (index) => chat(url, `192.0.2.${index}`)))).toEqual([]);
  expect(await launchChecks(url)).toEqual([]);
});
