import { withoutPerson } from '@rigshop/contracts/orders';
import { sampleOrder } from '@rigshop/infra/testing/samples';

test('an erasure takes the locker too, which says where its buyer lives', () => {
  const order = sampleOrder('10000001');
  const locker = { id: 'sameday-1001', courier: 'sameday', name: 'easybox Gara' };
  const { details } = withoutPerson({
    ...order,
    details: { ...order.details, deliveryMethod: 'locker', locker },
  });
  expect(details).toMatchObject({ deliveryMethod: 'locker', shippingAddress: null });
  expect(details).not.toHaveProperty('locker');
});
