import type { FulfilmentStep, ReturnStep } from '@rigshop/contracts/orders';
import { nextAction } from './next-action';

const settled = { outstanding: 0, surplus: 0, refunds: [] };
const item = { returnable: 1, restockable: 0 };
const requested = {
  state: 'requested' as const,
  nextSteps: ['received', 'rejected'] as ReturnStep[],
  refundState: null,
};

function withSteps(...nextSteps: FulfilmentStep[]) {
  return { order: { nextSteps, reopenable: false, withdrawnUnpaid: false }, items: [item], returns: [] };
}

test('an order moves on when it can, and otherwise waits for its money', () => {
  const unpaid = { ...settled, outstanding: 10 };
  expect(nextAction(withSteps('cancelled'), unpaid)).toBe('payment');
  expect(nextAction(withSteps('confirmed', 'cancelled'), unpaid)).toBe('step');
  expect(nextAction(withSteps('shipped', 'cancelled'), undefined)).toBe('step');
  expect(nextAction(withSteps('refused', 'lost'), settled)).toBeNull();
});

test('an order that was withdrawn from is never pushed towards dispatch', () => {
  const waiting = { ...withSteps('shipped', 'cancelled'), returns: [requested] };
  const items = [{ ...item, returnable: 0 }];
  expect(nextAction(waiting, settled)).toBe('return');
  expect(nextAction({ ...waiting, items }, settled)).toBe('cancel');
  expect(nextAction({ ...withSteps('cancelled'), items }, settled)).toBe('cancel');
  expect(nextAction({ ...withSteps(), returns: [requested] }, settled)).toBe('receive');
});

test('late money reopens an expired order, and goes back from a cancelled one', () => {
  const held = { ...settled, surplus: 10 };
  expect(nextAction({ ...withSteps(), order: { ...withSteps().order, reopenable: true } }, held)).toBe(
    'reopen',
  );
  expect(nextAction(withSteps(), held)).toBe('surplus');
  expect(nextAction(withSteps('shipped'), { ...held, refunds: [{ state: 'failed' }] })).toBe('retry');
});

test('an unpaid order that is withdrawn in part is cancelled, and a ramburs return first needs its delivery', () => {
  const { order, items } = withSteps('cancelled');
  expect(
    nextAction({ order: { ...order, withdrawnUnpaid: true }, items, returns: [requested] }, settled),
  ).toBe('cancel');
  const onTheWay = { ...withSteps('delivered', 'refused'), returns: [requested] };
  expect(nextAction(onTheWay, { ...settled, outstanding: 10 })).toBe('step');
  expect(nextAction(onTheWay, settled)).toBe('receive');
});

test('a return whose refund is on its way asks for no other', () => {
  const returns = [{ ...requested, refundState: 'pending' as const }];
  expect(nextAction({ ...withSteps('shipped', 'cancelled'), returns }, settled)).toBe('step');
});
