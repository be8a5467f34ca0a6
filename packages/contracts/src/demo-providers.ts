import { z } from 'zod';
import { route, routesOf } from './route';

const provider = z.object({ name: z.string() });
const page = {
  path: '/api/demo-providers/:name/:id',
  access: 'public',
  params: provider.extend({ id: z.string() }),
} as const;

export const demoProviderRoutes = routesOf('providers', ['payments'], {
  page: route({
    ...page,
    method: 'GET',
    summary: "Demo mode: a stand-in's page for a payment",
    produces: 'text/html',
  }),
  choose: route({ ...page, method: 'POST', summary: 'Demo mode: press a button on that page', status: 303 }),
  setFaults: route({
    method: 'PUT',
    path: '/api/admin/demo-providers/:name/faults',
    summary: 'Demo mode: say how a stand-in misbehaves',
    params: provider,
  }),
});
