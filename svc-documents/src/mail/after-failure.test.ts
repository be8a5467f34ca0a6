import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { afterFailure } from './after-failure';
import { connectSmtp, smtpOptions, type Smtp } from './smtp';

const LETTER = { from: 'shop@test.example', to: 'buyer@test.example', text: 'x' };

async function failureOf(smtp: Smtp) {
  const failure = await smtp.send(LETTER);
  if (!failure) throw new Error('The server took the mail');
  return failure;
}

async function sendTo(behaviour: SMTPServerOptions, parameters = '') {
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 50,
    ...behaviour,
  }).on('error', () => {});
  const sockets: Socket[] = [];
  server.server.on('connection', (socket) => sockets.push(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const smtp = connectSmtp(
    `smtp://shop:secret@127.0.0.1:${(server.server.address() as AddressInfo).port}${parameters}`,
  );
  const failure = await failureOf(smtp);
  smtp.close();
  for (const socket of sockets) socket.destroy();
  await new Promise<void>((resolve) => server.close(resolve));
  return failure;
}
const onAuth: SMTPServerOptions['onAuth'] = (_auth, _session, done) => done(null, { user: 'shop' });

test.each([
  [550, '5.1.1 No such user', 'refused', null],
  [550, '5.1.1 <buyer@test.example>: Recipient address rejected: User unknown', 'refused', null],
  [550, '5.1.0 Recipient not found', 'refused', null],
  [550, '5.1.0 <shop@test.example>: Sender address rejected: User unknown', undefined, 60],
  [550, '5.1.1 <shop@test.example> is not known here', undefined, 60],
  [550, '5.2.1 The sender is disabled', undefined, 60],
  [550, '5.1.0 Address rejected', undefined, 60],
  [554, '5.7.1 Relay access denied', undefined, 60],
  [550, 'relay not permitted', undefined, 60],
  [451, '4.3.0 Try again later', undefined, 5],
])('a server that answers %i %s', async (responseCode, text, state, minutes) => {
  const failure = await sendTo({
    onAuth,
    onRcptTo: (_address, _session, done) => done(Object.assign(new Error(text), { responseCode })),
  });
  const outcome = afterFailure({ attempts: 20, unanswered: 0 }, failure, new Date(0));
  expect([outcome.state, outcome.dueAt && outcome.dueAt.getTime() / 60_000]).toEqual([state, minutes]);
});

test('a server gets the ten minutes of RFC 5321 to answer, and a mail that it never answers twice at most', async () => {
  expect(smtpOptions('smtps://mail.example').socketTimeout).toBe(600_000);
  const failure = await sendTo({ onAuth, onData: (mail) => mail.resume() }, '?socketTimeout=1500');
  const first = afterFailure({ attempts: 0, unanswered: 0 }, failure, new Date(0));
  expect(first).toEqual({ attempts: 1, unanswered: 1, lastError: 'NO_ANSWER', dueAt: new Date(1000) });
  expect(afterFailure({ attempts: 1, unanswered: 1 }, failure, new Date(0))).toMatchObject({
    state: 'refused',
    dueAt: null,
  });
});

test('a mail that no server was given is never given up', async () => {
  const hangsUp = createServer((socket) => socket.destroy());
  await once(hangsUp.listen(0, '127.0.0.1'), 'listening');
  const smtp = connectSmtp(`smtp://127.0.0.1:${(hangsUp.address() as AddressInfo).port}`);
  const failures = [
    await failureOf(smtp),
    await sendTo({ onAuth, onRcptTo: () => {} }, '?socketTimeout=500'),
  ];
  smtp.close();
  hangsUp.close();
  for (const failure of failures)
    expect(afterFailure({ attempts: 99, unanswered: 1 }, failure, new Date(0))).toMatchObject({
      unanswered: 1,
      dueAt: new Date(300_000),
    });
});

test('TLS is required of every server but one on loopback', () => {
  const requiresTls = (host: string) => smtpOptions(`smtp://shop:secret@${host}:587`).requireTLS;
  expect(
    ['mail.example', '10.0.0.5', '127.0.0.1.example', 'localhost.example'].filter(requiresTls),
  ).toHaveLength(4);
  expect(['localhost', '127.0.0.1', '[::1]'].filter(requiresTls)).toEqual([]);
});

test('where TLS is required and not offered, neither the password nor the mail is sent, and the mail waits', async () => {
  const heard = jest.fn();
  const failure = await sendTo({ onAuth: heard, onMailFrom: heard }, '?requireTLS=true');
  expect(heard).not.toHaveBeenCalled();
  expect(afterFailure({ attempts: 0, unanswered: 0 }, failure, new Date(0))).toMatchObject({
    lastError: 'ETLS',
    dueAt: new Date(1000),
  });
});
