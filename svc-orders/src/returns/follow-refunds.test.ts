import type { OrderRefund } from '@rigshop/contracts/orders';
import { hasLeft, isOpenReturn, isVoid, isWithdrawnUnpaid } from '@rigshop/contracts/order-rules';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { deadlineOf } from '../desk/tasks';
import { takeStep } from '../lifecycle/fulfilling';
import { newOrder } from '../lifecycle/new-order';
import type { Decision, Order } from '../lifecycle/order';
import { awaitsOutflow, beginOutflow } from '../lifecycle/outflow';
import { applyAccount } from '../lifecycle/paying';
import { refundedUnits } from '../lifecycle/status';
import { apply } from '../testing/apply';
import { advanceReturn } from './advance-return';
import { withdraw } from './withdraw';

const [UNITS, PRICE] = [3, 100];
const moment = { now: new Date('2027-03-01T10:00:00Z'), settings: sampleSettings };
const sample = sampleOrder('10000001');
const lines = [{ ...sample.lines[0], quantity: UNITS, total: UNITS * PRICE }];
const placed = newOrder({ ...sample, lines, total: UNITS * PRICE }, null);

const hear =
  (change: (order: Order) => Partial<Order['account']>): Decision =>
  (order) =>
    applyAccount(
      { ...order.account, ...change(order), sequence: order.account.sequence + 1 },
      moment.now,
    )(order);
const pay = hear(() => ({ totalReceived: placed.total }));
const refundUnit = (knowsOfReturn: boolean) =>
  hear((order) => {
    const { refunds } = order.account;
    if (!order.wasPaid || isVoid(order) || refunds.length === UNITS) return {};
    const returnId = (knowsOfReturn && order.returns.find(isOpenReturn)?.id) || null;
    const unit = { line: 0, quantity: 1, total: PRICE, vat: 0 };
    return {
      refunds: [
        ...refunds,
        { id: '', method: 'paypal', amount: PRICE, state: 'pending', lines: [unit], returnId },
      ],
    };
  });
const endRefunds = (state: OrderRefund['state']) =>
  hear(({ account }) => ({ refunds: account.refunds.map((refund) => ({ ...refund, state })) }));
const declare =
  (quantity: number): Decision =>
  (order) => {
    const declared = { orderNumber: '', email: '', fullName: '', reason: '', iban: undefined };
    return withdraw(String(order.revision), { ...declared, lines: [{ line: 0, quantity }] }, moment)(order);
  };
const decideReturn =
  (state: 'received' | 'rejected' | 'closed'): Decision =>
  (order) =>
    advanceReturn(order.returns.find(isOpenReturn)?.id ?? '', { state, note: '' })(order);

const decisions = fc.constantFrom<Decision[]>(
  pay,
  pay,
  ...[true, false].map(refundUnit),
  ...(['completed', 'failed'] as const).map(endRefunds),
  ...[1, UNITS].map(declare),
  ...(['received', 'rejected', 'closed'] as const).map(decideReturn),
  ...(['shipped', 'cancelled'] as const).map((state) => takeStep({ state }, moment)),
  (order) => beginOutflow({ sequence: order.account.sequence + 1, hadLeft: false })(order),
);

test('however withdrawals, refunds and steps cross, a return follows its money and no goods leave without theirs', () => {
  const reached = new Set<string>();
  fc.assert(
    fc.property(fc.array(decisions, { maxLength: 30, size: 'max' }), (steps) => {
      let order = placed;
      for (const decide of steps) {
        const next = apply(order, decide);
        const { refunds } = next.account;
        const failed = refunds.filter(({ state }) => state === 'failed').map(({ returnId }) => returnId);
        const allSentBack = refundedUnits(next, 0, 'completed') === UNITS;
        const broken = {
          leavesDuringOutflow: awaitsOutflow(order) && hasLeft(next) && !hasLeft(order),
          sellsWhatWasWithdrawn: isWithdrawnUnpaid(order) && next.wasPaid && next.returns.some(isOpenReturn),
          showsFailedAsRefunded: next.returns.some(
            ({ id, state }) => state === 'refunded' && failed.includes(id),
          ),
          rejectsWhatWasRefunded: next.returns.some(
            ({ id, state }) => state === 'rejected' && refunds.some(({ returnId }) => returnId === id),
          ),
          neverEnds: allSentBack && deadlineOf(next) !== null,
        };
        expect(Object.entries(broken).filter(([, holds]) => holds)).toEqual([]);
        for (const { state } of next.returns) reached.add(state);
        order = next;
      }
    }),
    { numRuns: 500 },
  );
  expect(reached.size).toBe(5);
});
