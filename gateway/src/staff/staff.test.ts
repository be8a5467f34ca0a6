import { eventually } from '@rigshop/infra/testing/eventually';
import { rigshop } from '@rigshop/infra/testing/launch';
import { OWNER } from '@rigshop/infra/testing/shop-client';
import { testServerUrls } from '@rigshop/infra/testing/test-servers';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { TOTP } from 'otpauth';
import supertest from 'supertest';

const PASSWORD = 'another long passphrase';

let shop: TestShop;
let replica: string;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-documents']);
  replica = await shop.replicate('gateway');
});
afterAll(() => shop.close());

const signIn = (credentials: object, url = shop.url) =>
  supertest(url).post('/api/admin/session').send(credentials);
const redeem = (link: string, newPassword = PASSWORD, url = shop.url) =>
  supertest(url)
    .post('/api/password-links/redeem')
    .send({ token: link.split('#')[1], newPassword });

/** A session, as its cookie on either replica. */
async function openSession(credentials: object) {
  const cookie = (await signIn(credentials).expect(200)).headers['set-cookie']?.[0]?.split(';')[0] ?? '';
  const at = (url: string) => supertest.agent(url).set('cookie', cookie);
  const statuses = () =>
    Promise.all([shop.url, replica].map(async (url) => (await at(url).get('/api/admin/session')).status));
  expect(await statuses()).toEqual([200, 200]);
  return { here: at(shop.url), there: at(replica), statuses };
}

test('a removed employee and a changed role count on every replica at once', async () => {
  const { id, credentials } = await shop.hire('clerk');
  const clerk = await openSession(credentials);
  await clerk.there.get('/api/admin/categories').expect(200);
  await shop.staff.patch(`/api/admin/staff/${id}`).send({ role: 'technician' }).expect(204);
  await clerk.there.get('/api/admin/categories').expect(403);

  await shop.staff.delete(`/api/admin/staff/${id}`).expect(204);
  expect(await clerk.statuses()).toEqual([401, 401]);
  await signIn(credentials, replica).expect(401);

  const search = `about=staff&search=${credentials.email.toUpperCase()}`;
  expect((await shop.staff.get(`/api/admin/audit?${search}`)).body).toMatchObject([
    { action: 'staff.remove', staffEmail: OWNER.email },
    { action: 'staff.change', details: { role: 'technician' } },
    { action: 'staff.invite' },
  ]);
});

test('a revoked session and a changed password count on every replica at once', async () => {
  const { id, credentials } = await shop.hire('clerk');
  const [laptop, phone] = [await openSession(credentials), await openSession(credentials)];
  const [newest] = (await laptop.here.get('/api/admin/account')).body.sessions;
  await shop.staff.delete(`/api/admin/account/sessions/${newest.id}`).expect(404);
  await laptop.here.delete(`/api/admin/account/sessions/${newest.id}`).expect(204);
  expect(await phone.statuses()).toEqual([401, 401]);

  const tablet = await openSession(credentials);
  const change = (body: object) => laptop.here.post('/api/admin/account/password').send(body);
  await change({ password: 'not the password', newPassword: PASSWORD }).expect(401);
  expect((await change({ ...credentials, newPassword: 'Password12345!' })).body.code).toBe('weak_password');
  await change({ ...credentials, newPassword: PASSWORD }).expect(204);
  expect([await tablet.statuses(), await laptop.statuses()]).toEqual([
    [401, 401],
    [200, 200],
  ]);
  await signIn(credentials, replica).expect(401);

  await shop.staff.delete(`/api/admin/staff/${id}/sessions`).expect(204);
  expect(await laptop.statuses()).toEqual([401, 401]);
});

