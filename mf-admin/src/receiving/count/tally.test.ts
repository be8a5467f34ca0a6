import fc from 'fast-check';
import {
  NO_TALLY,
  rowsOf,
  scanKnown,
  scanOnPaper,
  withSerial,
  withTie,
  type Paper,
  type Tally,
} from './tally';

const card = { productId: 1, name: 'Card', sku: 'GPU-1', gtin: '0036000291452', needsSerial: true };
const paste = { productId: 2, name: 'Paste', sku: 'MX-4', gtin: null, needsSerial: false };
const fan = { productId: 3, name: 'Fan', sku: 'FAN-9', gtin: null, needsSerial: false };
const STRANGE_BARCODE = '4006381333931';
const paper: Paper = {
  awaited: [
    { product: card, left: 3 },
    { product: paste, left: 20 },
  ],
  codes: [
    { code: 'DE-1', productId: 1, units: 1 },
    { code: 'BOX-10', productId: 2, units: 10 },
    { code: 'BOTH', productId: 1, units: 1 },
    { code: 'BOTH', productId: 2, units: 1 },
  ],
  unmatched: [{ code: 'NEW-1', line: 4 }],
};

const scanned = (codes: string[], from: Tally = NO_TALLY) =>
  codes.reduce(
    (tally, code) =>
      scanOnPaper(tally, paper, code) ??
      scanKnown(tally, code, { products: code === fan.sku ? [fan] : [], isSerial: code === 'SOLD-1' }),
    from,
  );
const counted = (tally: Tally) =>
  tally.counts.map(({ product, quantity, serials }) => [product.name, quantity, ...serials].join(' '));

test.each([
  [['036000291452', 'A1', 'gpu 1', 'A2'], ['Card 2 A1 A2'], []],
  [['DE-1', 'A1', 'A2', 'A3'], ['Card 3 A1 A2 A3'], []],
  [['BOX-10', 'MX-4'], ['Paste 11'], []],
  [['MX-4', '*20'], ['Paste 20'], []],
  [['DE-1', 'A1', 'A2', '*1'], ['Card 2 A1 A2'], []],
  [['DE-1', 'FAN-9'], ['Card 1', 'Fan 1'], []],
  [['*5'], [], ['noProduct']],
  [['DE-1', 'A1', 'a-1'], ['Card 1 A1'], ['serialTwice']],
  [['DE-1', 'SOLD-1'], ['Card 1'], ['serialKnown']],
  [['MX-4', 'A1'], ['Paste 1'], ['unknown']],
  [['DE-1', '---'], ['Card 1'], ['unknown']],
  [['BOTH'], [], ['shared']],
  [['DE-1', STRANGE_BARCODE, 'A1'], ['Card 1'], ['unknown', 'unknown']],
  [['DE-1', 'NEW-1', 'A1'], ['Card 1'], ['unknown', 'unmatched']],
])('%j counts %j and refuses %j', (codes, counts, problems) => {
  const tally = scanned(codes);
  expect([counted(tally), tally.problems.map(({ kind }) => kind)]).toEqual([counts, problems]);
});

test('a tied barcode counts from then on, and a first serial lets the others follow', () => {
  const tied = withTie(scanned([STRANGE_BARCODE]), paste, STRANGE_BARCODE);
  const tally = scanned([STRANGE_BARCODE, 'B2'], withSerial(tied, paste, 'B1'));
  expect([counted(tally), tally.problems]).toEqual([['Paste 2 B1 B2'], []]);
});

test('whatever is scanned, no serial is there twice and no product has more serials than units', () => {
  const codes = [
    'DE-1',
    'MX-4',
    'BOX-10',
    'FAN-9',
    'A1',
    'a1',
    'A2',
    'A3',
    '*0',
    '*2',
    'NEW-1',
    STRANGE_BARCODE,
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...codes), { maxLength: 30 }), (scans) => {
      const rows = rowsOf(scanned(scans), paper);
      const serials = rows.flatMap((row) => row.serials.map((serial) => serial.toUpperCase()));
      expect(new Set(serials).size).toBe(serials.length);
      expect(rows.filter((row) => row.serials.length > row.quantity)).toEqual([]);
    }),
    { seed: 1 },
  );
});
