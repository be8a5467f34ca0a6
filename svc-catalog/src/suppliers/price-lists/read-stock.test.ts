import fc from 'fast-check';
import { readLeadDays, readStock } from './read-stock';

test.each<[number | null | undefined, string[]]>([
  [11, ['>10', '> 10', 'peste 10 buc.', '11', '11,00', '11 buc', 'În stoc: 11']],
  [10, ['10+', '+10', '>=10', '≥ 10', '10-20', '10 – 50 buc']],
  [1200, ['1200', '1.200', '1,200', '1 200']],
  [5, ['5.000']],
  [1, ['în stoc', 'IN STOC', '?n stoc', 'In stock', 'stoc limitat', 'Disponibil', 'da', 'Yes', '<5', '+++']],
  [
    0,
    ['0', '-2', '-', 'nu', 'la comandă', 'Nu este în stoc', 'stoc epuizat', 'Indisponibil', 'out of stock'],
  ],
  [0, ['În stoc furnizor', 'Disponibil la comandă', 'precomandă', '15.01.2027', '2027-01-15', '<1']],
  [null, ['', 'la cerere', 'N/A', 'Sunați']],
  [undefined, ['612,40', 'Samsung', 'RON', '5901234123457', 'DE-20417']],
])('stock is %s for %j', (units, cells) => {
  expect(cells.map(readStock)).toEqual(cells.map(() => units));
});

test('no way of writing a stock promises more than the supplier has', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 99_999 }), fc.integer({ min: 1, max: 500 }), (has, gap) => {
      const lower = Math.max(has - gap, 0);
      const truths = [has, has.toLocaleString('ro'), has.toLocaleString('en'), `${has}.000`, `>${lower}`];
      for (const cell of [...truths, `${lower}+`, `<${has + gap}`, `${lower}-${has + gap}`])
        expect(readStock(String(cell))).toBeLessThanOrEqual(has);
    }),
  );
});

test.each([
  ['3', 3],
  ['2-4 zile lucrătoare', 4],
  ['48h', 2],
  ['24-72 ore', 3],
  ['2 săptămâni', 10],
  ['imediat', 0],
  ['curând', undefined],
  ['999', undefined],
])('a lead time of %j is %s days', (cell, days) => {
  expect(readLeadDays(cell)).toBe(days);
});
