import { COURIER_NAMES } from '@rigshop/contracts/couriers';
import { PROVIDER_NAMES, type ProviderName } from '@rigshop/contracts/payment-providers';
import { notFound } from '@rigshop/service-kit/errors';
import { languageOf } from '@rigshop/service-kit/identity';
import { createLog } from '@rigshop/service-kit/log';
import { serveProbes } from '@rigshop/service-kit/probes';
import { createServer, type Server } from '@rigshop/service-kit/server';
import { validate } from '@rigshop/service-kit/validation';
import path from 'node:path';
import { z } from 'zod';
import { LOOPBACK } from '../../launcher/ports';
import type { Part } from '../../launcher/supervisor';
import { openRegister, registerApi, type Register } from '../companies/register';
import { anafFaults } from '../anaf/faults';
import { openOffice, type AnafOffice } from '../anaf/office';
import { anafApi } from '../anaf/routes';
import { openDepot } from '../couriers/depot';
import { courierFaults } from '../couriers/faults';
import { courierApi, depotNamed, parcelSwitches, type Depots } from '../couriers/routes';
import { approvalPage, PAGE_POLICY } from './approval-page';
import { ANAF_FILE, openDesk, PAGES, standInFile, type Desk, type DeskOptions } from './desk';
import { faults } from './faults';

const OPEN = { config: { access: 'public' } } as const;

const named = z.object({ name: z.enum(PROVIDER_NAMES), id: z.string().default('') });
const chosen = z.object({ outcome: z.enum(['approve', 'decline', 'pending', 'cancel']) });

export type Desks = Record<ProviderName, Desk>;

interface StandIns {
  desks: Desks;
  depots: Depots;
  register: Register;
  anaf: AnafOffice;
}

/** The providers' own API, which only the shop's adapters reach. */
function providerApi(server: Server, name: ProviderName, desk: Desk): void {
  server.all(`/${name}/*`, OPEN, ({ method, url, headers, body, socket }, reply) => {
    const call = {
      method,
      path: url.slice(name.length + 1),
      headers,
      body: typeof body === 'string' ? body : '',
    };
    desk.calls.push(call);
    if (desk.faults.hang) return void reply.hijack();
    if (desk.faults.down) return void reply.status(503).send({});
    const { status, json, about } = desk.answer(call);
    if (method !== 'GET') desk.save();
    if (!about || !desk.faults.dropReplies.includes(about)) return void reply.status(status).send(json);
    void reply.hijack();
    socket.destroy();
  });
}

/** What a buyer sees, and the switches for staff. The gateway passes these on. */
function demoPages(server: Server, desks: Desks): void {
  server.route({
    ...OPEN,
    method: ['GET', 'POST'],
    url: `${PAGES}/:name/:id`,
    handler(request, reply) {
      const { name, id } = validate(named, request.params);
      const desk = desks[name];
      const order = desk.orders.find((each) => each.id === id);
      if (!order) throw notFound('Payment');
      void reply.header('cache-control', 'no-store');
      if (request.method !== 'POST') {
        void reply.type('text/html; charset=utf-8').header('content-security-policy', PAGE_POLICY);
        return reply.send(approvalPage(name, order, languageOf(request)));
      }
      const { outcome } = validate(chosen, Object.fromEntries(new URLSearchParams(request.body as string)));
      const next = desk.choose(order, outcome);
      desk.save();
      return reply.redirect(next ?? request.url, 303);
    },
  });
}

function createStandInServer({ desks, depots, register, anaf }: StandIns, publicUrl: string): Server {
  const server = createServer({ log: createLog('providers', 'error') });
  serveProbes(server);
  // The gateway lets only staff reach /api/admin.
  server.put('/api/admin/demo-providers/:name/faults', OPEN, ({ params, body }) => {
    const { name } = validate(z.object({ name: z.string() }), params);
    if (name === 'anaf') return (anaf.faults = validate(anafFaults, body));
    const depot = depotNamed(depots, name);
    if (depot) return (depot.faults = validate(courierFaults, body));
    const desk = desks[validate(named, params).name];
    return (desk.faults = validate(faults, body));
  });
  parcelSwitches(server, depots);
  registerApi(server, register);
  void server.register(async (unparsed) => {
    unparsed.removeAllContentTypeParsers();
    unparsed.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));
    for (const name of PROVIDER_NAMES) providerApi(unparsed, name, desks[name]);
    for (const name of COURIER_NAMES) courierApi(unparsed, name, depots[name]);
    anafApi(unparsed, anaf, publicUrl);
    demoPages(unparsed, desks);
  });
  return server;
}

/** Stands in for each payment provider, each courier and ANAF. */
export function demoProviders(
  dataDir: string,
  port: number,
  options: Omit<DeskOptions, 'file'>,
  host = LOOPBACK,
): Part & StandIns {
  const deskOf = (name: ProviderName): Desk =>
    openDesk(name, { ...options, file: path.join(dataDir, standInFile(name)) });
  const desks = Object.fromEntries(PROVIDER_NAMES.map((name) => [name, deskOf(name)])) as Desks;
  const depots = Object.fromEntries(
    COURIER_NAMES.map((name) => [
      name,
      openDepot(name, path.join(dataDir, standInFile(name)), options.secret),
    ]),
  ) as Depots;
  const register = openRegister();
  const anaf = openOffice(path.join(dataDir, ANAF_FILE), options.secret);
  const standIns = { desks, depots, register, anaf };
  let server: Server | undefined;
  return {
    ...standIns,
    async start() {
      server = createStandInServer(standIns, options.publicUrl);
      await server.listen({ host, port });
    },
    async stop() {
      server?.server.closeAllConnections();
      await server?.close();
    },
  };
}
