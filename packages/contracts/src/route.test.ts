import { z } from 'zod';
import { ALL_ROUTES } from './all-routes';
import { leakedBy } from './documentation';
import { hasPermission, ROLES } from './roles';
import { restricted, route, routesOf } from './route';

const read = { method: 'GET', path: '/api/admin/margins', summary: '' } as const;

test('a route that names no policy is for the owner alone', () => {
  const { plain } = routesOf('orders', [], { plain: route(read) });
  expect(plain).toMatchObject({ access: 'staff', owner: 'orders' });
  expect(ROLES.filter((role) => hasPermission(role, plain.permission))).toEqual(['owner']);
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
  expect(leakedBy(routesOf('orders', [], { it: route({ ...read, ...policy, reply }) }).it)).toEqual(leaked);
});
