import { PARCEL_STAGES, type ParcelStage } from '@rigshop/contracts/couriers';
import { isPaidToCourier, isVoid, lineOf, unitsIn } from '@rigshop/contracts/order-rules';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { tasksOf } from '../desk/tasks';
import { correct } from '../lifecycle/correcting';
import { flagsOf } from '../lifecycle/flags';
import { cancel, takeStep } from '../lifecycle/fulfilling';
import { newOrder } from '../lifecycle/new-order';
import type { Decision, Order } from '../lifecycle/order';
import { applyAccount } from '../lifecycle/paying';
import { handedOverAt, isCovered, refundedUnits } from '../lifecycle/status';
import { newTerm } from '../lifecycle/term';
import { advanceReturn } from '../returns/advance-return';
import { restockableUnits } from '../returns/quantities';
import { restock } from '../returns/restock';
import { withdraw } from '../returns/withdraw';
import { apply } from '../testing/apply';
import { isClaimable } from '../workshop/claims';
import { askForDelivery, askToCancel, recordCancelled, recordMade, recordNotCancelled } from './awb-steps';
import { followScans } from './follow-scans';
import { fitsIn, measureBox } from './measure-box';
import { unitsOut, unitsSent, unitsWithheld, unsentLines } from './unsent';

/** A Monday. */
const START = new Date('2027-03-01T10:00:00Z');
const day = (days: number) => new Date(START.getTime() + days * 86_400_000);
const on = (days: number) => ({ now: day(days), settings: sampleSettings });

/** Three units on line 0 and one on line 1, at 100 lei each. */
function place(paymentMethod = 'banktransfer'): Order {
  const sample = sampleOrder('10000001');
  const lines = [3, 1].map((quantity, line) => ({
    ...sample.lines[0],
    line,
    id: line + 1,
    quantity,
    unitPrice: 10_000,
    total: quantity * 10_000,
  }));
  const details = { ...sample.details, paymentMethod };
  return newOrder({ ...sample, lines, total: 40_000, details, createdAt: START.toISOString() }, null);
}

const through = (order: Order, ...decisions: Decision[]) => decisions.reduce(apply, order);
const units = (line: number, quantity = 1) => [{ line, quantity }];
const lastAwb =
  (decide: (id: string) => Decision): Decision =>
  (order) =>
    decide(order.awbs.at(-1)?.id ?? '')(order);

const pay: Decision = (order) =>
  applyAccount(
    { ...order.account, sequence: order.account.sequence + 1, totalReceived: 40_000 },
    START,
  )(order);
const correctReceipt: Decision = (order) =>
  applyAccount({ ...order.account, sequence: order.account.sequence + 1, totalReceived: 0 }, START)(order);
/** As payments allows it: of an order that is paid and stands, and for the return that names the line. */
const refund =
  (line: number): Decision =>
  (order) => {
    const mayRefund = !isVoid(order) && (isCovered(order) || isPaidToCourier(order));
    if (!mayRefund || refundedUnits(order, line) >= lineOf(order, line).quantity) return null;
    const { sequence, refunds } = order.account;
    const returnId = order.returns.find(
      (each) => ['requested', 'received'].includes(each.state) && unitsIn(each.lines, line),
    )?.id;
    const lines = [{ line, quantity: 1, total: 10_000, vat: 0 }];
    const made = {
      id: `r${sequence}`,
      method: 'banktransfer',
      amount: 10_000,
      state: 'completed',
      lines,
      returnId: returnId ?? null,
    };
    return applyAccount(
      { ...order.account, sequence: sequence + 1, refunds: [...refunds, made] },
      START,
    )(order);
  };
const withdrawn =
  (line: number, days = 0): Decision =>
  (order) =>
    withdraw(
      `${order.revision}`.padEnd(36, 'w'),
      { fullName: 'A B', lines: units(line), reason: '' },
      on(days),
    )(order);
const received: Decision = (order) =>
  advanceReturn(order.returns.at(-1)?.id ?? '', { state: 'received', note: '' })(order);

const ask =
  (lines?: object[]): Decision =>
  (order) =>
    askForDelivery(
      {
        id: `awb${order.revision}`,
        request: '',
        createdAt: START.toISOString(),
        box: { grams: 1, sides: [1, 1, 1], boxes: 1 },
      },
      { courier: 'sameday', boxes: 1, lines },
    )(order);
const made = lastAwb((id) => recordMade(id, { number: `N-${id}`, cost: 2000, lockerCode: null }, START));
const cancelled = [lastAwb(askToCancel), lastAwb((id) => recordCancelled(id, day(30)))];
const scanned = (now: number, ...scans: [number, ParcelStage | null][]) =>
  lastAwb((id) =>
    followScans(
      id,
      scans.map(([days, stage]) => ({ at: day(days), stage, text: `${stage}` })),
      day(now),
    ),
  );
