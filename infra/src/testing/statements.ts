import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { LOOPBACK } from '../launcher/ports';

export interface Overheard {
  url: string;
  /** The text of every statement so far. */
  statements: string[];
  /** Holds back PostgreSQL's answers, to the statements that match, until the result is called. */
  stallAt(statement: RegExp): () => void;
  close(): Promise<unknown>;
}

/** Stands between clients and a PostgreSQL. After the first, each message is a letter, a length and its content. */
export async function overhearStatements(postgresUrl: string): Promise<Overheard> {
  const target = new URL(postgresUrl);
  const statements: string[] = [];
  let stall: { statement: RegExp; stalled: Socket[] } | null = null;
  const line = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    const parsed = new Map<string, string>();
    let [unread, lengthAt] = [Buffer.alloc(0), 0];
    client.on('data', (chunk: Buffer) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= lengthAt + 4 && unread.length >= lengthAt + unread.readInt32BE(lengthAt)) {
        const end = lengthAt + unread.readInt32BE(lengthAt);
        const [first = '', second = ''] = unread.toString('utf8', 5, end).split('\0');
        const letter = unread.toString('latin1', 0, lengthAt);
        // A query, or the two steps of one that has parameters: parse under a name, and bind that name.
        if (letter === 'Q') statements.push(first);
        if (letter === 'P') parsed.set(first, second);
        if (letter === 'B') statements.push(parsed.get(second) ?? '');
        if (letter === 'P' && stall?.statement.test(second)) {
          client.cork();
          stall.stalled.push(client);
        }
        [unread, lengthAt] = [unread.subarray(end), 1];
      }
    });
    client.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => client.destroy()).pipe(client);
  });
  await once(line.listen(0, LOOPBACK), 'listening');
  const url = Object.assign(new URL(postgresUrl), {
    host: `${LOOPBACK}:${(line.address() as AddressInfo).port}`,
  });
  function stallAt(statement: RegExp): () => void {
    const stalled: Socket[] = [];
    stall = { statement, stalled };
    return () => {
      stall = null;
      for (const client of stalled) client.uncork();
    };
  }
  return { url: url.href, statements, stallAt, close: () => once(line.close(), 'close') };
}
