import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createTransport } from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { afterFailure } from './after-failure';

test.each([
  [550, '5.1.1 No such user', 'refused', null],
  [554, '5.7.1 Relay access denied', undefined, 60],
  [550, 'relay not permitted', undefined, 60],
  [451, '4.3.0 Try again later', undefined, 5],
])('a server that answers %i %s', async (responseCode, text, state, minutes) => {
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: (_address, _session, done) => done(Object.assign(new Error(text), { responseCode })),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const transport = createTransport({ host: '127.0.0.1', port: (smtp.server.address() as AddressInfo).port });
  const error = await transport
    .sendMail({ from: 'a@test.example', to: 'b@test.example', text: 'x' })
    .catch((failure) => failure);
  await new Promise<void>((resolve) => smtp.close(resolve));

  const outcome = afterFailure({ attempts: 20 }, error, new Date(0));
  expect([outcome.state, outcome.dueAt && outcome.dueAt.getTime() / 60_000]).toEqual([state, minutes]);
});