const byHand = (lines?: object[]) => takeStep({ state: 'shipped', lines }, on(0));
const end = (state: string, shipment: number, days = 1) => takeStep({ state, shipment }, on(days));

test('in any sequence each unit is in one place, none is sold twice, and the ramburs is asked for once', () => {
  const line = fc.constantFrom(0, 1);
  const some = fc.option(
    fc.tuple(line, fc.integer({ min: 1, max: 2 })).map(([at, quantity]) => units(at, quantity)),
    { nil: undefined },
  );
  const steps = fc.oneof(
    fc.constantFrom([pay], [pay], [cancel('staff', START)], [received], cancelled, [made]),
    some.map((lines) => [ask(lines), made]),
    some.map((lines) => [byHand(lines)]),
    some.map((lines) => [ask(lines)]),
    line.chain((at) =>
      fc.constantFrom(
        [refund(at)],
        [refund(at)],
        [withdrawn(at), received],
        [withdrawn(at)],
        [restock(units(at), undefined)],
      ),
    ),
    fc
      .tuple(fc.constantFrom('delivered', 'delivered', 'refused', 'lost'), fc.integer({ min: 1, max: 3 }))
      .map(([state, number]) => [end(state, number)]),
    fc.constantFrom(...PARCEL_STAGES).map((stage) => [scanned(2, [1, stage])]),
  );
  const reached = new Set<string>();
  fc.assert(
    fc.property(
      fc.constantFrom('banktransfer', 'cash'),
      fc.array(steps, { maxLength: 20, size: 'max' }),
      (method, sequence) => {
        let order = place(method);
        for (const decide of sequence.flat()) {
          const next = apply(order, decide);
          const collecting = next.awbs.filter(
            (awb) =>
              awb.ramburs > 0 &&
              awb.state === 'made' &&
              next.shipments.some(({ number }) => number === awb.shipment),
          );
          const ofLines = next.lines.map(({ line: at, quantity, restocked }) => {
            const waiting = isVoid(next) ? 0 : unitsIn(unsentLines(next), at);
            const withheld = isVoid(next) ? 0 : unitsWithheld(next, at);
            return {
              sendsTooMany: withheld < 0 || unitsOut(next, at) > quantity,
              withholdsUnrefunded: withheld > refundedUnits(next, at),
              takesBackFromSale: restocked < lineOf(order, at).restocked,
              sellsWhatWaits: restocked + waiting + restockableUnits(next, lineOf(next, at)) > quantity,
              sellsWhatWasLost:
                restocked > lineOf(order, at).restocked && restocked + unitsSent(next, at, 'lost') > quantity,
              keepsRefundedOffSale: restocked < withheld && next.fulfilmentState !== 'cancelled',
            };
          });
          const broken = {
            collectsTwice: collecting.length > 1,
            leavesUnpaid:
              next.shipments.length > 1 &&
              !isVoid(next) &&
              next.account.totalReceived === 0 &&
              !isPaidToCourier(next),
            goesBack:
              ['delivered', 'refused', 'lost', 'cancelled'].includes(order.fulfilmentState) &&
              next.fulfilmentState !== order.fulfilmentState,
            isStuck:
              next.fulfilmentState === 'shipped' &&
              next.unsent.length === 0 &&
              next.shipments.every(({ state }) => state !== 'shipped'),
            makesTwoAtOnce: next.awbs.filter(({ state }) => state === 'making').length > 1,
          };
          expect([broken, ...ofLines].flatMap(Object.entries).filter(([, holds]) => holds)).toEqual([]);
          reached.add(`${next.fulfilmentState} ${Math.min(next.shipments.length, 2)}`);
          order = next;
        }
      },
    ),
    { numRuns: 1500 },
  );
  expect([...reached]).toEqual(
    expect.arrayContaining(['confirmed 0', 'shipped 2', 'delivered 2', 'refused 1', 'lost 1']),
  );
});

