import { SetupError } from '@rigshop/service-kit/config';
import { errorCode } from '@rigshop/service-kit/log';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type Server } from 'node:net';
import { START_COMMAND } from '../workspaces';

export const LOOPBACK = '127.0.0.1';

/** Below the range from which the system gives ports to outgoing connections, so a restart finds its port still free. */
const FIRST_PORT = 20_000;
const BLOCK_SIZE = 24;
const BLOCKS = 500;

async function listen(host: string, port: number): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, 'listening');
  return server;
}

async function tryPort(host: string, port: number): Promise<void> {
  await once((await listen(host, port)).close(), 'close');
}

export async function refuseTakenPort(host: string, port: number): Promise<void> {
  await tryPort(host, port).catch((error: unknown) => {
    throw new SetupError(
      errorCode(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what uses it, or choose another: PORT=${port + 1} ${START_COMMAND}`
        : `Cannot listen on ${host}:${port} (${errorCode(error)}). Check HOST and PORT.`,
    );
  });
}

export interface Ports {
  /** The same port for the same name, each time. */
  of(name: string): number;
  release(): void;
}

/** Claims a block of free loopback ports by listening on its first, so two shops never pick the same ones. */
export async function reservePorts(avoid?: number): Promise<Ports> {
  for (let attempt = 0; attempt < BLOCKS; attempt++) {
    const first = FIRST_PORT + randomInt(BLOCKS) * BLOCK_SIZE;
    if (avoid !== undefined && avoid >= first && avoid < first + BLOCK_SIZE) continue;
    let claim: Server | undefined;
    try {
      claim = (await listen(LOOPBACK, first)).unref();
      for (let port = first + 1; port < first + BLOCK_SIZE; port++) await tryPort(LOOPBACK, port);
    } catch {
      claim?.close();
      continue;
    }
    const names: string[] = [];
    return {
      of(name) {
        if (!names.includes(name) && names.push(name) >= BLOCK_SIZE)
          throw new Error('The block of ports is used up');
        return first + 1 + names.indexOf(name);
      },
      release: () => void claim.close(),
    };
  }
  throw new SetupError(`No free loopback ports were found from ${FIRST_PORT} up.`);
}

export function accepts(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
