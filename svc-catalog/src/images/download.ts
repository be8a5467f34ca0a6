import { MAX_IMAGE_BYTES, type FetchFault } from '@rigshop/contracts/catalog';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { isIP } from 'node:net';
import { unescape } from 'node:querystring';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Client, errors } from 'undici';
import { isPublicAddress } from './public-address';

const MAX_REDIRECTS = 5;

export interface Network {
  /** A host name's IP addresses. */
  resolve: (host: string) => Promise<string[]>;
  isAllowed: (address: string) => boolean;
  /** Ends the whole download, redirects included. */
  signal: AbortSignal;
}

type Fault = Exclude<FetchFault, 'not_an_image' | 'no_room'>;

interface Wanted<Taken> {
  accept: string;
  maxBytes: number;
  take: (body: Readable) => Promise<Taken>;
}

const IMAGE: Wanted<Buffer> = {
  accept: 'image/webp,image/jpeg,image/png,image/*',
  maxBytes: MAX_IMAGE_BYTES,
  take: buffer,
};

/** A redirect keeps them only where it is relative, so they reach no other host. */
function credentialsOf({ username, password }: URL): { authorization?: string } {
  const pair = Buffer.from(unescape(`${username}:${password}`));
  return username ? { authorization: `Basic ${pair.toString('base64')}` } : {};
}

/** One request. It connects to the addresses that were checked, so a second DNS answer cannot lead elsewhere. */
async function get<Taken>(url: URL, network: Network, wanted: Wanted<Taken>): Promise<Taken | URL | Fault> {
  if (!['http:', 'https:'].includes(url.protocol)) return 'refused';
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = isIP(host) ? [host] : await network.resolve(host);
  if (addresses.length === 0) return 'unreachable';
  if (!addresses.every(network.isAllowed)) return 'private_address';
  const checked = addresses.map((address) => ({ address, family: isIP(address) }));
  const client = new Client(url.origin, {
    maxResponseSize: wanted.maxBytes,
    connect: { autoSelectFamily: true, lookup: (_host, _options, done) => done(null, checked) },
  });
  try {
    const { signal } = network;
    const path = url.pathname + url.search;
    const { statusCode, headers, body } = await client.request({
      method: 'GET',
      path,
      headers: { accept: wanted.accept, 'user-agent': 'rigshop', ...credentialsOf(url) },
      signal,
    });
    body.on('error', () => {});
    if (statusCode >= 300 && statusCode < 400 && typeof headers.location === 'string')
      return new URL(headers.location, url);
    if (statusCode !== 200) return 'refused';
    if (Number(headers['content-length']) > wanted.maxBytes) return 'too_large';
    return await wanted.take(body);
  } catch (error) {
    return error instanceof errors.ResponseExceededMaxSizeError ? 'too_large' : 'unreachable';
  } finally {
    await client.destroy();
  }
}

/** The file at a web address, or why it cannot be had. Every redirect is checked like the first address. */
export function downloadWith<Taken>(
  address: string,
  network: Network,
  wanted: Wanted<Taken>,
): Promise<Taken | Fault> {
  async function follow(url: URL, redirectsLeft: number): Promise<Taken | Fault> {
    const answer = await get(url, network, wanted);
    if (!(answer instanceof URL)) return answer;
    return redirectsLeft > 0 ? follow(answer, redirectsLeft - 1) : 'refused';
  }
  // A lookup cannot be aborted, so it is only no longer waited for.
  const ended = once(network.signal, 'abort').then(() => 'unreachable' as const);
  return Promise.race([follow(new URL(address), MAX_REDIRECTS), ended]).catch((): Fault => 'unreachable');
}

export function download(address: string, network: Network): Promise<Buffer | FetchFault> {
  return downloadWith(address, network, IMAGE);
}

/** The open internet, for a time. `alsoAllowed` are the private addresses that the config names. */
export async function withPublicNetwork<T>(
  { alsoAllowed, timeoutMs, signal }: { alsoAllowed: string[]; timeoutMs: number; signal: AbortSignal },
  work: (network: Network) => Promise<T>,
): Promise<T> {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const timer = setTimeout(end, timeoutMs);
  signal.addEventListener('abort', end);
  try {
    return await work({
      resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
      isAllowed: (address) => isPublicAddress(address) || alsoAllowed.includes(address),
      signal: ending.signal,
    });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', end);
  }
}
