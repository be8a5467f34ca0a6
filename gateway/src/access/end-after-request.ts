import type { FastifyReply } from 'fastify';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';

const DISCARD_TIMEOUT_MS = 30_000;

/**
 * A client that is cut off while still sending sees a broken pipe, and never reads why it was refused.
 * So the reply goes out whole at once, but ends only when the rest of the request has been thrown away.
 */
export function endAfterRequest(reply: FastifyReply, payload: unknown): Readable {
  // With a listener the request also flows once a forwarding that was under way lets go of it.
  const rest = reply.request.raw.on('data', () => {}).resume();
  const discarded = finished(rest, { signal: AbortSignal.timeout(DISCARD_TIMEOUT_MS) }).catch(() => {});
  const body = payload instanceof Readable ? payload : Buffer.from((payload ?? '') as string | Buffer);
  if (Buffer.isBuffer(body)) void reply.header('content-length', body.length);

  async function* parts(): AsyncGenerator<Buffer> {
    yield* Readable.from(body) as AsyncIterable<Buffer>;
    await discarded;
  }
  return Readable.from(parts(), { objectMode: false });
}
