import fc from 'fast-check';
import { contentsOf, countOf, scan, type Box } from './scan';

const ssd = { line: 0, sku: 'SSD-2TB', gtin: '0740617329902', quantity: 2, serials: [], serialsLeft: 2 };
const pc = { line: 3, sku: 'PC-Nova', gtin: null, quantity: 1, serials: ['NV-001'], serialsLeft: 0 };
const lines = [ssd, pc];

function scanned(...codes: string[]): [Box, string[]] {
  const problems: string[] = [];
  let box: Box = [];
  for (const code of codes) {
    const next = scan(box, lines, code);
    if (typeof next === 'string') problems.push(next);
    else box = next;
  }
  return [box, problems];
}

test('a product is known by its barcode in either length or by its SKU as typed, and the next code is its serial', () => {
  const [box, problems] = scanned('740617329902', 'A1', 'ssd 2tb', 'A2', 'pc-nova', 'nv001');
  expect([contentsOf(box, lines), problems]).toEqual([
    {
      lines: [
        { line: 0, quantity: 2 },
        { line: 3, quantity: 1 },
      ],
      serials: [
        { line: 0, serials: ['A1', 'A2'] },
        { line: 3, serials: [] },
      ],
    },
    [],
  ]);
});

test.each([
  ["another product's barcode is not taken for a serial", ['SSD-2TB', '4006381333931'], 'otherProduct'],
  ['a third of two', ['SSD-2TB', 'SSD-2TB', 'SSD-2TB'], 'tooMany'],
  ['one serial twice', ['SSD-2TB', 'A1', 'SSD-2TB', 'a-1'], 'serialTwice'],
  ['a serial before its product', ['A1'], 'unknown'],
  ['another unit than the one that was set aside', ['PC-Nova', 'NV-002'], 'otherUnit'],
  ['a code with nothing in it', ['SSD-2TB', '--'], 'unknown'],
])('%s is refused', (_what, codes, problem) => {
  expect(scanned(...codes)).toEqual([scanned(...codes.slice(0, -1))[0], [problem]]);
});

test('whatever is scanned, the box holds no more than was ordered, and no serial twice', () => {
  const code = fc.oneof(
    fc.constantFrom('SSD-2TB', ssd.gtin, 'PC-Nova', 'NV-001', 'A1', 'A2', 'A3'),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(code), (codes) => {
      const [box] = scanned(...codes);
      const serials = box.flatMap(({ serial }) => serial ?? []);
      expect(lines.filter(({ line, quantity }) => countOf(box, line) > quantity)).toEqual([]);
      expect(new Set(serials).size).toBe(serials.length);
    }),
  );
});
