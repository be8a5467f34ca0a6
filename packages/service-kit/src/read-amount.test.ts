import fc from 'fast-check';
import { readAmount, thousandsMarkOf } from './read-amount';

test.each([
  ['1.299,99', 129_999],
  ['1,299.99', 129_999],
  ['1 299,99', 129_999],
  ['1\u00a0299,99 LEI', 129_999],
  ["RON 1'299.9", 129_990],
  ['1.299 lei', 129_900],
  ['1.299,-', 'ambiguous'],
  ['1.234.567', 123_456_700],
  ['1299.000', 129_900],
  ['12.5000', 1250],
  ['0,5', 50],
  ['.5', 50],
  ['0.500', 50],
  ['-12,50', -1250],
  ['12,50-', -1250],
  ['(12.50)', -1250],
  ['+ 7', 700],
  ['1.29999E+03', 129_999],
  ['1,500000e+02', 15_000],
  ['1.20000E+02', 12_000],
  ['8.9E+01', 8900],
  ['1.30E+03', null],
  ['1.234567E+02', null],
  ['1.299', 'ambiguous'],
  ['1,800', 'ambiguous'],
  ...['', ' ', 'lei', '-', '1299.999', '12,34,56', '1.29.9', '1e3', '€ 12', '12 EUR', '12 50', '--1'].map(
    (text) => [text, null] as const,
  ),
])('%j reads as %j', (typed, expected) => expect(readAmount(typed)).toBe(expected));

test("a file's other amounts settle what a lone mark means, unless they disagree", () => {
  expect(readAmount('1.299', thousandsMarkOf(['1.299', '49,9', '']))).toBe(129_900);
  expect(readAmount('1,299', thousandsMarkOf(['1,299', '49.90']))).toBe(129_900);
  expect(readAmount('1.299', thousandsMarkOf(['1.299', '49.90']))).toBe('ambiguous');
  expect(readAmount('1.299', thousandsMarkOf(['1.299', '49,90', '1.5']))).toBe('ambiguous');
  expect(readAmount('1.299', thousandsMarkOf(['1.299', '2.499', '50']))).toBe('ambiguous');
});

test('an amount in any locale reads exactly or is called ambiguous, and is never another amount', () => {
  const locales = fc.constantFrom('ro-RO', 'en-US', 'fr-FR', 'de-CH');
  const amounts = fc.oneof(
    fc.integer({ min: -1e10, max: 1e10 }),
    fc.nat(1e6).map((lei) => lei * 100),
  );
  fc.assert(
    fc.property(
      amounts,
      locales,
      fc.boolean(),
      fc.constantFrom(0, 2, 3),
      (bani, locale, useGrouping, decimals) => {
        const typed = (bani / 100).toLocaleString(locale, { useGrouping, minimumFractionDigits: decimals });
        expect(decimals === 2 ? [bani] : [bani, 'ambiguous']).toContain(readAmount(typed));
      },
    ),
    { numRuns: 500 },
  );
});
