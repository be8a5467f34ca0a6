import { deliveryMethod, fulfilmentStep, orderStatus, paymentMethod } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { apply } from '../testing/apply';
import { cancel, setStatus, takeStep } from './fulfilling';
import { newOrder } from './new-order';
import type { Decision, Order } from './order';
import { applyAccount, chooseMethod, claimPayment } from './paying';
import { expire, remindOrExpire } from './remind-and-expire';
import { reopen } from './reopen';
import { paymentStateOf } from './status';
import { dueAtOf, payByOf } from './term';

/** A Monday. The sample settings remind after one day and expire after two. */
const PLACED = new Date('2027-03-01T10:00:00Z');
const after = (hours: number) => new Date(PLACED.getTime() + hours * 3_600_000);
const settings = { ...sampleSettings, bank: { ...sampleSettings.bank, iban: 'RO49AAAA1B31007593840000' } };
const moment = { now: PLACED, settings };

const sample = sampleOrder('10000001');
const place = (chosen: object = {}) =>
  newOrder(
    { ...sample, details: { ...sample.details, ...chosen }, createdAt: PLACED.toISOString() },
    settings.expiry.cash,
  );
const anyMethod = fc.constantFrom(...paymentMethod.options);
const orders = fc
  .record({ deliveryMethod: fc.constantFrom(...deliveryMethod.options), paymentMethod: anyMethod })
  .map(place);

/** Three instalments cover the total, and a fourth overpays. */
const instalments = (sequence: number) =>
  applyAccount({ ...place().account, sequence, totalReceived: sequence * 40_500 }, PLACED);
const payments = fc.integer({ min: 1, max: 4 }).map(instalments);
const byBuyer = fc.oneof(
  fc.constantFrom(cancel('buyer', PLACED), claimPayment(PLACED)),
  anyMethod.map((method) => chooseMethod(method, settings)),
  anyMethod.map((method) => claimPayment(PLACED, method)),
);
const byStaff = fc.oneof(
  fc.constantFrom(...fulfilmentStep.options).map((state) => takeStep({ state }, moment)),
  fc.constantFrom(...orderStatus.options).map((status) => setStatus(status, moment)),
  fc.constant(reopen(settings, after(1000)).decide),
);
const byClock = fc.constantFrom(remindOrExpire(after(30)), remindOrExpire(after(500)), expire(1000));

const through = (order: Order, ...decisions: Decision[]) => decisions.reduce(apply, order);

test('in any sequence a repeat changes nothing, goods leave unpaid only by ramburs, and nothing with money on it expires', () => {
  const reached = new Set<string>();
  fc.assert(
    fc.property(
      orders,
      fc.array(fc.oneof(payments, byBuyer, byStaff, byStaff, byClock), { maxLength: 25, size: 'max' }),
      (placed, decisions) => {
        let order = placed;
        for (const decide of decisions) {
          const next = apply(order, decide);
          const paid = next.account.totalReceived;
          const { deliveryMethod: handover, paymentMethod: method } = next.details;
          const broken = {
            repeats: apply(next, decide) !== next,
            forgetsMoney: paid < order.account.totalReceived,
            misstatesMoney: (paymentStateOf(next) === 'paid') !== paid >= next.total,
            leavesUnpaid:
              next.shipments.length > 0 && paid < next.total && (method !== 'cash' || handover === 'pickup'),
            cancelsWhatLeft: next.fulfilmentState === 'cancelled' && next.shipments.length > 0,
            expiresWithMoney: next.cancelReason === 'expired' && order.cancelReason === null && paid > 0,
            revives: isVoid(order) && !isVoid(next) && order.cancelReason !== 'expired',
          };
          expect(Object.entries(broken).filter(([, holds]) => holds)).toEqual([]);
          reached.add(next.cancelReason ?? next.fulfilmentState);
          order = next;
        }
      },
    ),
    { numRuns: 1000 },
  );
  expect(reached.size).toBe(11);
});

test('nothing but the ledger makes an order paid, and a buyer can do no more than cancel', () => {
  fc.assert(
    fc.property(orders, fc.array(byBuyer), fc.array(byStaff), (placed, asBuyer, asStaff) => {
      expect(['open', 'cancelled']).toContain(through(placed, ...asBuyer).fulfilmentState);
      expect(['unpaid', 'claimed']).toContain(paymentStateOf(through(placed, ...asBuyer, ...asStaff)));
    }),
  );
});

test('there is one reminder, and then the question to payments', () => {
  expect(dueAtOf(place())).toEqual(after(24).toISOString());
  const reminded = through(
    place(),
    remindOrExpire(after(23)),
    remindOrExpire(after(24)),
    remindOrExpire(after(47)),
  );
  expect([reminded.revision, reminded.term.reminded, dueAtOf(reminded)]).toEqual([
    2,
    true,
    after(48).toISOString(),
  ]);
  const overdue = through(reminded, expire(9), remindOrExpire(after(48)), expire(2));
  expect([overdue.fulfilmentState, dueAtOf(overdue)]).toEqual(['open', null]);
  expect(through(overdue, expire(overdue.revision)).cancelReason).toBe('expired');
});

test.each([
  ['on Monday gains nothing', 0, after(48).toISOString()],
  ['on Wednesday keeps the order through Thursday', 47, '2027-03-04T21:59:00.000Z'],
  ['on Friday keeps it through Monday', 96, '2027-03-08T21:59:00.000Z'],
])('a claim %s, however the buyer goes on', (_what, hours, payBy) => {
  fc.assert(
    fc.property(fc.array(fc.oneof(byBuyer, fc.constant(claimPayment(after(500))))), (decisions) => {
      const order = through(place(), claimPayment(after(hours)), ...decisions);
      expect(payByOf(order)).toBe(order.fulfilmentState === 'open' ? payBy : null);
    }),
  );
});

test('a claim or money that arrives while payments is being asked withdraws the question', () => {
  const overdue = through(place(), remindOrExpire(after(48)));
  for (const decide of [claimPayment(after(48)), instalments(1)])
    expect(through(overdue, decide, expire(overdue.revision)).fulfilmentState).toBe('open');
});

test('the rest of a part payment can be claimed too, and the order still neither expires nor can be cancelled', () => {
  const part = through(place(), claimPayment(PLACED), instalments(1));
  const claimed = through(part, claimPayment(PLACED), cancel('buyer', PLACED));
  expect([paymentStateOf(part), paymentStateOf(claimed), payByOf(claimed)]).toEqual([
    'partly_paid',
    'claimed',
    null,
  ]);
});

test('a second claim names the way that the buyer paid after all, and gains no time', () => {
  const claimed = through(place(), claimPayment(PLACED, 'banktransfer'));
  const again = through(claimed, claimPayment(after(40), 'revolutpay'));
  expect([again.details.paymentMethod, payByOf(again)]).toEqual(['revolutpay', payByOf(claimed)]);
});

test('ramburs expires until staff confirm it, and a pickup gets its time anew when it is ready', () => {
  const ramburs = place({ paymentMethod: 'cash' });
  expect([ramburs, through(ramburs, takeStep({ state: 'confirmed' }, moment))].map(payByOf)).toEqual([
    after(48).toISOString(),
    null,
  ]);
  const ready = through(
    place({ deliveryMethod: 'pickup' }),
    takeStep({ state: 'ready_for_pickup' }, { settings, now: after(40) }),
  );
  expect(payByOf(ready)).toBe(after(88).toISOString());
});
