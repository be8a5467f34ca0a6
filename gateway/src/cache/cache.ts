import type { Language } from '@rigshop/contracts/wire';
import { unavailable } from '@rigshop/service-kit/errors';
import { LANGUAGE_HEADER } from '@rigshop/service-kit/identity';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { chosenLanguage } from '../access/cookies';
import type { Upstream } from '../routing/upstreams';
import { normaliseUrl } from './normalise-url';
import { sendStored, toStoredReply, type StoredReply } from './stored-reply';
import type { Versions } from './versions';

const MAX_BYTES = 32 * 1024 * 1024;
const FILL_TIMEOUT_MS = 10_000;
/** Bounds how stale a reply can get should the versions be unreadable. */
const VERSIONED_TTL_MS = 60_000;

type Keys = { file: string; versioned: string };

export interface Cache {
  serve(request: FastifyRequest, reply: FastifyReply, upstream: Upstream, url: string): Promise<FastifyReply>;
}

/** Nothing of the visitor but their language goes along, so no reply here can be private. */
async function fetchAnonymously(
  { name, pool, prefix }: Upstream,
  url: string,
  language: Language,
): Promise<StoredReply> {
  try {
    const { statusCode, headers, body } = await pool.request({
      method: 'GET',
      path: prefix + url,
      headers: { [LANGUAGE_HEADER]: language },
      headersTimeout: FILL_TIMEOUT_MS,
      bodyTimeout: FILL_TIMEOUT_MS,
    });
    return toStoredReply(statusCode, headers, Buffer.from(await body.arrayBuffer()));
  } catch {
    throw unavailable(name);
  }
}

export function createCache(versions: Versions): Cache {
  // Twice the body leaves room for its compressed copies.
  const replies = new LRUCache<string, StoredReply>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ body }, key) => body.length * 2 + key.length * 2 + 1024,
    ttl: VERSIONED_TTL_MS,
  });
  const filling = new Map<string, Promise<StoredReply>>();

  function keep(stored: StoredReply, keys: Keys): StoredReply {
    const policy = stored.headers['cache-control'] ?? '';
    if (stored.status !== 200 || policy.includes('no-store')) return stored;
    if (policy.includes('immutable')) replies.set(keys.file, stored, { ttl: 0 });
    else replies.set(keys.versioned, stored);
    return stored;
  }

  /** One request fills a miss, and the others wait for it. */
  function fill(upstream: Upstream, url: string, language: Language, keys: Keys): Promise<StoredReply> {
    const pending =
      filling.get(keys.versioned) ??
      fetchAnonymously(upstream, url, language)
        .then((stored) => keep(stored, keys))
        .finally(() => filling.delete(keys.versioned));
    filling.set(keys.versioned, pending);
    return pending;
  }

  return {
    async serve(request, reply, upstream, rawUrl) {
      const url = normaliseUrl(rawUrl);
      const language = chosenLanguage(request);
      const file = `${upstream.name} ${url}`;
      const versioned = `${versions.current()} ${language} ${file}`;
      const stored =
        replies.get(versioned) ??
        replies.get(file) ??
        (await fill(upstream, url, language, { file, versioned }));
      return sendStored(request, reply, stored);
    },
  };
}
