import { deliveryMethod, fulfilmentStep, orderStatus, paymentMethod } from '@rigshop/contracts/orders';
import { sampleOrder } from '@rigshop/infra/testing/samples';
import { ApiError } from '@rigshop/service-kit/errors';
import fc from 'fast-check';
import type { OrderRow } from '../db/schema';
import { cancelAsBuyer, claimPayment, receivePayment, takeStep, type Decision } from './changes';
import { newOrder } from './order-row';
import { setStatus } from './set-status';

const sample = sampleOrder('10000001');
const orders = fc
  .record({
    deliveryMethod: fc.constantFrom(...deliveryMethod.options),
    paymentMethod: fc.constantFrom(...paymentMethod.options),
  })
  .map((chosen) => newOrder({ ...sample, details: { ...sample.details, ...chosen }, createdAt: new Date() }));

/** Three instalments cover the total, and a fourth overpays. */
const payments = fc
  .integer({ min: 1, max: 4 })
  .map((sequence) => receivePayment({ sequence, totalReceived: sequence * 40_500 }));
const byBuyer = fc.oneof(
  fc.constantFrom(cancelAsBuyer, claimPayment),
  fc.constantFrom(...orderStatus.options).map((status) => setStatus(status, { asStaff: false })),
);
const byStaff = fc.oneof(
  fc.constantFrom(...fulfilmentStep.options).map((state) => takeStep({ state })),
  fc.constantFrom(...orderStatus.options).map((status) => setStatus(status, { asStaff: true })),
);

function apply(order: OrderRow, decide: Decision) {
  try {
    const change = decide(order);
    return { order: { ...order, ...change?.fields }, event: change?.event };
  } catch (error) {
    if (error instanceof ApiError) return { order, event: undefined };
    throw error;
  }
}

test('in any sequence a repeat changes nothing, an ending is final, and goods never leave unpaid but by ramburs', () => {
  fc.assert(
    fc.property(
      orders,
      fc.array(fc.oneof(payments, byBuyer, byStaff), { maxLength: 12 }),
      (placed, decisions) => {
        let order = placed;
        const events: string[] = [];
        for (const decide of decisions) {
          const { order: next, event } = apply(order, decide);
          expect(apply(next, decide)).toEqual({ order: next, event: undefined });
          expect(next.amountPaid).toBeGreaterThanOrEqual(order.amountPaid);
          expect(next.paymentState === 'paid').toBe(next.amountPaid >= next.pricing.total);
          order = next;
          if (event && event !== 'updated') events.push(event);
        }
        const { deliveryMethod: handover, paymentMethod: method } = order.details;
        const ramburs = '(paid,)?(cancelled,|shipped,(paid,)?(delivered,)?(paid,)?)?';
        const prepaid = '(cancelled,|paid,(cancelled,|shipped,(delivered,)?)?)?';
        const pickup = '(ready_for_pickup,)?(cancelled,|paid,(ready_for_pickup,)?(cancelled,|picked_up,)?)?';
        const allowed = handover === 'pickup' ? pickup : method === 'cash' ? ramburs : prepaid;
        expect(events.map((event) => `${event},`).join('')).toMatch(new RegExp(`^${allowed}$`));
      },
    ),
  );
});

test('nothing but the ledger makes an order paid, and a buyer can do no more than cancel', () => {
  fc.assert(
    fc.property(orders, fc.array(byBuyer), fc.array(byStaff), (placed, asBuyer, asStaff) => {
      const after = (decisions: Decision[]) =>
        decisions.reduce((order, decide) => apply(order, decide).order, placed);
      expect(['open', 'cancelled']).toContain(after(asBuyer).fulfilmentState);
      expect(['unpaid', 'claimed']).toContain(after([...asBuyer, ...asStaff]).paymentState);
    }),
  );
});
