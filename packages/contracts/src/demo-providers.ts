import { z } from 'zod';
import { PARCEL_STAGES } from './couriers';
import { route, routesOf } from './route';

export const demoParcelState = z.enum([...PARCEL_STAGES, 'paid_out']);

const provider = z.object({ name: z.string() });
const page = { access: 'public', params: provider.extend({ id: z.string() }) } as const;

export const demoProviderRoutes = routesOf('providers', ['payments'], {
  page: route('GET /api/demo-providers/:name/:id', {
    ...page,
    summary: "Demo mode: a stand-in's page for a payment",
    produces: 'text/html',
  }),
  choose: route('POST /api/demo-providers/:name/:id', {
    ...page,
    summary: 'Demo mode: press a button on that page',
    status: 303,
  }),
  setFaults: route('PUT /api/admin/demo-providers/:name/faults', {
    summary: 'Demo mode: say how a stand-in misbehaves',
    params: provider,
    status: 200,
  }),
  statement: route('GET /api/admin/demo-providers/statement', {
    summary: "Demo mode: a bank statement with the couriers' payouts, to upload",
    produces: 'text/csv',
  }),
  moveParcel: route('POST /api/admin/demo-providers/:courier/parcels/:awb', {
    summary: "Demo mode: move a parcel at a courier's stand-in",
    params: z.object({ courier: z.string(), awb: z.string() }),
    body: z.object({ state: demoParcelState }),
    reply: z.object({ awb: z.string(), state: demoParcelState }),
  }),
});
