import { fulfilmentState, paymentMethod, paymentState } from '@rigshop/contracts/orders';
import fc from 'fast-check';
import { paymentStateOf, orderMessageOf } from './order-message';

const unpaid = {
  fulfilmentState: 'open',
  cancelReason: null,
  paymentState: 'unpaid',
  paymentMethod: 'paypal',
  amountDue: 100,
  withdrawnUnpaid: false,
} as const;

test('a buyer whose money may have left is never asked to pay, whatever the order has heard so far', () => {
  const orders = fc.record({
    fulfilmentState: fc.constantFrom(...fulfilmentState.options),
    cancelReason: fc.constant(null),
    paymentState: fc.constantFrom(...paymentState.options),
    paymentMethod: fc.constantFrom(...paymentMethod.options),
    amountDue: fc.nat(2),
    withdrawnUnpaid: fc.boolean(),
  });
  fc.assert(
    fc.property(orders, fc.constantFrom('checking', 'pending', 'paid'), (order, state) => {
      expect(['due', 'failed', 'cash', 'claimed']).not.toContain(
        orderMessageOf(order, { state, method: 'paypal' }),
      );
    }),
  );
});

test('a decline counts until another way to pay is chosen', () => {
  const declined = { state: 'declined', method: 'paypal' } as const;
  expect(orderMessageOf(unpaid, declined)).toBe('failed');
  expect(orderMessageOf({ ...unpaid, paymentMethod: 'banktransfer' }, declined)).toBe('due');
});

test("with the payments service away, the order's own state is shown", () => {
  expect(orderMessageOf({ ...unpaid, paymentState: 'pending' }, undefined)).toBe('pending');
  expect(orderMessageOf({ ...unpaid, paymentState: 'failed' }, undefined)).toBe('failed');
  expect(
    orderMessageOf({ ...unpaid, fulfilmentState: 'cancelled', cancelReason: 'expired' }, undefined),
  ).toBe('expired');
});

test('a buyer who paid the courier is not told that the order is unpaid', () => {
  const shown = (facts: object) => {
    const order = { ...unpaid, paymentMethod: 'cash' as const, ...facts };
    return paymentStateOf(order, orderMessageOf(order, undefined));
  };
  expect(shown({ fulfilmentState: 'shipped' })).toBe('unpaid');
  expect(shown({ fulfilmentState: 'delivered', paidToCourier: true })).toBe('paid');
  expect(shown({ fulfilmentState: 'delivered', paidToCourier: true, paymentState: 'partly_refunded' })).toBe(
    'partly_refunded',
  );
});
