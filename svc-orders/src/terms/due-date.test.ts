import { hasLeft, isRamburs } from '@rigshop/contracts/order-rules';
import { deliveryMethod, fulfilmentStep, paymentMethod } from '@rigshop/contracts/orders';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { toDebt } from '../debts/order-debt';
import { flagsOf } from '../lifecycle/flags';
import { takeStep } from '../lifecycle/fulfilling';
import { newOrder } from '../lifecycle/new-order';
import { applyAccount, chooseMethod, claimPayment } from '../lifecycle/paying';
import { expire, remindOrExpire } from '../lifecycle/remind-and-expire';
import { balance } from '../lifecycle/status';
import { apply } from '../testing/apply';
import { grantTerms } from './grant-terms';

const NOW = new Date('2027-03-01T22:30:00Z');
/** That is already 2 March in Bucharest, and summer time has begun by the due date. */
const [DUE_ON, OVERDUE_AT] = ['2027-04-01', new Date('2027-04-01T21:00:00Z')];
const settings = { ...sampleSettings, bank: { ...sampleSettings.bank, iban: 'RO49AAAA1B31007593840000' } };
const sample = sampleOrder('10000001');

const anyMethod = fc.constantFrom(...paymentMethod.options);
const onTerms = fc
  .record({ deliveryMethod: fc.constantFrom(...deliveryMethod.options), paymentMethod: anyMethod })
  .map((chosen) => {
    const placed = newOrder(
      { ...sample, details: { ...sample.details, ...chosen }, createdAt: NOW.toISOString() },
      settings.expiry.cash,
    );
    return apply(placed, grantTerms({ days: 30, creditLimit: 1_000_000 }, settings));
  });
const decisions = fc.oneof(
  fc.constantFrom(...fulfilmentStep.options).map((state) => takeStep({ state }, { now: NOW, settings })),
  fc.constantFrom('shipped', 'picked_up').map((state) => takeStep({ state }, { now: NOW, settings })),
  anyMethod.map((method) => chooseMethod(method, settings)),
  fc.constantFrom(claimPayment(NOW), remindOrExpire(new Date(OVERDUE_AT.getTime() - 1)), expire(1000)),
  fc
    .nat(3)
    .map(
      (thirds) => (order) =>
        applyAccount(
          { ...order.account, sequence: order.account.sequence + 1, totalReceived: thirds * 40_500 },
          NOW,
        )(order),
    ),
);

test('whatever happens to an order on terms, it never expires or goes ramburs, and is overdue only after its due date', () => {
  let debts = 0;
  fc.assert(
    fc.property(onTerms, fc.array(decisions, { maxLength: 12 }), (granted, steps) => {
      const order = steps.reduce(apply, granted);
      expect([
        order.cancelReason === 'expired',
        isRamburs(order.details),
        flagsOf(order).includes('payment_overdue'),
      ]).toEqual([false, false, false]);
      expect(order.paymentTerms?.dueOn).toBe(hasLeft(order) ? DUE_ON : null);

      const { outstanding } = balance(order);
      const isOwed = hasLeft(order) && outstanding > 0;
      expect(flagsOf(apply(order, remindOrExpire(OVERDUE_AT))).includes('payment_overdue')).toBe(isOwed);
      if (!isOwed) return;
      debts++;
      expect(toDebt(order)).toMatchObject({ kind: 'terms', amount: outstanding, dueOn: DUE_ON });
    }),
  );
  expect(debts).toBeGreaterThan(10);
});
