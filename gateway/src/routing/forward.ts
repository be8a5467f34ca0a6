import { MAX_BODY_BYTES } from '@rigshop/contracts/wire';
import { ApiError, tooLarge, unavailable } from '@rigshop/service-kit/errors';
import { traceparent } from '@rigshop/service-kit/tracing';
import type { FastifyRequest } from 'fastify';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Dispatcher } from 'undici';
import { isWrite } from '../access/guards';
import { bodyLimitOf } from './route-table';
import type { Upstream } from './upstreams';

/** Headers of one hop, and those that only the gateway may read or write. */
const NOT_PASSED =
  /^(connection|keep-alive|transfer-encoding|upgrade|te|trailer|expect|host|date|(set-)?cookie|authorization|forwarded|proxy-.*|x-forwarded-.*|x-rigshop-.*)$/;

/** Work on a file may take long, and is given up when its sender leaves. */
const FILE_TIMEOUT_MS = 900_000;

export function passable(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED.test(name)));
}

/** A chunked body declares no length, so it is counted as it passes. */
async function* withinLimit(body: IncomingMessage, limit: number): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    yield chunk;
  }
}

/** For the few calls that the gateway has to look into. */
export function readBody(request: FastifyRequest): Promise<Buffer> {
  return buffer(withinLimit(request.raw, bodyLimitOf(request)));
}

/** Streams a request to a service, unparsed, unless its body has been read already. */
export async function forward(
  upstream: Upstream,
  request: FastifyRequest,
  own: Record<string, string>,
  read: Buffer | null = null,
): Promise<Dispatcher.ResponseData> {
  const { 'content-length': length, ...headers } = passable(request.headers);
  const hasBody =
    isWrite(request) && (Number(length) > 0 || request.headers['transfer-encoding'] !== undefined);
  const limit = bodyLimitOf(request);
  const senderLeft = new AbortController();
  const giveUp = (): void => senderLeft.abort();
  if (limit > MAX_BODY_BYTES) request.socket.once('close', giveUp);
  try {
    return await upstream.pool.request({
      ...(limit > MAX_BODY_BYTES && { headersTimeout: FILE_TIMEOUT_MS, signal: senderLeft.signal }),
      method: request.method,
      path: request.url,
      headers: {
        ...headers,
        ...own,
        traceparent: traceparent(),
        ...(hasBody && { 'content-length': length }),
      },
      body: hasBody ? (read ?? Readable.from(withinLimit(request.raw, limit), { objectMode: false })) : null,
    });
  } catch (error) {
    throw error instanceof ApiError ? error : unavailable(upstream.name);
  } finally {
    request.socket.off('close', giveUp);
  }
}
