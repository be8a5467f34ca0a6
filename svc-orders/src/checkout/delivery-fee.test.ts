import { sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { deliveryFee } from './delivery-fee';

const bani = fc.integer({ min: 0, max: 1_000_000 });
const ron = bani.map((amount) => amount / 100);
const released = fc.record({
  fee: ron,
  freeInBucharest: fc.boolean(),
  freeAbove: fc.option(ron),
  expressFee: fc.option(ron),
});
const delivery = fc.record({
  deliveryMethod: fc.constantFrom('delivery', 'locker', 'pickup', null),
  express: fc.boolean(),
  countyCode: fc.constantFrom('B', 'IF', 'CJ', null),
  grams: fc.integer({ min: 0, max: 200_000 }),
});
const feeOf = (rule, goods, to) => deliveryFee({ ...sampleSettings.delivery, ...rule }, goods, to);

test('with no locker fee and no steps, weight costs nothing and a locker costs what home delivery costs', () => {
  fc.assert(
    fc.property(released, bani, delivery, (rule, goods, to) => {
      const isFree =
        (rule.freeInBucharest && to.countyCode === 'B') || goods / 100 >= (rule.freeAbove ?? Infinity);
      const usual = isFree ? 0 : Math.round(rule.fee * 100);
      const express = to.express ? Math.round((rule.expressFee ?? 0) * 100) : 0;
      expect(feeOf(rule, goods, to)).toBe(
        { delivery: usual + express, locker: usual }[to.deliveryMethod] ?? 0,
      );
    }),
  );
});

test('only the heaviest step passed is added, from its first gram, and never to a free delivery', () => {
  const limits = fc.uniqueArray(fc.integer({ min: 1, max: 100_000 }), { minLength: 1, maxLength: 10 });
  fc.assert(
    fc.property(limits, fc.constantFrom('delivery', 'locker'), (drawn, deliveryMethod) => {
      const sorted = drawn.toSorted((a, b) => a - b);
      const weightSteps = sorted.map((grams, at) => ({ aboveKg: grams / 1000, surcharge: at + 1 }));
      const at = (grams, countyCode = 'CJ') =>
        feeOf({ fee: 25, lockerFee: 12.5, weightSteps }, 100, { deliveryMethod, countyCode, grams });
      const base = deliveryMethod === 'locker' ? 1250 : 2500;
      expect(sorted.map((grams) => [at(grams), at(grams + 1), at(grams + 1, 'B')])).toEqual(
        sorted.map((_grams, step) => [base + step * 100, base + step * 100 + 100, 0]),
      );
    }),
  );
});

test('a locker can be free where home delivery is not', () => {
  const fees = ['locker', 'delivery'].map((deliveryMethod) =>
    feeOf({ lockerFee: 0 }, 100, { deliveryMethod, countyCode: 'CJ' }),
  );
  expect(fees).toEqual([0, 6000]);
});
