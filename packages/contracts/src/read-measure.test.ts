import fc from 'fast-check';
import { readMeasure } from './read-measure';

const written = (value: number, locale: string, decimals: number) =>
  value.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: 3 });
const locale = fc.constantFrom('ro-RO', 'en-US', 'fr-FR');
const gap = fc.constantFrom('', ' ', '\u00a0');

test.each([
  ['1,2', 1.2],
  ['.5', 0.5],
  ['1.200', 1.2],
  ['1.200 g', 1.2],
  ['1 200 grame', 1.2],
  ['1.200,5 g', 1.201],
  ['850GR.', 0.85],
  ['2 lbs', 0.907],
  ['0,00', 0],
  ['113.398 g', 'ambiguous'],
  ['850', null],
  ['0,1 g', null],
  ['-1', null],
  ['1-2 kg', null],
  ['1 kg 200 g', null],
  ['1 2', null],
  ['2 cm', null],
  ['01.feb', null],
  ['', null],
])('the weight %j is %j', (typed, expected) => expect(readMeasure(typed, 'weight')).toBe(expected));

test('kilograms and centimetres read back, with either mark and any number of decimals', () => {
  const steps = fc.record({
    grams: fc.integer({ min: 1, max: 200_000 }),
    mm: fc.integer({ min: 1, max: 4000 }),
  });
  fc.assert(
    fc.property(steps, locale, fc.nat(3), gap, ({ grams, mm }, where, decimals, space) => {
      for (const unit of ['', 'kg', 'Kg'])
        expect(readMeasure(written(grams / 1000, where, decimals) + space + unit, 'weight')).toBe(
          grams / 1000,
        );
      expect(readMeasure(`${written(mm / 10, where, decimals)}${space}cm`, 'side')).toBe(mm / 10);
      expect(readMeasure(`${written(mm, where, 0)}${space}mm`, 'side')).toBe(mm / 10);
    }),
  );
});

test('grouped grams are read rightly, or not at all', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200_000 }), locale, (grams, where) => {
      const allowed = grams < 10_000 || grams % 10 === 0 ? [grams / 1000] : [grams / 1000, 'ambiguous'];
      expect(allowed).toContain(readMeasure(written(grams, where, 0), 'weight', 0.001));
    }),
  );
});

test('whatever is typed, a number that comes out is within the limits', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[\d., '-]{0,12}(kg|g|E\+\d|lbs)?$/), (typed) => {
      const value = readMeasure(typed, 'weight');
      expect(typeof value !== 'number' || (value >= 0 && value <= 200)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
