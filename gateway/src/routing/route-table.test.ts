import { FORWARDED_ROUTES, nearestOwner } from './route-table';

test.each([
  ['/api/products/7/reviews', 'catalog'],
  ['/api/admin/facets', 'catalog'],
  ['/api/admin/orders/12345678/shipments', 'orders'],
  ['/api/admin/orders/12345678/payments/3', 'payments'],
  ['/api/admin/launch-checks/documents/printers', 'documents'],
  ['/api/admin/staff/7/badges', undefined],
  ['/api/wishlists', undefined],
  ['/api/', undefined],
])('%s, which has no contract, goes to %s', (path, owner) => expect(nearestOwner(path)).toBe(owner));

test('only public reads are cached, and only staff send files', () => {
  const kinds = (routes: typeof FORWARDED_ROUTES) =>
    new Set(routes.map((each) => `${each.method} ${each.access}`));
  expect(kinds(FORWARDED_ROUTES.filter(({ cache }) => cache))).toEqual(new Set(['GET public']));
  expect(kinds(FORWARDED_ROUTES.filter(({ maxFileBytes }) => maxFileBytes))).toEqual(new Set(['POST staff']));
});