describe('part of an order leaves first', () => {
  const half = through(place(), pay, byHand(units(0, 2)), end('delivered', 1));

  test('the order is delivered with its last parcel, and the time to withdraw from all of it starts then', () => {
    expect([half.fulfilmentState, half.unsent, handedOverAt(half), tasksOf(half)]).toEqual([
      'shipped',
      [...units(0), ...units(1)],
      null,
      ['ship'],
    ]);
    const whole = through(half, byHand(), end('delivered', 2, 40));
    expect([whole.fulfilmentState, handedOverAt(whole)]).toEqual(['delivered', day(40).toISOString()]);
    const basisOn = (days: number) => through(whole, withdrawn(1, days)).returns[0].basis;
    expect([basisOn(50), basisOn(100)]).toEqual(['statutory', 'late']);
  });

  test('a refund takes the units that wait, which go on sale again, and leaves those that were returned to be inspected', () => {
    const refunded = through(half, refund(0), refund(1));
    expect([refunded.fulfilmentState, refunded.lines.map(({ restocked }) => restocked)]).toEqual([
      'delivered',
      [1, 1],
    ]);
    const returned = through(half, withdrawn(0), received, refund(0));
    expect([
      returned.unsent,
      returned.lines[0].restocked,
      restockableUnits(returned, returned.lines[0]),
    ]).toEqual([half.unsent, 0, 1]);
  });

  test('a second parcel that comes back can leave again, and one that is lost is refunded and never restocked', () => {
    const sent = through(half, byHand(units(1)));
    expect(through(sent, end('refused', 2)).unsent).toEqual(half.unsent);
    const lost = through(sent, end('lost', 2));
    expect([flagsOf(lost), isClaimable(lost, lost.lines[1])]).toEqual([['parcel_lost'], false]);
    const settled = through(lost, refund(1));
    expect([
      flagsOf(settled),
      restockableUnits(settled, settled.lines[1]),
      settled.lines[1].restocked,
    ]).toEqual([[], 0, 0]);
  });

  test('the first parcel collects all the ramburs, and the rest leaves only once that is paid', () => {
    const first = through(place('cash'), ask(units(1)), made);
    expect(first.awbs[0].ramburs).toBe(40_000);
    expect(() => ask()(first)).toThrow('The first parcel collects');
    expect(
      through(first, scanned(1, [1, 'delivered']), ask(), made).awbs.map(({ ramburs }) => ramburs),
    ).toEqual([40_000, 0]);
  });
});

describe('tracking', () => {
  const sent = through(place('cash'), ask(), made);

  test('whatever the order, repeats and batches in which scans come, a parcel ends where its latest scans say', () => {
    const journey: [number, ParcelStage | null][] = [
      [0.1, 'picked_up'],
      [0.5, 'in_transit'],
      [1, 'failed_attempt'],
      [1.2, null],
      [1.5, 'in_transit'],
      [2, 'in_locker'],
    ];
    const batches = fc.array(fc.array(fc.constantFrom(...journey)), { maxLength: 6 });
    fc.assert(
      fc.property(batches, fc.shuffledSubarray(journey, { minLength: journey.length }), (early, all) => {
        const waiting = through(sent, ...[...early, all, ...early].map((scans) => scanned(3, ...scans)));
        expect([waiting.awbs[0].stage, waiting.awbs[0].scans.length, tasksOf(waiting)]).toEqual([
          'in_locker',
          6,
          ['parcel_in_locker', 'with_courier'],
        ]);
        const delivered = through(
          waiting,
          scanned(3, [2.5, 'delivered']),
          ...early.map((scans) => scanned(4, ...scans, [3.5, 'in_transit'])),
        );
        expect([delivered.fulfilmentState, handedOverAt(delivered)]).toEqual([
          'delivered',
          day(2.5).toISOString(),
        ]);
      }),
    );
  });

  test.each([
    ['in one reply', [scanned(5, [4, 'delivered'], [2, 'returning'])]],
    [
      'after the scan of its return was dropped',
      [scanned(2, [2, 'returning']), scanned(5, [4, 'delivered'])],
    ],
    [
      'with scans in transit between',
      [scanned(3, [2, 'returning'], [3, 'in_transit']), scanned(5, [4, 'delivered'])],
    ],
  ])("a return that ends as 'delivered' is not a delivery: %s", (_how, scans) => {
    const back = through(sent, ...scans);
    expect([back.fulfilmentState, handedOverAt(back), flagsOf(back)]).toEqual(['refused', null, []]);
  });

  test('an unknown status is news and moves nothing, and three working days with none are silence', () => {
    const odd = through(sent, scanned(1, [1, null]));
    expect([odd.awbs[0].stage, apply(odd, scanned(3))]).toEqual(['created', odd]);
    expect(tasksOf(through(odd, scanned(4)))).toContain('parcel_silent');
    expect(tasksOf(through(odd, scanned(4), scanned(5, [5, 'in_transit'])))).not.toContain('parcel_silent');
  });

  test('a delivery that is dated before the parcel left, or in the future, counts from when it was heard of', () => {
    for (const days of [-3, 30])
      expect(handedOverAt(through(sent, scanned(2, [days, 'delivered'])))).toBe(day(2).toISOString());
  });
});

