import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { faultOf } from './mail-server';
import { verifySmtp } from './smtp';

const AT = '/api/admin/connections/documents';
const LOGIN = { user: 'shop@test.example', password: 'p@ss: 100%/#?ș' };

const refusal = (responseCode: number, words: string) => Object.assign(new Error(words), { responseCode });
const servers: SMTPServer[] = [];

async function startServer(options: SMTPServerOptions = {}) {
  const heard = { passwords: [], senders: [], refusesSender: false };
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      heard.passwords.push(password);
      if (username === LOGIN.user && password === LOGIN.password) done(null, { user: username });
      else done(refusal(535, `No user ${username} with ${password}`));
    },
    onMailFrom: ({ address }, _session, done) =>
      done(heard.refusesSender ? refusal(553, `5.7.1 <${address}> is not yours`) : null),
    onData(mail, { envelope }, done) {
      heard.senders.push(envelope.mailFrom.address);
      mail.on('end', done).resume();
    },
    ...options,
  }).on('error', () => {});
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { heard, address: { host: '127.0.0.1', port: (server.server.address() as AddressInfo).port } };
}

let shop: TestShop;
let mail: Awaited<ReturnType<typeof startServer>>;

/** A live service with no mail server, whose workers run apart. */
beforeAll(async () => {
  mail = await startServer();
  shop = await openTestShop(['svc-catalog', 'svc-documents']);
  await shop.part('svc-documents').stop();
  const PORT = new URL(shop.urlOf('svc-documents')).port;
  const live = { SHOP_MODE: 'live', CHROMIUM_PATH: '' };
  await shop.replicate('svc-documents', { ...live, DOCUMENTS_ROLE: 'workers' });
  await shop.replicate('svc-documents', { ...live, DOCUMENTS_ROLE: 'api', PORT }, 'api');
});
afterAll(async () => {
  await shop.close();
  await Promise.all(servers.map((server) => new Promise<void>((resolve) => server.close(resolve))));
});

const save = (fields: object) => shop.staff.put(`${AT}/smtp`).send({ ...mail.address, ...LOGIN, ...fields });
const state = async () => (await shop.staff.get(AT).expect(200)).body[0];
const queueMail = () => shop.staff.post('/api/admin/launch-checks/documents/test-mails').expect(204);
const invite = (email: string) =>
  shop.staff.post('/api/admin/staff').send({ email, role: 'clerk' }).expect(201);

test('a wrong password is not saved, and the words of the server are not passed on', async () => {
  expect((await save({ password: 'mistyped' }).expect(422)).body).toEqual({
    code: 'connection_keys',
    message: expect.not.stringContaining('mistyped'),
    fields: { detail: '535' },
  });
  expect(await state()).toMatchObject({ source: 'none', checkedAt: null });
});

test('saving the server lets the workers send what waited, also what was put off for an hour', async () => {
  await invite('first@test.example');
  await invite('second@test.example');
  await shop.query(
    'svc-documents',
    "UPDATE mails SET due_at = now() + interval '1 hour' WHERE position = (SELECT min(position) FROM mails)",
  );
  const { body } = await save({ sender: 'Orders@Test.example' }).expect(200);
  expect(body.values).toEqual({
    host: '127.0.0.1',
    port: String(mail.address.port),
    user: LOGIN.user,
    sender: 'orders@test.example',
  });
  await eventually(() => expect(mail.heard.senders).toEqual(['orders@test.example', 'orders@test.example']));
});

test('a refused sender shows as the last error until a mail leaves, and a mistyped recipient never does', async () => {
  mail.heard.refusesSender = true;
  await queueMail();
  await eventually(async () =>
    expect((await state()).fault).toEqual({ code: 'connection_sender', detail: '553' }),
  );
  mail.heard.refusesSender = false;
  await eventually(async () => expect((await state()).fault).toBeNull());
  const unknown = {
    code: 'EENVELOPE',
    command: 'RCPT TO',
    response: '550 5.1.1 No such user',
    sender: 'a@test.example',
  };
  expect(faultOf(unknown)).toBeUndefined();
});

test('the saved password goes to no other server unless it is typed again, and the test mail is then owed anew', async () => {
  const testMail = async () => (await shop.staff.get('/api/admin/launch-checks/documents')).body[0].state;
  const other = await startServer();
  expect((await save({ ...other.address, password: '' }).expect(400)).body.fields).toHaveProperty('password');
  expect(other.heard.passwords).toEqual([]);
  await eventually(async () => expect(await testMail()).toBe('done'));

  await save(other.address).expect(200);
  expect(await testMail()).toBe('blocks');
  await eventually(async () => {
    await queueMail();
    await eventually(() => expect(other.heard.senders).not.toEqual([]), 3000);
  });
  expect((await shop.staff.delete(`${AT}/smtp`).expect(200)).body).toMatchObject({
    source: 'none',
    checkedAt: null,
  });
});

test('a certificate that is not to be trusted, no encryption and silence are told apart, and get no password', async () => {
  // The server warns of its built-in certificate, which is the point here.
  jest.spyOn(console, 'error').mockImplementationOnce(() => {});
  const [selfSigned, plain] = [await startServer({ disabledCommands: [] }), await startServer()];
  const causeAt = async (url: string) => faultOf(await verifySmtp(url)).code;
  expect(await causeAt(`smtp://a:b@127.0.0.1:${selfSigned.address.port}`)).toBe('connection_tls');
  expect(await causeAt(`smtps://a:b@127.0.0.1:${plain.address.port}`)).toBe('connection_tls');
  expect(await causeAt(`smtp://a:b@127.0.0.1:${plain.address.port}?requireTLS=true`)).toBe('connection_tls');
  const hangsUp = await startServer({ onConnect: () => {} });
  expect(await causeAt(`smtp://a:b@127.0.0.1:${hangsUp.address.port}?greetingTimeout=100`)).toBe(
    'connection_silent',
  );
  expect([selfSigned, plain].flatMap(({ heard }) => heard.passwords)).toEqual([]);
});
