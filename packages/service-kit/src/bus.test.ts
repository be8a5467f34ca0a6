import { eventually } from '@rigshop/infra/testing/eventually';
import { randomNamespace } from '@rigshop/infra/testing/test-database';
import { testServerUrls } from '@rigshop/infra/testing/test-servers';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { openBus } from './bus';
import { createLog } from './log';

test('it comes back by itself after more failed tries than the client allows by default, and still hears', async () => {
  const nats = new URL(testServerUrls().NATS_URL);
  const open: Socket[] = [];
  let refusals = 0;
  let isCut = false;
  const line = createServer((client) => {
    if (isCut) {
      refusals++;
      client.destroy();
      return;
    }
    const server = connect(Number(nats.port), nats.hostname);
    open.push(client, server);
    client
      .on('error', () => {})
      .pipe(server.on('error', () => {}))
      .pipe(client);
  }).listen(0, '127.0.0.1');
  await once(line, 'listening');
  const NATS_URL = Object.assign(new URL(nats), {
    host: `127.0.0.1:${(line.address() as AddressInfo).port}`,
  }).href;
  const bus = openBus({ NATS_URL, NAMESPACE: randomNamespace() }, createLog('test', 'silent'));
  const heard = jest.fn();
  bus.onHint('catalog', 'thing.happened', heard);
  await eventually(() => expect(bus.isUp()).toBe(true));

  isCut = true;
  for (const socket of open) socket.destroy();
  await eventually(() => expect(refusals).toBeGreaterThan(11));
  expect(bus.isUp()).toBe(false);
  isCut = false;

  await eventually(() => bus.connection().publish(bus.subject('catalog', 'thing.happened')));
  await eventually(() => expect(heard).toHaveBeenCalled());
  await bus.close();
  line.close();
});
