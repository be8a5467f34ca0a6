import { MAX_IMAGE_BYTES } from '@rigshop/contracts/catalog';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { download, type Network } from './download';
import { isPublicAddress } from './public-address';

let asked: string[];
const server = createServer(({ url = '' }, response) => {
  asked.push(url);
  if (url === '/image') response.end('pixels');
  else if (url === '/moved' || url === '/loop')
    response.writeHead(302, { location: url === '/loop' ? url : '/image' }).end();
  else if (url === '/declared') response.writeHead(200, { 'content-length': MAX_IMAGE_BYTES + 1 }).write('x');
  else if (url === '/endless') response.write(Buffer.alloc(MAX_IMAGE_BYTES + 1));
  else if (url === '/stalled') response.write('x');
  else response.writeHead(404).end();
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
beforeEach(() => void (asked = []));
afterAll(() => server.close().closeAllConnections());

/** The only name that resolves here leads to the server above. */
function get(path: string, network: Partial<Network> = {}, host = 'old-shop.test') {
  return download(`http://${host}:${(server.address() as AddressInfo).port}${path}`, {
    resolve: () => Promise.resolve(['127.0.0.1']),
    isAllowed: () => true,
    signal: new AbortController().signal,
    ...network,
  });
}

test('it connects to the address that it checked, and follows a redirect', async () => {
  expect(String(await get('/moved'))).toBe('pixels');
});

test.each(['old-shop.test', '127.0.0.1'])('%s is refused as private before any request', async (host) => {
  expect(await get('/image', { isAllowed: isPublicAddress }, host)).toBe('private_address');
  expect(asked).toEqual([]);
});

test('the address is checked again at a redirect', async () => {
  expect(await get('/moved', { isAllowed: () => asked.length === 0 })).toBe('private_address');
  expect(asked).toEqual(['/moved']);
});

test.each([
  ['/loop', 'refused'],
  ['/missing', 'refused'],
  ['/declared', 'too_large'],
  ['/endless', 'too_large'],
])('%s ends as %s', async (path, fault) => expect(await get(path)).toBe(fault));

test('the time-out ends a stalled reply and a stalled lookup', async () => {
  expect(await get('/stalled', { signal: AbortSignal.timeout(200) })).toBe('unreachable');
  const never = () => new Promise<string[]>(() => {});
  expect(await get('/image', { resolve: never, signal: AbortSignal.timeout(20) })).toBe('unreachable');
});
