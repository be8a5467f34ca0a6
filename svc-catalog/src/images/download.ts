import { MAX_IMAGE_BYTES, type FetchFault } from '@rigshop/contracts/catalog';
import { once } from 'node:events';
import { isIP } from 'node:net';
import { Client, errors } from 'undici';

const MAX_REDIRECTS = 5;
const HEADERS = { accept: 'image/webp,image/jpeg,image/png,image/*', 'user-agent': 'rigshop' };

export interface Network {
  /** A host name's IP addresses. */
  resolve: (host: string) => Promise<string[]>;
  isAllowed: (address: string) => boolean;
  /** Ends the whole download, redirects included. */
  signal: AbortSignal;
}

/** One request. It connects to the addresses that were checked, so a second DNS answer cannot lead elsewhere. */
async function get(url: URL, network: Network): Promise<Buffer | URL | FetchFault> {
  if (!['http:', 'https:'].includes(url.protocol)) return 'refused';
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = isIP(host) ? [host] : await network.resolve(host);
  if (addresses.length === 0) return 'unreachable';
  if (!addresses.every(network.isAllowed)) return 'private_address';
  const checked = addresses.map((address) => ({ address, family: isIP(address) }));
  const client = new Client(url.origin, {
    maxResponseSize: MAX_IMAGE_BYTES,
    connect: { autoSelectFamily: true, lookup: (_host, _options, done) => done(null, checked) },
  });
  try {
    const { signal } = network;
    const path = url.pathname + url.search;
    const { statusCode, headers, body } = await client.request({
      method: 'GET',
      path,
      headers: HEADERS,
      signal,
    });
    body.on('error', () => {});
    if (statusCode >= 300 && statusCode < 400 && typeof headers.location === 'string')
      return new URL(headers.location, url);
    if (statusCode !== 200) return 'refused';
    if (Number(headers['content-length']) > MAX_IMAGE_BYTES) return 'too_large';
    return Buffer.from(await body.arrayBuffer());
  } catch (error) {
    return error instanceof errors.ResponseExceededMaxSizeError ? 'too_large' : 'unreachable';
  } finally {
    await client.destroy();
  }
}

async function follow(url: URL, network: Network, redirectsLeft: number): Promise<Buffer | FetchFault> {
  const answer = await get(url, network);
  if (!(answer instanceof URL)) return answer;
  return redirectsLeft > 0 ? follow(answer, network, redirectsLeft - 1) : 'refused';
}

/** The file at a web address, or why it cannot be had. Every redirect is checked like the first address. */
export function download(address: string, network: Network): Promise<Buffer | FetchFault> {
  // A lookup cannot be aborted, so it is only no longer waited for.
  const ended = once(network.signal, 'abort').then(() => 'unreachable' as const);
  return Promise.race([follow(new URL(address), network, MAX_REDIRECTS), ended]).catch(() => 'unreachable');
}
