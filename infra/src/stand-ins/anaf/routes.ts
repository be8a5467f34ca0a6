import { invalid } from '@rigshop/service-kit/errors';
import type { Server } from '@rigshop/service-kit/server';
import { setTimeout as sleep } from 'node:timers/promises';
import { PAGES } from '../providers/desk';
import { ENDPOINTS } from './e-factura';
import { admits, authorize, CLIENT_ID, exchange } from './oauth';
import type { AnafCall, AnafEnvironment, AnafOffice, AnafReply } from './office';

const OPEN = { config: { access: 'public' } } as const;
const KEPT_CALLS = 20_000;
const CALLS_A_MINUTE = 1000;
const PAGE = { type: 'text/html', body: '<html><body>The requested URL was rejected.</body></html>' };
const AUTHORIZE = `${PAGES}/anaf/authorize`;

/** Where the adapter and a browser reach the stand-in. */
export function anafAddresses(ownUrl: string, publicUrl: string): Record<string, string> {
  return {
    ANAF_API_URL: `${ownUrl}/anaf`,
    ANAF_TOKEN_URL: `${ownUrl}/anaf/token`,
    ANAF_AUTHORIZE_URL: `${publicUrl}${AUTHORIZE}`,
  };
}

export function anafKeys(secret: string): Record<string, string> {
  return { ANAF_CLIENT_ID: CLIENT_ID, ANAF_CLIENT_SECRET: secret, ANAF_STAND_IN_GRANT: secret };
}

async function answer(office: AnafOffice, call: AnafCall): Promise<AnafReply> {
  const { status, body } = office.faults;
  const isTokenCall = call.path === '/token';
  // A token that lacks e-Factura's rights is still issued.
  if (status && !(isTokenCall && status < 500)) return { ...PAGE, status };
  if (isTokenCall) return exchange(office, call);
  if ((office.calls.at(-CALLS_A_MINUTE - 1)?.at ?? 0) > call.at - 60_000) return { status: 429 };
  const [, environment, name] = /^\/(test|prod)\/FCTEL\/rest\/(\w+)$/.exec(call.path) ?? [];
  const endpoint = ENDPOINTS[`${call.method} ${name}`];
  if (!endpoint) return { ...PAGE, status: 404 };
  if (!admits(office, call)) return { ...PAGE, status: 403 };
  const reply = await endpoint(office, call, environment as AnafEnvironment);
  return body ? { status: 200, ...PAGE, ...(body === 'empty' && { body: '' }) } : reply;
}

/** ANAF's own API, which only the shop's adapter reaches, and the page that the owner is sent to. */
export function anafApi(server: Server, office: AnafOffice, publicUrl: string): void {
  server.all('/anaf/*', { ...OPEN, bodyLimit: 11_000_000 }, async (request, reply) => {
    const { method, url, headers, body, socket } = request;
    const path = url.slice('/anaf'.length).replace(/\?.*/, '');
    const query = request.query as AnafCall['query'];
    const call = { method, path, query, headers, body: typeof body === 'string' ? body : '', at: Date.now() };
    if (office.calls.push({ ...call, body: '' }) > KEPT_CALLS) office.calls.shift();
    const { hang, delayMs } = office.faults;
    if (hang) return void reply.hijack();
    const given = await answer(office, call);
    if (delayMs > 0) await sleep(delayMs, null, { ref: false });
    if (given !== 'drop')
      return reply
        .status(given.status)
        .type(given.type ?? 'application/json')
        .send(given.body);
    void reply.hijack();
    return void socket.destroy();
  });

  server.get(AUTHORIZE, OPEN, ({ query }, reply) => {
    const asked = query as AnafCall['query'];
    const callback = URL.parse(String(asked.redirect_uri));
    if (callback?.origin !== new URL(publicUrl).origin)
      throw invalid({ redirect_uri: "Expected this shop's own address" });
    return reply.redirect(authorize(office, asked, callback), 303);
  });
}
