import { COURIER_NAMES, type CourierName } from '@rigshop/contracts/couriers';
import { demoParcelState } from '@rigshop/contracts/demo-providers';
import { asDownload } from '@rigshop/service-kit/download';
import { notFound } from '@rigshop/service-kit/errors';
import type { Server } from '@rigshop/service-kit/server';
import { validate } from '@rigshop/service-kit/validation';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { COURIER_STAND_INS, type Depot } from './depot';
import type { CourierReply } from './stand-in';

const OPEN = { config: { access: 'public' } } as const;
const KEPT_CALLS = 2000;
const PAGE = { type: 'text/html', body: '<html><body><h1>Revenim în curând</h1></body></html>' };

export type Depots = Record<CourierName, Depot>;

function spoiled(answer: CourierReply, { faults: { createReply } }: Depot): CourierReply {
  if (answer.about !== 'create' || createReply === null || createReply === 'no_price') return answer;
  return { ...answer, ...PAGE, status: createReply === 'html' ? 200 : createReply };
}

/** A courier's own API, which only the shop's adapter reaches. */
export function courierApi(server: Server, name: CourierName, depot: Depot): void {
  server.all(`/${name}/*`, OPEN, async ({ method, url, headers, body, socket }, reply) => {
    const [path = '', query = ''] = url.slice(name.length + 1).split('?');
    const call = { method, path, query, headers, body: typeof body === 'string' ? body : '' };
    if (depot.calls.push(call) > KEPT_CALLS) depot.calls.shift();
    const { hang, down, delayMs, dropReplies } = depot.faults;
    if (hang) return void reply.hijack();
    const answer = down ? { ...PAGE, status: 503 } : spoiled(await depot.answer(call), depot);
    if (delayMs > 0) await sleep(delayMs, null, { ref: false });
    if (!dropReplies.some((about) => 'about' in answer && about === answer.about))
      return reply
        .status(answer.status)
        .type(answer.type ?? 'application/json')
        .send(answer.body);
    void reply.hijack();
    return void socket.destroy();
  });
}

export function depotNamed(depots: Depots, name: string): Depot | undefined {
  const courier = COURIER_NAMES.find((each) => each === name);
  return courier && depots[courier];
}

/** In Banca Transilvania's layout. */
function statementOf(depots: Depots): string {
  const credits = COURIER_NAMES.flatMap((name) =>
    depots[name].transfer().map(({ day, listed, fee }, at) => {
      const details = `Incasare OP ${COURIER_STAND_INS[name].payer} rambursuri (demo)`;
      return [day, details, `${name.toUpperCase()}${at + 1}`, '', ((listed - fee) / 100).toFixed(2)].join();
    }),
  );
  return ['Data tranzactie,Descriere,Referinta tranzactiei,Debit,Credit', ...credits.sort(), ''].join('\r\n');
}

/** The gateway lets only an owner reach /api/admin. */
export function parcelSwitches(server: Server, depots: Depots): void {
  server.get('/api/admin/demo-providers/statement', OPEN, (_request, reply) =>
    asDownload(reply, 'extras-demo', 'csv', statementOf(depots)),
  );
  server.post('/api/admin/demo-providers/:courier/parcels/:awb', OPEN, ({ params, body }) => {
    const { courier, awb } = validate(z.object({ courier: z.string(), awb: z.string() }), params);
    const depot = depotNamed(depots, courier);
    if (!depot) throw notFound('Courier');
    const { state } = depot.move(awb, validate(z.object({ state: demoParcelState }), body).state);
    return { awb, state };
  });
}
