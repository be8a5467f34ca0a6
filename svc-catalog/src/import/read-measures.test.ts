import { importRoutes } from '@rigshop/contracts/catalog';
import { workbookOf } from '@rigshop/infra/testing/workbooks';
import fc from 'fast-check';
import { readProductFile } from './read-file';

/** For each row: what was read of it, and then its warnings. No row may be lost. */
async function read(file: string | Buffer, query = {}) {
  const options = importRoutes.import.query.parse(query);
  const { drafts, notes } = await readProductFile(Buffer.from(file), options, new Date());
  expect(notes.errors).toEqual([]);
  return drafts.map(({ line, plain, specifications }) => [
    ...[plain.gtin, plain.weightKg, plain.lengthCm, plain.widthCm, plain.heightCm].filter(Boolean),
    ...specifications.map((pair) => pair.join(': ')),
    ...notes.warnings.filter((warning) => warning.line === line).map(({ note }) => note[0]),
  ]);
}

const sheet = (headings: string, cells: string[], query = {}) =>
  read([`Denumire;Preț;${headings}`, ...cells.map((cell, at) => `P${at};10;${cell}`)].join('\n'), query);

test.each([
  ['Greutate', '1,2', [1.2]],
  ['Greutate', '12', [12]],
  ['Greutate', '1.200', [1.2]],
  ['Greutate', '850', ['weight_without_unit']],
  ['Greutate', '60', ['weight_without_unit']],
  ['Greutate', '850 g', [0.85]],
  ['Greutate', '0', []],
  ['Greutate', '#REF!', ['not_a_weight']],
  ['Greutate (kg)', '60', [60]],
  ['Greutate (kg)', '850', ['not_a_weight']],
  ['Greutate (kg)', '850 g', [0.85]],
  ['GREUTATE ÎN GRAME', '1.200', [1.2]],
  ['Weight [oz]', '16', [0.454]],
  ['Weight;Weight unit', '2;lb', [0.907]],
  ['Greutate (kg);Greutate netă;Greutate brută (g)', '1;1;1400', [1.4]],
  ['Greutate;Greutate;EAN;EAN', '1;2;96385074;96385074', []],
  ['Cod de bare;Greutate', '5,94E+12;2', [2, 'mangled_gtin']],
  ['Dimensiuni', '45 x 20 x 48 cm', [45, 20, 48]],
  ['Dimensiuni', '45X20,5×48', [45, 20.5, 48]],
  ['Dimensiuni', '450mm * 200 * 480', [45, 20, 48]],
  ['Dimensiuni', '1,2 m x 60 cm x 50 mm', [120, 60, 5]],
  ['Dimensiuni', '1,2 m x 2 x 50 mm', ['not_a_size']],
  ['Dimensiuni', '120 x 120 x 25', ['size_without_unit']],
  ['Dimensiuni', '0,45 x 0,2 x 0,48', ['size_without_unit']],
  ['Dimensiuni', '45 x 20', ['not_a_size']],
  ['Dimensiuni', 'ATX', ['not_a_size']],
  ['Dimensiuni (L x l x H) mm', '1.200 x 120 x 25', [120, 12, 2.5]],
  ['Lungime în mm;Lă?ime (m);Height (in)', '450;0,2;10', [45, 20, 25.4]],
  ['Lungime;Lățime;Înălțime', '45;mare;48', ['not_a_size']],
  ['Lungime;Lățime;Înălțime', '80;220;20', ['size_without_unit']],
  ['Lungime', '2 m', []],
])('%s: %s gives %j', async (headings, cells, expected) => {
  expect(await sheet(headings, [cells])).toEqual([expected]);
});

test('many large numbers with no unit put the small ones in doubt, and one among many does not', async () => {
  const told = ['weight_without_unit'];
  expect(await sheet('Greutate', ['850', '9', '1.200', '2 kg'])).toEqual([told, told, [1.2], [2]]);
  expect(await sheet('Greutate', ['1,250', '2', '0,85'])).toEqual([[1.25], [2], [0.85]]);
  expect(await sheet('Greutate', ['55', '9', '2', '14', '3'])).toEqual([told, [9], [2], [14], [3]]);
  expect(await sheet('Dimensiuni', ['450x200x480', '80x22x3'])).toEqual([
    ['size_without_unit'],
    ['size_without_unit'],
  ]);
});

test('a column in grams that does not say so is never taken for kilograms', async () => {
  const column = fc.array(fc.tuple(fc.integer({ min: 1, max: 49 }), fc.integer({ min: 50, max: 30_000 })));
  await fc.assert(
    fc.asyncProperty(column, fc.boolean(), async (pairs, useGrouping) => {
      const grams = pairs.flat();
      const cells = grams.map((each) => each.toLocaleString('ro-RO', { useGrouping }));
      for (const [at, [found]] of (await sheet('Greutate', cells)).entries())
        expect([grams[at] / 1000, 'weight_without_unit']).toContain(found);
    }),
    { numRuns: 30 },
  );
});

test('a column that the owner makes a specification stays one', async () => {
  expect(await sheet('Greutate', ['60 g'], { column: '3:specification' })).toEqual([['Greutate: 60 g']]);
});

test("a workbook's numbers have the unit that they show, and its barcodes all their digits", async () => {
  const rows = [
    ['A', 10, { value: 35, format: '0\\ "g"' }, { value: 5_941_234_567_899, format: '0.00E+00' }],
    ['B', 10, { value: 2.125, format: 'General\\ \\g' }, { value: 36_000_291_452, format: '000000000000' }],
    ['C', 10, 1.234, 36_000_291_452],
  ];
  const other = [['Cod', 'EAN', 'Greutate', 'Dimensiuni'], ['X']];
  expect(
    await read(await workbookOf({ Produse: [['Denumire', 'Preț', 'Greutate', 'EAN'], ...rows], other })),
  ).toEqual([
    ['5941234567899', 0.035],
    ['036000291452', 0.002],
    ['036000291452', 1.234, 'gtin_zeros'],
  ]);
});

test("a WooCommerce variation has its parent's measures where it has none, and never its barcode", async () => {
  const file = `ID,Type,SKU,"GTIN, UPC, EAN, or ISBN",Name,Regular price,Parent,Weight (lbs),Length (in),Width (in),Height (in),Attribute 1 name,Attribute 1 value(s)
1,variable,k,96385074,K,,,2,10,5,.5,,
2,variation,k-1,036000291452,K,10,k,,,,,Greutate,60 g
3,variation,k-2,,K,10,k,1.5,20,,,,`;
  expect(await read(file)).toEqual([
    ['036000291452', 0.907, 25.4, 12.7, 1.3, 'Greutate: 60 g'],
    [0.68, 50.8, 12.7, 1.3],
  ]);
});

test.each(['Variant Grams,Variant Barcode', 'Weight value (grams),Barcode'])(
  "a Shopify variant's %s are its own, in grams whatever unit it shows",
  async (headings) => {
    const file = `Handle,Title,Variant Price,${headings},Variant Weight Unit
k,K,10,850,'036000291452,kg
k,,11,113.398,,oz
k,,12,0.0,,kg
k,,13,,,kg`;
    expect(await read(file)).toEqual([['036000291452', 0.85], [0.113], [], []]);
  },
);
