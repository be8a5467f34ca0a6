import fc from 'fast-check';
import { formatAmount, formatLei, parseLei, splitVat, toBani, toRon, times } from './money';

const amounts = fc.integer({ min: 0, max: 99_999_999_999 });

test('bani survive the trip through RON on the wire', () => {
  fc.assert(
    fc.property(amounts, (bani) => expect(toBani(JSON.parse(JSON.stringify(toRon(bani))))).toBe(bani)),
  );
});

test('net and VAT add up to the gross, the net is the nearest ban, and a negated gross negates both', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e11 }), fc.constantFrom(0, 5.5, 11, 19, 21), (gross, rate) => {
      const { net, vat } = splitVat(gross, rate);
      expect(net + vat).toBe(gross);
      expect(Math.abs(net - gross / (1 + rate / 100))).toBeLessThanOrEqual(0.5001);
      expect(splitVat(-gross, rate).net).toBe(times(net, -1));
    }),
  );
  expect(splitVat(729_900, 21)).toEqual({ net: 603_223, vat: 126_677 });
});

test('whatever the shop writes, it reads back', () => {
  fc.assert(
    fc.property(amounts, (bani) => {
      expect(parseLei(formatLei(bani))).toBe(bani);
      expect(parseLei(formatAmount(bani))).toBe(bani);
    }),
  );
  expect([formatLei(499_900), formatLei(499_950)]).toEqual(['4.999\u00a0lei', '4.999,50\u00a0lei']);
});

test.each([
  ['1299,99', 129_999],
  ['1299.9', 129_990],
  ['1.299,99', 129_999],
  ['1,299.99', 129_999],
  [' 1 299,99 RON ', 129_999],
  ['1.299', 129_900],
  ['0,5', 50],
  ['', null],
  ['-5', null],
  ['0.299', null],
  ['1.299.99', null],
  ['1299.999', null],
  ['12,34,56', null],
  ['1e3', null],
])('reads %j as %j bani', (typed, bani) => expect(parseLei(typed)).toBe(bani));
