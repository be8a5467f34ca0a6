import { z } from 'zod';
import { route, routesOf } from './route';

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
});
