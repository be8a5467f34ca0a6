import { z } from 'zod';
import { ALL_ROUTES } from './all-routes';
import { leakedBy } from './documentation';
import { hasPermission, ROLES } from './roles';
import { restricted, route, routesOf } from './route';

const READ = 'GET /api/admin/margins';

test('a route that names no policy is for the owner alone', () => {
  const { plain } = routesOf('orders', [], { plain: route(READ, { summary: '' }) });
  expect(plain).toMatchObject({ access: 'staff', owner: 'orders' });
  expect(ROLES.filter((role) => hasPermission(role, plain.permission))).toEqual(['owner']);
});

test("a route's status and an order's number follow from the rest of it", () => {
  const silent = route('POST /api/orders/:orderId/steps', { summary: '' });
  expect(silent).toMatchObject({ method: 'POST', path: '/api/orders/:orderId/steps', status: 204 });
  expect(silent.params.parse({ orderId: '12345678' })).toEqual({ orderId: '12345678' });
  expect(route(READ, { summary: '', reply: z.string() })).toMatchObject({ status: 200, params: undefined });
});

test('no two routes share a method and a path', () => {
  const names = ALL_ROUTES.map(({ method, path }) => `${method} ${path.replace(/:\w+/g, ':')}`);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test.each([
  [{ permission: 'sales.read' }, []],
  [{}, []],
  [{ access: 'service' }, []],
  [{ permission: 'orders.read' }, ['sales.read']],
  [{ access: 'reader', permission: 'sales.read' }, ['sales.read']],
  [{ access: 'public' }, ['sales.read']],
] as const)('a restricted field deep in the reply of %j leaks %j', (policy, leaked) => {
  const line = z.object({ cost: restricted('sales.read', z.number()).describe('Net').nullable() });
  const reply = z.object({ lines: z.array(line.extend({ name: z.string() })) });
  expect(leakedBy(routesOf('orders', [], { it: route(READ, { summary: '', ...policy, reply }) }).it)).toEqual(
    leaked,
  );
});
