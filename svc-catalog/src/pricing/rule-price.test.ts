import fc from 'fast-check';
import { decidePrice } from './decide-price';
import { ruleFor, scopeKey } from './rule-book';
import { dearestCost, marginAt, roundUp, rulePrice } from './rule-price';

const PAYER = { vatPayer: true, vatRate: 21 };
const PLAIN = { markupPercent: 20, rounding: 'none', leastMarginPercent: null, leastMargin: null };
const OFFER = { offer: 100_000, greenStamp: 0, shelf: null };

const hundredths = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const amount = fc.oneof(fc.integer({ min: 1, max: 20_000 }), fc.integer({ min: 1, max: 1_000_000_000 }));
const anyRounding = fc.constantFrom('none', 'ends_99_bani', 'whole_leu', 'ends_9', 'ends_9_99');
const anyTerms = fc.record({
  markupPercent: hundredths(-50, 1000),
  rounding: anyRounding,
  leastMarginPercent: fc.option(hundredths(0, 90)),
  leastMargin: fc.option(fc.nat(100_000)),
});
const anyCosts = fc.record({ offer: amount, greenStamp: fc.nat(50_000), shelf: fc.option(amount) });
const anyVat = fc.record({ vatPayer: fc.boolean(), vatRate: hundredths(1, 30) });

const bookOf = (rules: object[], maxJumpPercent = 15) => ({
  rules: new Map(rules.map((rule) => [scopeKey(rule), rule])),
  parents: new Map([['ssd', 'parts']]),
  vat: PAYER,
  maxJumpPercent,
});

test.each([
  ['a markup and VAT', {}, {}, PAYER, 145_200],
  ['the green stamp, with no markup on it', {}, { greenStamp: 1000 }, PAYER, 146_410],
  ['a least margin in percent', { leastMarginPercent: 20 }, {}, PAYER, 151_250],
  ['a least margin in lei', { leastMargin: 30_000 }, {}, PAYER, 157_300],
  ['dearer units on the shelf', { leastMargin: 1000 }, { shelf: 130_000 }, PAYER, 158_510],
  ['cheaper units on the shelf', { leastMargin: 1000 }, { shelf: 50_000 }, PAYER, 145_200],
  ["the supplier's VAT as a cost", { leastMargin: 30_000 }, {}, { ...PAYER, vatPayer: false }, 151_000],
  [
    'that VAT once on the shelf',
    { leastMargin: 30_000 },
    { shelf: 130_000 },
    { ...PAYER, vatPayer: false },
    160_000,
  ],
])('a price with %s', (_name, terms, costs, vat, price) => {
  expect(rulePrice({ ...PLAIN, ...terms }, { ...OFFER, ...costs }, vat)).toBe(price);
});

test.each([
  ['ends_99_bani', 123_400, 123_499],
  ['whole_leu', 123_401, 123_500],
  ['ends_9', 123_400, 123_900],
  ['ends_9', 123_901, 124_900],
  ['ends_9_99', 123_999, 123_999],
  ['ends_9', 1120, 1200],
  ['ends_9_99', 1120, 1199],
])('%s takes %d bani to %d', (rounding, price, rounded) => expect(roundUp(price, rounding)).toBe(rounded));

test('rounding adds less than ten lei, and less than a tenth from ten lei up', () => {
  fc.assert(
    fc.property(amount, anyRounding, (price, rounding) => {
      const added = roundUp(price, rounding) - price;
      expect(added).toBeGreaterThanOrEqual(0);
      expect(added).toBeLessThan(Math.min(1000, Math.max(100, price / 10)));
    }),
  );
});

test('a price is whole bani, and keeps each least margin on the offer and on the shelf', () => {
  fc.assert(
    fc.property(anyTerms, anyCosts, anyVat, (terms, costs, vat) => {
      const price = rulePrice(terms, costs, vat);
      const cost = dearestCost(costs, vat);
      const { margin } = marginAt(price, cost, vat);
      expect(Number.isSafeInteger(price) && price > 0).toBe(true);
      expect(cost).toBeGreaterThanOrEqual(Math.max(costs.offer + costs.greenStamp, costs.shelf ?? 0));
      expect(margin).toBeGreaterThanOrEqual(terms.leastMargin ?? -Infinity);
      expect((margin * 100) / (margin + cost) + 1e-9).toBeGreaterThanOrEqual(
        terms.leastMarginPercent ?? -Infinity,
      );
    }),
  );
});

test('a dearer offer never gives a lower price', () => {
  fc.assert(
    fc.property(anyTerms, anyCosts, anyVat, fc.nat(2000), (terms, costs, vat, more) => {
      const dearer = rulePrice(terms, { ...costs, offer: costs.offer + more }, vat);
      expect(dearer).toBeGreaterThanOrEqual(rulePrice(terms, costs, vat));
    }),
  );
});

test('a brand wins over a category, and a category over the one above it', () => {
  const inOrder = ['ASUS', null].flatMap((brand) =>
    ['ssd', 'parts', null].map((category) => ({ brand, category })),
  );
  const others = [
    { brand: 'MSI', category: 'ssd' },
    { brand: null, category: 'mice' },
  ];
  for (let first = 0; first <= inOrder.length; first++)
    expect(ruleFor(bookOf([...others, ...inOrder.slice(first)]), { brand: 'Asus', category: 'ssd' })).toBe(
      inOrder[first],
    );
});

test('no price changes by itself if it is below cost, jumps, or was set by hand', () => {
  let applied = 0;
  fc.assert(
    fc.property(
      anyTerms,
      anyCosts,
      hundredths(0.5, 1.5),
      fc.nat(100),
      fc.boolean(),
      (terms, costs, drift, jump, isRuled) => {
        const price = Math.ceil(rulePrice(terms, costs, PAYER) * drift);
        const product = {
          ...costs,
          category: null,
          brand: null,
          price,
          ruledPrice: isRuled ? price : null,
          rejectedPrices: [],
        };
        const move = decidePrice(bookOf([{ ...terms, category: null, brand: null }], jump), product);
        if (!move || move.reason || move.price === price) return;
        applied++;
        expect(isRuled).toBe(true);
        expect(Math.abs(move.price - price) * 100).toBeLessThanOrEqual(price * jump);
        expect(Math.round(move.price / 1.21)).toBeGreaterThanOrEqual(dearestCost(costs, PAYER));
      },
    ),
    { numRuns: 500 },
  );
  expect(applied).toBeGreaterThan(20);
});
