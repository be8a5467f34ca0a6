import fc from 'fast-check';
import { readBarcode } from './read-barcode';

function read(cell: string) {
  const notes: string[] = [];
  return [readBarcode(cell, 'EAN', (code) => notes.push(code)), ...notes];
}

const gtins = fc.stringMatching(/^0{0,3}[1-9]\d{12}$/).chain((digits) =>
  fc.constantFrom(7, 11, 12, 13).map((length) => {
    const body = digits.slice(0, length);
    const total = Array.from(body, Number)
      .toReversed()
      .reduce((sum, digit, at) => sum + digit * (at % 2 ? 1 : 3), 0);
    return body + ((10 - (total % 10)) % 10);
  }),
);

test.each([
  ['5 941234-567899', ['5941234567899']],
  ["'036000291452", ['036000291452']],
  ['="036000291452"', ['036000291452']],
  ['5941234567899,00', ['5941234567899']],
  ['5.941.234.567.899', ['5941234567899']],
  ['5.941234567899E+12', ['5941234567899']],
  ['36000291452', ['036000291452', 'gtin_zeros']],
  ['5.94E+12', [undefined, 'mangled_gtin']],
  ['5,94123E+12', [undefined, 'mangled_gtin']],
  ['5941234567899, 036000291452', [undefined, 'not_a_gtin']],
  ['#N/A', [undefined, 'not_a_gtin']],
  ['17', [undefined, 'not_a_gtin']],
  ['0', [undefined]],
])('%s gives %j', (cell, expected) => expect(read(cell)).toEqual(expected));

test('a barcode is read as it is, and never with one digit wrong', () => {
  fc.assert(
    fc.property(gtins, fc.nat(), fc.integer({ min: 1, max: 9 }), (gtin, place, error) => {
      expect(read(gtin)).toEqual([gtin]);
      const digits = Array.from(gtin, Number);
      const at = place % digits.length;
      expect(read(digits.with(at, (digits[at] + error) % 10).join(''))[0]).toBeUndefined();
    }),
  );
});

test('what a spreadsheet makes of a barcode is the same number, or a warning', () => {
  fc.assert(
    fc.property(gtins, fc.nat(13), (gtin, decimals) => {
      for (const saved of [String(Number(gtin)), Number(gtin).toExponential(decimals).toUpperCase()]) {
        const [found, note] = read(saved);
        expect(found === undefined ? note !== undefined : Number(found) === Number(gtin)).toBe(true);
      }
    }),
  );
});
