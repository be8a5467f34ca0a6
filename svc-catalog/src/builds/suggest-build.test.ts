import { buildSlot } from '@rigshop/contracts/catalog';
import fc from 'fast-check';
import DEMO_PRODUCTS from '../../../demo/products.json';
import { missingSlots, type Parts } from './parts';
import { judgeFit, judgeGaps } from './rules';
import { cheapestBuild, suggestBuild, totalOf, type Offer } from './suggest-build';

const DEMO = DEMO_PRODUCTS.map(
  ({ price, attributes }, id) => ({ id, price: Number(price) * 100, attributes }) as Offer,
).filter(({ attributes }) => buildSlot.safeParse(attributes.kind).success);

/** The demo's parts at any prices, with some of them gone and some with a value missing. */
const stocks = fc
  .tuple(
    ...DEMO.map(() =>
      fc.record({ price: fc.integer({ min: 1, max: 300_000 }), luck: fc.noBias(fc.nat(39)) }),
    ),
  )
  .map((draws) =>
    DEMO.flatMap((offer, at) => {
      const { price, luck } = draws[at] ?? { price: 0, luck: 0 };
      const values = Object.entries(offer.attributes).filter(
        (_value, place) => place === 0 || place !== luck,
      );
      return luck > 35 ? [] : [{ ...offer, price, attributes: Object.fromEntries(values) } as Offer];
    }),
  );

function faultsOf(build: Offer[]) {
  const parts: Parts = Object.fromEntries(build.map(({ attributes }) => [attributes.kind, attributes]));
  const objections = [...judgeFit(parts), ...judgeGaps(parts)].filter(
    ({ outcome }) => outcome !== 'fits' && outcome !== 'note',
  );
  return [
    ...objections,
    ...missingSlots(parts),
    ...(Object.keys(parts).length < build.length ? ['a slot twice'] : []),
  ];
}

test('every suggested build passes every rule and fits its budget', () => {
  let suggested = 0;
  fc.assert(
    fc.property(stocks, fc.noBias(fc.integer({ min: 0, max: 2_000_000 })), (stock, budget) => {
      const build = suggestBuild(stock, budget);
      const cheapest = cheapestBuild(stock);
      expect(build !== null).toBe(cheapest !== null && totalOf(cheapest) <= budget);
      if (!build) return;
      suggested++;
      expect(faultsOf(build)).toEqual([]);
      expect(totalOf(build)).toBeLessThanOrEqual(budget);
      expect(stock).toEqual(expect.arrayContaining(build));
    }),
    { numRuns: 80 },
  );
  expect(suggested).toBeGreaterThan(20);
});

test('the price that it names as the least buys a PC, and one ban less does not', () => {
  const least = totalOf(cheapestBuild(DEMO) ?? []);
  expect(faultsOf(suggestBuild(DEMO, least) ?? [])).toEqual([]);
  expect(suggestBuild(DEMO, least - 1)).toBeNull();
});

test.each([
  [4500, 'GeForce RTX 5060'],
  [6500, 'GeForce RTX 5070'],
  [12_000, 'GeForce RTX 5080'],
])('%i lei go first to the graphics card: %s', (lei, gpuChip) => {
  expect(suggestBuild(DEMO, lei * 100)?.map(({ attributes }) => attributes)).toContainEqual(
    expect.objectContaining({ gpuChip }),
  );
});
