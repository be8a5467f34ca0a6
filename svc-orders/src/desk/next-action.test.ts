import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import { takeStep } from '../lifecycle/fulfilling';
import { newOrder } from '../lifecycle/new-order';
import type { Decision, Order } from '../lifecycle/order';
import { applyAccount } from '../lifecycle/paying';
import { advanceReturn } from '../returns/advance-return';
import { withdraw } from '../returns/withdraw';
import { apply } from '../testing/apply';
import { nextAction, nextJobAction } from './next-action';

const moment = { now: new Date('2027-03-01T10:00:00Z'), settings: sampleSettings };
const sample = sampleOrder('10000001');
const lines = [{ ...sample.lines[0], quantity: 2, total: 200 }];
const unpaid = newOrder({ ...sample, lines, total: 200 }, null);
const ramburs = { ...unpaid, details: { ...sample.details, paymentMethod: 'cash' } };

const hear =
  (change: object): Decision =>
  (order) =>
    applyAccount({ ...order.account, ...change, sequence: order.account.sequence + 1 }, moment.now)(order);
const pay = hear({ totalReceived: 200 });
const refund = (state: string, quantity: number, returnId: string | null = null) => {
  const amount = quantity * 100;
  return hear({ refunds: [{ state, amount, returnId, lines: [{ line: 0, quantity, total: amount }] }] });
};
const step = (state: string) => takeStep({ state }, moment);
const declare = (quantity: number) => withdraw('return', { lines: [{ line: 0, quantity }] }, moment);
const receive = advanceReturn('return', { state: 'received', note: '' });
const after = (order: Order, ...decisions: Decision[]) => nextAction(decisions.reduce(apply, order));

test('an order moves on when it can, and otherwise waits for its money', () => {
  expect(after(unpaid)).toBe('payment');
  expect(after(ramburs)).toBe('step');
  expect(after(unpaid, pay)).toBe('step');
  expect(after(unpaid, pay, step('shipped'), step('delivered'))).toBeNull();
});

test('an order that was withdrawn from is never pushed towards dispatch', () => {
  expect(after(unpaid, pay, declare(1))).toBe('return');
  expect(after(unpaid, pay, declare(2))).toBe('cancel');
  expect(after(unpaid, pay, refund('completed', 2))).toBe('cancel');
});

test('goods that have left are received, refunded and restocked, in that order', () => {
  const declared = [pay, step('shipped'), step('delivered'), declare(1)];
  expect(after(unpaid, ...declared)).toBe('receive');
  expect(after(unpaid, ...declared, receive)).toBe('return');
  expect(after(unpaid, ...declared, receive, refund('completed', 1, 'return'))).toBe('restock');
});

test('late money reopens an expired order, and goes back from a cancelled one', () => {
  expect(after({ ...unpaid, fulfilmentState: 'cancelled', cancelReason: 'expired' }, pay)).toBe('reopen');
  expect(after(unpaid, step('cancelled'), pay)).toBe('surplus');
  expect(after(unpaid, hear({ totalReceived: 300 }), refund('failed', 1))).toBe('retry');
});

test('an unpaid order that is withdrawn from is cancelled, unless a part is left, and a ramburs return first needs its delivery', () => {
  expect(after(unpaid, declare(2))).toBe('cancel');
  expect(after(unpaid, declare(1))).toBe('payment');
  expect(after(ramburs, step('shipped'), declare(1))).toBe('step');
  expect(after(ramburs, step('shipped'), declare(1), pay)).toBe('receive');
});

test('a return whose refund is on its way asks for no other', () => {
  expect(after(unpaid, pay, declare(1), refund('pending', 1, 'return'))).toBe('step');
});

const job = (state: string, changes: object = {}, claim: object | null = null) => ({
  ...unpaid,
  kind: 'service',
  job: { state, claim, timeline: [] },
  ...changes,
});
const noAddress = { details: { ...sample.details, billingAddress: null } };
const partlyRefunded = { account: [pay, refund('completed', 1)].reduce(apply, unpaid).account };

test.each([
  ['a booking', job('scheduled'), 'intake'],
  ['a diagnosed job', job('diagnosed'), 'quote'],
  ['a diagnosed job whose price is fixed', job('diagnosed', partlyRefunded), 'in_repair'],
  ['a claim in repair', job('in_repair', { total: 0 }, {}), 'conclude'],
  ['an unpaid job in repair', job('in_repair'), 'quality_check'],
  ['a ready job with no address', job('ready', noAddress), 'billing'],
  ['a ready job', job('ready'), 'payment'],
  ['a free declined job', job('declined', { ...noAddress, total: 0 }), 'collected'],
  ['a cancelled job', job('cancelled', { fulfilmentState: 'cancelled' }), null],
])('what comes next for %s', (_name, order, action) => {
  expect([nextJobAction(order), nextAction(order)]).toEqual([action, action === 'payment' ? action : null]);
});

test("money that is owed back comes before a job's own next step", () => {
  const overpaid = apply(job('ready'), hear({ totalReceived: 300 }));
  expect([nextJobAction(overpaid), nextAction(overpaid)]).toEqual([null, 'surplus']);
});
