import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { answersOk } from '../launcher/node-server';
import { LOOPBACK } from '../launcher/ports';
import type { Part } from '../launcher/supervisor';

const PROBE_MS = 1000;

/**
 * Stands where a Kubernetes Service would. It hands each new connection to the next replica that was ready
 * when last asked, and retries nothing: a request that reaches a replica as it stops is lost.
 */
export function balancer(port: number, replicaPorts: number[]): Part {
  let ready: number[] = [];
  let turn = 0;
  const sockets = new Set<Socket>();

  const server = createServer({ noDelay: true }, (client) => {
    const target = ready[turn++ % ready.length];
    if (!target) return void client.destroy();
    const replica = connect({ port: target, host: LOOPBACK, noDelay: true });
    sockets.add(client.once('close', () => sockets.delete(client)));
    client.on('error', () => replica.destroy()).pipe(replica);
    replica.on('error', () => client.destroy()).pipe(client);
  });

  async function probe(): Promise<void> {
    while (server.listening) {
      const answers = await Promise.all(
        replicaPorts.map((each) => answersOk(`http://${LOOPBACK}:${each}/readyz`)),
      );
      ready = replicaPorts.filter((_each, at) => answers[at]);
      await sleep(PROBE_MS);
    }
  }

  return {
    async start() {
      await once(server.listen(port, LOOPBACK), 'listening');
      void probe();
    },
    async stop() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
