import { drill } from '@rigshop/infra/testing/launch';

test('the short drill: a rolling restart fails no request, and no killing loses an order, a unit or an invoice', async () => {
  const { steps, orders, faults } = await drill({ form: 'short', say: () => {} });
  expect(faults).toEqual([]);
  expect(steps).toHaveLength(6);
  expect(orders).toBeGreaterThanOrEqual(12);
}, 400_000);
