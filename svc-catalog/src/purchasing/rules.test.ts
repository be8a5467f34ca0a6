import fc from 'fast-check';
import { needOf, promiseAtStake } from './needs';
import { rankOffers } from './rank-offers';
import { stateAfterCount } from './states';

const units = fc.nat(12);
const position = fc.record({
  stock: fc.option(units),
  level: fc.option(units),
  firm: units,
  unpaid: units,
  onOrder: units,
});

test('what is bought serves every firm order and leaves the shelf above its level, with no unit to spare', () => {
  fc.assert(
    fc.property(position, (before) => {
      const isEnough = (bought: number, served: number) =>
        (before.stock ?? 0) + before.onOrder + bought - served > (before.level ?? -1);
      const { quantity, forUnpaid } = needOf(before);
      for (const [bought, served] of [
        [quantity, before.firm],
        [quantity + forUnpaid, before.firm + before.unpaid],
      ] as const) {
        expect(isEnough(bought, served)).toBe(true);
        expect(bought === 0 || !isEnough(bought - 1, served)).toBe(true);
      }
      expect(needOf({ ...before, onOrder: before.onOrder + quantity })).toEqual({ quantity: 0, forUnpaid });
    }),
  );
});

test('the promise at stake is the earliest of a firm order that nothing on its way covers', () => {
  const waiting = (dueOn: string | null, isFirm = true) =>
    ({ orderId: '1', kind: 'order', units: 2, isFirm, dueOn }) as const;
  const queue = [waiting('2027-01-05'), waiting('2027-01-01', false), waiting('2027-01-09'), waiting(null)];
  expect([0, 1, 2, 3, 4].map((coming) => promiseAtStake(queue, coming))).toEqual([
    '2027-01-05',
    '2027-01-05',
    '2027-01-09',
    '2027-01-09',
    null,
  ]);
});

test('offers rank by having the goods, then by keeping the promise, then by cost, in whatever order they come', () => {
  const bestFirst = [
    { unitCost: 90 },
    { unitCost: 95, arrivesOn: '2027-01-04' },
    { unitCost: 80, arrivesOn: '2027-01-06' },
    { unitCost: 70, arrivesOn: '2027-01-20' },
    { unitCost: 60, stock: null },
    { unitCost: 50, stock: 2 },
    { unitCost: 40, isFresh: false },
    { unitCost: 30, stock: 0 },
  ].map((offer) => ({ supplierId: 1, stock: 3, isFresh: true, arrivesOn: '2027-01-05', ...offer }));
  fc.assert(
    fc.property(fc.shuffledSubarray(bestFirst, { minLength: bestFirst.length }), (offers) => {
      expect(rankOffers(offers, 3, '2027-01-05')).toEqual(bestFirst);
      expect(rankOffers(offers, 3, null)[0].unitCost).toBe(70);
    }),
  );
});

test('an order is open exactly while a line lacks goods, unless it was ended', () => {
  const lines = fc.array(fc.record({ quantity: fc.integer({ min: 1, max: 3 }), received: fc.nat(4) }), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(lines, (counts) => {
      const lacking = counts.filter(({ quantity, received }) => received < quantity).length;
      for (const state of ['open', 'received'] as const)
        expect(stateAfterCount(state, counts)).toBe(lacking > 0 ? 'open' : 'received');
      for (const state of ['closed', 'cancelled'] as const)
        expect(stateAfterCount(state, counts)).toBe(state);
    }),
  );
});