describe('an order that changes under its AWB', () => {
  const sent = through(place('cash'), ask(), made);
  const moved = correct({ shippingAddress: { address: 'Strada Nouă 2', city: 'Sibiu', county: 'Sibiu' } });

  test.each([
    ['is paid another way', [pay]],
    ['gets another address', [moved]],
    ['gets another phone', [correct({ phone: '0711111111' })]],
    ['has a unit refunded', [pay, ...cancelled, ask(), made, refund(0)]],
  ])('is flagged when it %s, until the AWB is made again', (_what, changes) => {
    const changed = through(sent, ...changes);
    expect(flagsOf(changed)).toEqual(['awb_outdated']);
    const again = through(changed, ...cancelled, ask(), made);
    expect([flagsOf(again), again.shipments.length, again.awbs.at(-1).ramburs]).toEqual([
      [],
      1,
      isCovered(again) ? 0 : 40_000,
    ]);
  });

  test('is flagged when it changes while the courier is being asked', () => {
    for (const change of [pay, moved])
      expect(flagsOf(through(place('cash'), ask(), change, made))).toEqual(['awb_outdated']);
  });

  test('is flagged while its buyer withdraws from goods that the courier has yet to collect', () => {
    expect(flagsOf(through(sent, withdrawn(1)))).toEqual(['awb_outdated', 'return_open']);
    expect(flagsOf(through(sent, scanned(1, [1, 'picked_up']), withdrawn(1)))).toEqual(['return_open']);
    expect(flagsOf(through(place(), pay, ask(units(0)), made, withdrawn(0)))).toEqual(['return_open']);
  });

  test('is not taken as paid to a courier that was asked to collect nothing', () => {
    const unpaid = through(place('cash'), pay, ask(), made, scanned(1, [1, 'in_transit']), correctReceipt);
    expect(flagsOf(unpaid)).toEqual(['awb_outdated']);
    const delivered = through(unpaid, scanned(2, [2, 'delivered']));
    expect([isPaidToCourier(delivered), flagsOf(delivered), tasksOf(delivered)]).toEqual([
      false,
      ['partly_paid'],
      ['decide_money'],
    ]);
  });

  test('has a day to be paid when it comes back unpaid, and keeps the invoice that its ramburs made due', () => {
    const term = newTerm(sampleSettings.expiry.banktransfer, START);
    const back = through({ ...place(), term }, pay, ask(), made, correctReceipt, ...cancelled);
    expect([back.fulfilmentState, back.wasPaid, back.term.payBy]).toEqual([
      'open',
      false,
      day(31).toISOString(),
    ]);
    expect(through(sent, pay, ...cancelled, correctReceipt)).toMatchObject({
      wasPaid: false,
      paymentRevision: 0,
    });
  });

  test('is flagged for an AWB that carries none of it and that the courier would not cancel, until its parcel ends', () => {
    const stray = through(place('cash'), ask(), cancel('staff', START), made, lastAwb(recordNotCancelled));
    expect([flagsOf(stray), tasksOf(stray)]).toEqual([['awb_outdated'], ['fix_awb']]);
    for (const stage of ['cancelled', 'returned'] as const)
      expect(tasksOf(through(stray, scanned(2, [1, stage])))).toEqual([]);
  });

  test('has the AWB cancelled when its goods leave another way, or stay', () => {
    const typedOver = takeStep({ state: 'shipped', courier: 'DPD', trackingNumber: '1' }, on(0));
    const overtaken = [
      through(sent, typedOver),
      through(sent, end('refused', 1)),
      through(place('cash'), ask(), byHand(), made),
      through(place('cash'), ask(), cancel('staff', START), made),
    ];
    expect(overtaken.map(({ awbs }) => awbs[0].state)).toEqual(Array(4).fill('cancelling'));
    expect(overtaken.map((order) => apply(order, cancelled[1]).shipments.length)).toEqual([1, 1, 1, 0]);
  });
});

test('a box holds each of its items and their volume, with its sides longest first', () => {
  const sides = fc.tuple(
    fc.integer({ min: 1, max: 90 }),
    fc.integer({ min: 1, max: 90 }),
    fc.integer({ min: 1, max: 90 }),
  );
  const measure = fc.record({
    grams: fc.nat(30_000),
    sides: sides.map((each) => each.toSorted((a, b) => b - a)),
  });
  const volume = ({ sides: [a, b, c] }) => a * b * c;
  fc.assert(
    fc.property(
      fc.array(fc.record({ measure, quantity: fc.integer({ min: 1, max: 40 }) }), { minLength: 1 }),
      (goods) => {
        const box = measureBox(goods);
        expect(goods.filter((each) => !fitsIn(each.measure, box))).toEqual([]);
        expect(volume(box)).toBeGreaterThanOrEqual(
          goods.reduce((all, each) => all + volume(each.measure) * each.quantity, 0),
        );
        expect(box.sides).toEqual(box.sides.toSorted((a, b) => b - a));
      },
    ),
  );
});
