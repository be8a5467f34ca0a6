import { supplierClaimState } from '@rigshop/contracts/catalog';
import fc from 'fast-check';
import { NEXT_STEPS, outcomeOf } from './transitions';

const origin = fc.constantFrom(
  { isBuyers: true, cameFromStock: false },
  { isBuyers: false, cameFromStock: false },
  { isBuyers: false, cameFromStock: true },
);
const steps = fc.array(fc.constantFrom(...supplierClaimState.options), { maxLength: 30, size: 'max' });

test("whatever steps are tried, a claim ends once, at most one unit goes on sale, and never the buyer's", () => {
  const reached = new Set();
  fc.assert(
    fc.property(origin, steps, fc.boolean(), (claim, tried, isSound) => {
      let state = 'to_send';
      const outcomes = [];
      for (const step of tried) {
        if (!NEXT_STEPS[state].includes(step)) continue;
        state = step;
        if (step !== 'sent') outcomes.push(outcomeOf(claim, step, isSound));
      }
      const places = outcomes.flatMap(Object.values);
      expect(outcomes).toHaveLength(NEXT_STEPS[state].length === 0 ? 1 : 0);
      expect(places).not.toContain('at_supplier');
      const onSale = places.filter((place) => place === 'on_shelf').length;
      expect(onSale).toBeLessThanOrEqual(claim.isBuyers || state === 'credited' ? 0 : 1);
      reached.add(state);
    }),
    { numRuns: 500 },
  );
  expect(reached.size).toBe(supplierClaimState.options.length);
});