test('a mailed reset link works once, even on two replicas at the same moment, and not after its hour', async () => {
  const { id, credentials } = await shop.hire('technician');
  for (const email of ['nobody@test.example', credentials.email])
    await shop.guest().post('/api/password-links').send({ email }).expect(204);
  const link = await eventually(async () => {
    const mails: { to: string; text: string }[] = (await shop.staff.get('/api/inbox?limit=200')).body;
    const links = mails
      .filter(({ to }) => to === credentials.email)
      .map(({ text }) => /http\S+#\S+/.exec(text)?.[0] ?? '');
    for (const each of links) {
      const read = await shop
        .guest()
        .post('/api/password-links/read')
        .send({ token: each.split('#')[1] });
      if (read.body.purpose === 'reset') return each;
    }
    throw new Error('No link yet');
  });
  const uses = await Promise.all([redeem(link), redeem(link, PASSWORD, replica)]);
  expect(uses.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([204, 410]);
  await signIn({ ...credentials, password: PASSWORD }).expect(200);

  const late = (await shop.staff.post(`/api/admin/staff/${id}/links`).expect(201)).body.link;
  await shop.query('gateway', "UPDATE password_links SET expires_at = expires_at - interval '61 minutes'");
  await redeem(late).expect(410);
  await redeem('x#not-a-token').expect(410);
});

test('only the newest invitation or reset link works, and none that a former owner has seen', async () => {
  const invite = async (by: supertest.Agent, email: string) =>
    (await by.post('/api/admin/staff').send({ email, role: 'clerk' }).expect(201)).body;
  const { id, link: first } = await invite(shop.staff, 'twice@test.example');
  const newLink = async () => (await shop.staff.post(`/api/admin/staff/${id}/links`).expect(201)).body.link;
  const second = await newLink();
  await redeem(first).expect(410);
  await redeem(second).expect(204);

  const resets = [await newLink(), await newLink()];
  await redeem(resets[0]).expect(410);
  await redeem(resets[1]).expect(204);

  const partner = await shop.hire('owner');
  const seen = await invite((await openSession(partner.credentials)).here, 'friend@test.example');
  await shop.staff.delete(`/api/admin/staff/${partner.id}`).expect(204);
  await redeem(seen.link).expect(410);
});

test('a TOTP code and a recovery code each work once, and the server can let someone back in', async () => {
  const { credentials } = await shop.hire('clerk');
  const { here, statuses } = await openSession(credentials);
  const { secret } = (await here.post('/api/admin/account/two-step').send(credentials).expect(200)).body;
  const now = Date.now();
  const codeAt = (offset: number) => new TOTP({ secret }).generate({ timestamp: now + offset });
  const confirm = (code: string) => here.post('/api/admin/account/two-step/confirm').send({ code });
  await confirm(codeAt(-120_000)).expect(401);
  const [recoveryCode] = (await confirm(codeAt(0)).expect(200)).body.recoveryCodes;
  expect(JSON.stringify(await shop.query('gateway', 'SELECT * FROM staff'))).not.toContain(secret);

  expect((await signIn(credentials)).body.code).toBe('code_required');
  expect((await signIn({ ...credentials, code: codeAt(0) })).body.code).toBe('wrong_code');
  for (const code of [codeAt(30_000).replace(/.../, '$& '), recoveryCode.toUpperCase()]) {
    const tries = await Promise.all([shop.url, replica].map((url) => signIn({ ...credentials, code }, url)));
    expect(tries.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 401]);
  }

  const { NAMESPACE, DATA_DIR } = shop.config;
  const reset = (...args: string[]) =>
    rigshop(['reset-password', ...args], { ...testServerUrls(), NAMESPACE, DATA_DIR });
  expect(await reset('nobody@test.example')).toMatchObject({ exitCode: 1, output: /Name one of the staff/ });
  const { output } = await reset(credentials.email, '--no-two-step');
  expect(await statuses()).toEqual([401, 401]);
  await signIn({ ...credentials, password: / is (\w+)/.exec(output)?.[1] }).expect(200);
});

test('the last owner can be neither removed nor demoted, even by two owners at once', async () => {
  const own = `/api/admin/staff/${(await shop.staff.get('/api/admin/session')).body.id}`;
  await shop.staff
    .post('/api/admin/staff')
    .send({ email: 'invited@test.example', role: 'owner' })
    .expect(201);
  expect((await shop.staff.delete(own)).body.code).toBe('last_owner');
  expect((await shop.staff.patch(own).send({ role: 'clerk' })).body.code).toBe('last_owner');

  const { id, credentials } = await shop.hire('owner');
  const partner = await openSession(credentials);
  const removals = await Promise.all([
    shop.staff.delete(`/api/admin/staff/${id}`),
    partner.there.delete(own),
  ]);
  expect(removals.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([204, 401]);
  const owners = "SELECT FROM staff WHERE role = 'owner' AND password_hash IS NOT NULL";
  expect(await shop.query('gateway', owners)).toHaveLength(1);
});
