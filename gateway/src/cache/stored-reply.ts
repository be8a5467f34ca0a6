import { sha256 } from '@rigshop/service-kit/seal';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { IncomingHttpHeaders } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const MIN_COMPRESSED_BYTES = 512;
const COMPRESSIBLE = /json|text|javascript|svg/;
const KEPT_HEADERS = ['content-type', 'cache-control', 'location', 'x-total-count', 'x-robots-tag'];

const ENCODERS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (body: Buffer) => promisify(gzip)(body),
};
type Encoding = keyof typeof ENCODERS;

export interface StoredReply {
  status: number;
  headers: IncomingHttpHeaders & { etag: string };
  body: Buffer;
  /** Each is made once, when a visitor first accepts it. Null for a body not worth compressing. */
  encoded: Partial<Record<Encoding, Promise<Buffer>>> | null;
}

export function toStoredReply(status: number, headers: IncomingHttpHeaders, body: Buffer): StoredReply {
  const kept = KEPT_HEADERS.filter((name) => name in headers).map((name) => [name, headers[name]] as const);
  const vary = headers['cache-control']?.includes('immutable')
    ? 'accept-encoding'
    : 'accept-encoding, cookie';
  const compressible =
    body.length >= MIN_COMPRESSED_BYTES && COMPRESSIBLE.test(headers['content-type'] ?? '');
  return {
    status,
    headers: { ...Object.fromEntries(kept), vary, etag: `W/"${sha256(body).slice(0, 22)}"` },
    body,
    encoded: compressible ? {} : null,
  };
}

function acceptedEncoding(accepted = ''): Encoding | null {
  if (/\bbr\b(?!; ?q=0(?![.\d]*[1-9]))/.test(accepted)) return 'br';
  return /\bgzip\b(?!; ?q=0(?![.\d]*[1-9]))/.test(accepted) ? 'gzip' : null;
}

export async function sendStored(
  { headers }: FastifyRequest,
  reply: FastifyReply,
  stored: StoredReply,
): Promise<FastifyReply> {
  void reply.status(stored.status).headers(stored.headers);
  if (stored.status === 200 && headers['if-none-match']?.includes(stored.headers.etag))
    return reply.status(304).send();
  const encoding = acceptedEncoding(headers['accept-encoding']);
  if (!stored.encoded || !encoding) return reply.send(stored.body);
  const body = await (stored.encoded[encoding] ??= ENCODERS[encoding](stored.body));
  return reply.header('content-encoding', encoding).send(body);
}
