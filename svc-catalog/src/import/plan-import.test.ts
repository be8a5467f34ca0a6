import { importRoutes } from '@rigshop/contracts/catalog';
import { ENCODINGS } from '@rigshop/infra/testing/encodings';
import { workbookOf } from '@rigshop/infra/testing/workbooks';
import fc from 'fast-check';
import type { ProductRow } from '../db/schema';
import { CATEGORIES } from '../seed/categories';
import { planImport } from './plan-import';
import { openFile, readProductFile } from './read-file';
import { reportOf } from './report';

const NOW = new Date('2027-03-10T10:00:00Z');

/** Plans a file against some products, and gives the catalogue that the plan describes. */
async function plan(
  bytes: string | Buffer,
  before: ProductRow[] = [],
  query: object = {},
  categories = CATEGORIES,
) {
  const options = importRoutes.import.query.parse(query);
  const file = await readProductFile(Buffer.from(bytes), options, NOW);
  const catalogue = {
    known: before,
    categories,
    read: () => Promise.resolve(before),
    readCosts: () => Promise.resolve(new Map()),
    storedImages: new Set<string>(),
    notedImages: new Map(),
  };
  const planned = await planImport(file, catalogue, options);
  const products = [
    ...before.map(
      (product) => planned.updates.find(({ after }) => after.id === product.id)?.after ?? product,
    ),
    ...planned.creations.map(({ product }, at) => ({ ...product, id: before.length + at + 1 })),
  ];
  const report = reportOf(file, planned, 'en');
  const codes = (notes: typeof report.errors) => notes.map(({ row, code }) => `${row} ${code}`);
  return {
    ...report,
    planned,
    products,
    errors: codes(report.errors),
    warnings: codes(report.warnings),
    messages: report.errors.map(({ message }) => message),
  };
}

describe("the brand and the maker's code", () => {
  test.each([
    ['Producător', 'Dell', 'Dell', 'Dell'],
    ['Brand', 'Dell', 'Dell', 'Dell'],
    ['MARCĂ', 'Dell', 'Dell', 'Dell'],
    ['Producător;Brand', 'Dell;Alienware', 'Dell', 'Alienware'],
    ['Marca;Producator', 'Alienware;Dell', 'Dell', 'Alienware'],
    ['Brand;Vendor', 'Dell;Depozit SRL', 'Dell', 'Dell'],
    ['Producător;Brand', 'Dell;', 'Dell', null],
    ['Producător;Brand', ';Alienware', undefined, 'Alienware'],
  ])('%s as %s', async (headings, cells, maker, brand) => {
    const [product] = (await plan(`Denumire;Preț;${headings}\nA;10;${cells}`)).products;
    expect([product.maker?.name, product.brand]).toEqual([maker, brand]);
  });

  test.each([
    ['Cod;Cod producător', 'S1;M-1', 'S1', 'M-1'],
    ['SKU;MPN', 'S1;M-1', 'S1', 'M-1'],
    ['Cod;Part number', 'S1;M-1', 'S1', 'M-1'],
    ['Part Number;Model', 'M-1;X', 'M-1', 'M-1'],
    ['P/N;Model', 'M-1;X', null, 'M-1'],
    ['Cod produs;Model', 'S1;X', 'S1', null],
    ['Cod;MPN', 'S1;n/a', 'S1', null],
  ])('%s as %s', async (headings, cells, sku, makerCode) => {
    expect(await plan(`Denumire;Preț;${headings}\nA;10;${cells}`)).toMatchObject({
      products: [{ sku, makerCode }],
      warnings: [],
    });
  });

  test.each(['1,23457E+12', '#N/A', '#REF!', 'X'.repeat(61)])(
    'the code %s is left out, and its row goes in',
    async (cell) => {
      expect(await plan(`Denumire;Preț;MPN\nA;10;${cell}`)).toMatchObject({
        products: [{ makerCode: null }],
        warnings: ['2 not_a_maker_code'],
      });
    },
  );

  test('a code that lost its zeros in a spreadsheet stays as it was', async () => {
    const { products } = await plan('Denumire;Preț;MPN\nA;10;00457');
    expect(await plan('Denumire;Preț;MPN\nA;10;457', products)).toMatchObject({ unchanged: 1 });
  });
});

describe('the cost', () => {
  test.each([
    'Preț achiziție',
    'PRET DE ACHIZITIE (lei, fara TVA)',
    'Pre? achizi?ie',
    'Cost',
    'Cost mediu',
    'Purchase price',
  ])('%s is the cost', async (heading) =>
    expect(await plan(`Denumire;Preț;${heading}\nA;10;6,5`)).toMatchObject({
      changes: [{ price: 10, cost: 6.5 }],
      warnings: [],
    }),
  );

  test.each(['Preț achiziție cu TVA', 'Cost (EUR)', 'Cost €', 'Cost transport'])(
    '%s is not',
    async (heading) =>
      expect(await plan(`Denumire;Preț;${heading}\nA;10;6,5`)).toMatchObject({
        changes: [{ cost: null }],
        warnings: ['1 column_not_read'],
      }),
  );

  test.each([
    ['1.299,50 lei', 1299.5, []],
    ['12,3456', 12.35, []],
    ['1.012,3449', 1012.34, []],
    ['', null, []],
    ['0', null, []],
    ['0,0000', null, []],
    ['-', null, []],
    ['1.299', null, ['2 ambiguous_number']],
    ['-5', null, ['2 not_a_cost']],
    ['20 EUR', null, ['2 not_a_cost']],
    ['20,1234 EUR', null, ['2 not_a_cost']],
    ['#N/A', null, ['2 not_a_cost']],
    ['2500', 2500, ['2 cost_above_price']],
  ])('the cell %j gives %j', async (cell, cost, warnings) => {
    expect(await plan(`Denumire;Preț;Cost\nA;2000;${cell}`)).toMatchObject({ changes: [{ cost }], warnings });
  });

  test('one in another currency is left out', async () => {
    const { products } = await plan('Cod;Denumire;Preț\nS1;A;100');
    expect(await plan('Cod;Cost;Moneda\nS1;12;EUR', products)).toMatchObject({
      unchanged: 1,
      warnings: ['2 foreign_cost'],
    });
  });

  test("each Shopify variant has its own, and its vendor's brand", async () => {
    const { changes, products } = await plan(
      'Handle,Title,Vendor,Option1 Name,Option1 Value,Variant Price,Cost per item,Google Shopping / MPN\n' +
        'k,K,Ducky,Colour,Red,100,61.20,D-1\nk,,,,Blue,100,,',
    );
    expect(changes.map(({ cost }) => cost)).toEqual([61.2, null]);
    expect(products).toMatchObject([
      { brand: 'Ducky', makerCode: 'D-1' },
      { brand: 'Ducky', makerCode: null },
    ]);
  });

  test('WooCommerce gives it as meta or as an attribute, which is no specification', async () => {
    const { changes, products, warnings } = await plan(
      'ID,Type,Name,Regular price,Brands,Meta: _wc_cog_cost,Attribute 1 name,Attribute 1 value(s)\n' +
        '1,simple,A,100,"AOC, Agon",61.2,Cost per pagină,0.1\n2,simple,B,100,,,Preț achiziție,55',
    );
    expect(changes.map(({ cost }) => cost)).toEqual([61.2, 55]);
    expect(products.map(({ brand, specifications }) => [brand, specifications])).toEqual([
      ['AOC', { 'Cost per pagină': '0.1' }],
      [null, {}],
    ]);
    expect(warnings).toEqual(['3 cost_not_shown']);
  });

  test('it is no specification by choice, nor inside their cell', async () => {
    const { products } = await plan(
      'Denumire;Preț;Pret furnizor EUR;Specificații\nA;100;12;Culoare: alb|Adaos: 20%',
      [],
      { column: '3:specification' },
    );
    expect(products[0].specifications).toEqual({ Culoare: 'alb' });
  });
});

describe('the green stamp and reverse charge', () => {
  test.each(['Timbru verde', 'TIMBRU VERDE (lei, fara TVA)', 'Taxă verde', 'Taxa DEEE', 'Green tax'])(
    '%s is the stamp',
    async (heading) =>
      expect((await plan(`Denumire;Preț;${heading}\nA;10;1,5`)).products).toMatchObject([
        { greenStamp: 1.5 },
      ]),
  );

  test.each([
    ['0,25 lei/buc', 0.25, []],
    ['1.500', 1.5, []],
    ['4,500 RON', 4.5, []],
    ['0', 0, []],
    ['-', null, []],
    ['inclus', null, ['2 not_a_stamp']],
    ['0,125', null, ['2 not_a_stamp']],
    ['2 EUR', null, ['2 not_a_stamp']],
    ['900', null, ['2 not_a_stamp']],
  ])('the stamp %j gives %j', async (cell, greenStamp, warnings) => {
    expect(await plan(`Denumire;Preț;Timbru verde\nA;10;${cell}`)).toMatchObject({
      products: [{ greenStamp }],
      warnings,
    });
  });

  test('a stamp with VAT is not read as one without', async () => {
    expect(await plan('Denumire;Preț;Timbru verde cu TVA\nA;10;1,21')).toMatchObject({
      products: [{ greenStamp: null }],
      warnings: ['1 column_not_read'],
    });
  });

  test("the owner's word on reverse charge stays through a blank, and `automat` takes it back", async () => {
    const file = (...cells: string[]) =>
      `Denumire;Preț;Taxare inversă\n${cells.map((cell, at) => `P${at};10;${cell}`).join('\n')}`;
    const { products } = await plan(file('DA', 'nu', 'da'));
    expect(await plan(file('', 'poate', 'Automat'), products)).toMatchObject({
      products: [{ reverseCharge: true }, { reverseCharge: false }, { reverseCharge: null }],
      warnings: ['3 not_a_choice'],
    });
  });
});

describe('amounts', () => {
  const priceOf = async (cell: string, query = {}) => {
    const { products, errors } = await plan(`Denumire;Preț\nA;${cell}`, [], query);
    return products[0]?.price ?? errors[0];
  };

  test.each([
    ['1.299,99', 129_999],
    ['1,299.99', 129_999],
    ['1 299,99', 129_999],
    ['1.299,99 lei', 129_999],
    ['0,5', 50],
    ['1.299', '2 ambiguous_number'],
    ['', '2 no_price'],
    ['0', '2 not_an_amount'],
    ['-5', '2 not_an_amount'],
    ['12 €', '2 not_an_amount'],
    ['#REF!', '2 spreadsheet_error'],
  ])('the price %j gives %j', async (cell, expected) => expect(await priceOf(cell)).toBe(expected));

  test('the owner or the other rows settle an ambiguous one, and its error names the cell', async () => {
    expect(await priceOf('1.299', { thousands: 'point' })).toBe(129_900);
    expect(await priceOf('12.500', { thousands: 'comma' })).toBe(1250);
    expect((await plan('Name;Price;Stock\nA;1.299;1.000\nB;9,90;2 buc')).products).toMatchObject([
      { price: 129_900, stock: 1000 },
      { price: 990, stock: 2 },
    ]);
    expect((await plan('Name;Price\nA;1.299')).messages[0]).toContain('In Price, "1.299" is ambiguous');
  });

  test("a workbook's 1.299 is no thousand, and its dates and euros are no prices", async () => {
    const rows = [
      ['Name', 'Price'],
      ['A', 1.299],
      ['B', '9,90'],
      ['C', { value: 46_154, format: 'd-mmm' }],
      ['D', { value: 10, format: '#,##0.00\\ [$€-1]' }],
      ['E', { value: 10, format: '0.00 "USD"' }],
      ['F', { value: 10, format: '#,##0.00\\ [$lei-418]' }],
      ['G', { value: 10, format: '_-* #,##0.00\\ _€_-' }],
    ];
    expect((await plan(await workbookOf({ Sheet: rows }))).errors).toEqual([
      '2 not_an_amount',
      '4 not_an_amount',
      '5 not_an_amount',
      '6 not_an_amount',
    ]);
  });

  test('a decimal comma that splits a cell is an error, not a price and a stock', async () => {
    expect((await plan('Name,Price,Stock\nA,129,99,\nB,"129,99",')).errors).toEqual(['2 misaligned']);
  });
});

describe('a sheet', () => {
  const ROWS = [
    ['Denumire', 'Cod', 'Preț', 'Stoc', 'Categorie', 'Garanție', 'Descriere'],
    ['Placă video „Țintă”, 12 GB', 'PV-1', '1.299,99 lei', '5', 'Plăci video', '3 ani', 'Unu; doi\ntrei'],
    ['Monitor 27" și suport', '', '849,5', '', 'Birou > Ecrane', '', ''],
  ];
  const write = (rows: string[][], delimiter: string, end: string) =>
    rows
      .map((cells) =>
        cells
          .map((cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""').replace('\n', end)}"` : cell))
          .join(delimiter),
      )
      .join(end);

  test('gives the same products however it is saved, and a second import changes nothing', async () => {
    const { products: clean, planned } = await plan(write(ROWS, ',', '\n'));
    expect(clean).toMatchObject([
      {
        sku: 'PV-1',
        price: 129_999,
        stock: 5,
        category: 'graphics-cards',
        warrantyMonths: 36,
        description: { ro: 'Unu; doi\ntrei' },
      },
      {
        name: { en: 'Monitor 27" și suport' },
        sku: null,
        price: 84_950,
        stock: null,
        category: 'ecrane',
        published: true,
      },
    ]);
    const [header = [], first = [], second = []] = ROWS;
    const untidy = [
      ['Lista de prețuri'],
      [],
      header.map((cell) => ` ${cell.toUpperCase()}`),
      first,
      ['', ''],
      second,
      [],
      ['Total', '', '2149,49'],
    ];
    const files = [await workbookOf({ Foaie: untidy })];
    const ends = ['\n', '\r\n', '\r'];
    for (const [turn, encode] of Object.values(ENCODINGS).entries())
      for (const [at, delimiter] of [',', ';', '\t'].entries())
        files.push(encode(write(untidy, delimiter, ends[(turn + at) % ends.length] ?? '')));
    for (const file of files) {
      const { products, errors } = await plan(file);
      expect({ products, errors }).toEqual({ products: clean, errors: [] });
    }
    const again = await plan(write(untidy, ';', '\r\n'), clean, {}, [...CATEGORIES, ...planned.categories]);
    expect(again.unchanged).toBe(2);
  });

  test('a blank cell changes nothing, and one language leaves a translation alone', async () => {
    const { products } = await plan(
      'Denumire;Name;SKU;Preț;Model;Stare\nSursă;Supply;S1;100;M;ciornă\nCablu;;C1;5;;',
    );
    const after = await plan('cod;denumire;pret;model;stare\ns1;Sursă mare;;;\nC1;Cablu lung;6;;', products);
    expect(after.products).toEqual([
      {
        ...products[0],
        name: { ro: 'Sursă mare', en: 'Supply' },
        sku: 'S1',
        price: 10_000,
        model: 'M',
        published: false,
      },
      { ...products[1], name: { ro: 'Cablu lung', en: 'Cablu lung' }, price: 600 },
    ]);
  });

  test("a specification's name matches in any letter case", async () => {
    const { products } = await plan('Name;Price;Specifications\nA;5;Răcire: aer');
    const after = await plan('Name;Specifications\nA;RACIRE: apă', products);
    expect(after.products[0]?.specifications).toEqual({ Răcire: 'apă' });
  });

  test('each bad row gives one error, and adds no category', async () => {
    const { errors, created, newCategories } = await plan(
      [
        'Name;SKU;Price;Stock;Warranty;Category',
        'A;1;5',
        'B;1;5',
        ';2;5',
        'C;3;x;y',
        'D;4;5;1,5',
        'E;5;5;;2',
        'F;5,9E+12;5',
        `${'G'.repeat(201)};;5`,
        'H;;;;;New',
        'I;;5',
        'i;;6',
      ].join('\n'),
    );
    expect({ created, newCategories }).toEqual({ created: 2, newCategories: [] });
    expect(errors).toEqual([
      '3 repeated',
      '4 no_name',
      '5 not_an_amount',
      '6 not_a_count',
      '7 not_a_period',
      '8 mangled_sku',
      '9 too_long',
      '10 no_price',
      '12 repeated',
    ]);
  });

  test('a column that is not recognised is named, and the owner can say what it holds', async () => {
    const file = 'Marfa;Pre?;Preț (EUR);În depozit;Culoare\nA;5;1;7;alb';
    await expect(plan(file)).rejects.toMatchObject({ code: 'columns_unclear' });
    await expect(plan('Name;Price;Price\nA;1;2')).rejects.toMatchObject({ code: 'columns_unclear' });
    const { products, warnings } = await plan(file, [], { column: ['1:name', '4:stock', '5:specification'] });
    expect(products).toMatchObject([{ price: 500, stock: 7, specifications: { Culoare: 'alb' } }]);
    expect(warnings).toEqual(['1 column_not_read']);
    expect((await plan('Name;Preț;Preț cu TVA\nA;100;121')).products[0]?.price).toBe(12_100);
  });

  test('a name never matches a demo product, and never guesses between two', async () => {
    const { products } = await plan('Name;SKU;Price\nA;1;5\nB;2;5\nB;3;5');
    const known = products.map((product) => ({ ...product, demo: product.sku === '1' }));
    expect(await plan('Name;Price\nA;6\nB;6', known)).toMatchObject({
      created: 1,
      updated: 0,
      errors: ['3 ambiguous_name'],
    });
  });
});

describe('a WooCommerce export', () => {
  const FILE = [
    'ID,Tip,SKU,Nume,Publicat,Descriere,În stoc?,Stoc,Preț promoțional,Preț obișnuit,Dată încheiere promoție,Categorii,Părinte,Nume atribut 1,Valoare (valori) atribut 1',
    '1,variable,,Tastatură,1,Unu\\nDoi,1,9,,,,"Oferte, Periferice > Tastaturi",,Culoare,"Alb, Negru"',
    '2,variation,,Tastatură,1,,1,parent,"89,5",99,,,id:1,Culoare,Alb',
    '3,variation,T,Tastatură,-1,,1,-2,80,99,2027-03-09 23:59:59,,id:1,Culoare,Negru',
    '4,simple,T,Căști &amp; microfon,1,,0,,,50,,Fără categorie,,,',
  ].join('\n');

  test('in Romanian gives a product for each variation, priced and stocked as the old shop meant it', async () => {
    const { format, products, errors, warnings } = await plan(FILE);
    expect({ format, errors }).toEqual({ format: 'woocommerce', errors: [] });
    expect(warnings).toEqual(['3 stock_unknown', '4 stock_negative', '5 sku_left_out']);
    expect(products).toMatchObject([
      {
        name: { ro: 'Tastatură - Alb' },
        price: 8950,
        previousPrice: 9900,
        stock: 0,
        category: 'keyboards',
        description: { ro: 'Unu\nDoi' },
        specifications: { Culoare: 'Alb' },
      },
      {
        name: { ro: 'Tastatură - Negru' },
        sku: 'T',
        price: 9900,
        previousPrice: null,
        stock: 0,
        published: false,
      },
      { name: { ro: 'Căști & microfon' }, sku: null, stock: 0, category: null },
    ]);
    expect((await plan(FILE, products)).unchanged).toBe(3);
  });

  test("another shop's product with the same number is another product", async () => {
    const other = 'ID,Type,SKU,Name,Regular price\n3,simple,X,Mouse,5';
    expect(await plan(other, (await plan(FILE)).products)).toMatchObject({ created: 1, updated: 0 });
  });
});

test("a Shopify export with today's headings keeps variants apart, whatever their SKUs", async () => {
  const file = [
    'Title,URL handle,Description,Vendor,Status,SKU,Option1 name,Option1 value,Price,Compare-at price,Inventory tracker,Inventory quantity,Product image URL',
    "SSD,ssd,<p>Rapid</p>,Acme,active,'007,Size,1 TB,300.00,350.00,shopify,4,https://old.example/a.jpg",
    ",ssd,,,,'007,,2 TB,500.00,,,0,",
    ',ssd,,,,,,,,,,,https://old.example/b.jpg',
    'SSD,ssd-vechi,,,draft,,Title,Default Title,90,,shopify,,',
  ].join('\r\n');
  const { format, products, errors, imagesToFetch } = await plan(file);
  expect({ format, errors, imagesToFetch }).toEqual({ format: 'shopify', errors: [], imagesToFetch: 4 });
  expect(products).toMatchObject([
    { name: { ro: 'SSD - 1 TB' }, sku: '007', price: 30_000, previousPrice: 35_000, stock: 4, imageUrls: [] },
    {
      name: { ro: 'SSD - 2 TB' },
      sku: null,
      previousPrice: null,
      stock: null,
      maker: { name: 'Acme' },
      descriptionHtml: { ro: '<p>Rapid</p>' },
    },
    { name: { ro: 'SSD' }, stock: 0, published: false },
  ]);
});

test('a file of 100,000 rows is opened, and one more is refused', async () => {
  const open = (rows: number) =>
    openFile(Buffer.from(`Denumire;Preț${'\nCablu;25'.repeat(rows)}`), importRoutes.import.query.parse({}));
  expect((await open(100_000)).table.rows.length).toBe(100_000);
  await expect(open(100_001)).rejects.toMatchObject({ code: 'file_too_many_rows' });
});

test('whatever names, SKUs and categories repeat, a second import changes nothing', async () => {
  const row = fc.tuple(
    fc.constantFrom('A', 'a', 'B', 'C', ''),
    fc.constantFrom('1', '2', 'x', 'X', '', ''),
    fc.constantFrom('5', '6', ''),
    fc.constantFrom('', 'K', 'L', 'K > L', 'L > K', 'Carcase > M'),
  );
  const file = fc
    .tuple(fc.boolean(), fc.array(row, { maxLength: 6 }))
    .map(([isExport, rows]) =>
      isExport
        ? ['Title;SKU;Price;Type;Handle', ...rows.map((cells, at) => [...cells, `h${at}`].join(';'))].join(
            '\n',
          )
        : ['Name;SKU;Price;Category', ...rows.map((cells) => cells.join(';'))].join('\n'),
    );
  await fc.assert(
    fc.asyncProperty(file, file, async (earlier, text) => {
      const start = await plan(earlier);
      const categories = [...CATEGORIES, ...start.planned.categories];
      const first = await plan(text, start.products, {}, categories);
      const second = await plan(text, first.products, {}, [...categories, ...first.planned.categories]);
      expect(second).toMatchObject({ created: 0, updated: 0, newCategories: [] });
      const skus = first.products.flatMap(({ sku }) => sku?.toLowerCase() ?? []);
      expect(new Set(skus).size).toBe(skus.length);
    }),
    {
      numRuns: 60,
      examples: [
        ['Name;Price', 'Name;SKU;Price\nC;1;\nC;;5'],
        ['Name;SKU;Price\nA;;6\nA;2;6', 'Title;SKU;Price;Handle\nA;;5;h0\nA;X;6;h1'],
      ],
    },
  );
});

describe("other programs' files", () => {
  const prices = (products: ProductRow[]) =>
    products.map(({ sku, price, previousPrice }) => [sku, price, previousPrice]);

  test.each([
    ['Cod;Denumire;Preț;Valută\nA;Husă;20;usd\nB;Cablu;30;Lei', ['2 foreign_currency'], 'usd'],
    [
      'Prețuri în € (curs BNR)\nCod;Denumire;Preț;Monedă\nA;Husă;20;\nB;Cablu;30;RON',
      ['3 foreign_currency'],
      'EUR',
    ],
    ['Cod;Denumire;Preț;Prețul include TVA\nA;Husă;20;Nu\nB;Cablu;30;Da', ['2 price_without_vat'], 'VAT'],
    [
      'Prețurile nu includ TVA\nCod;Denumire;Preț;TVA inclus\nA;Husă;20;\nB;Cablu;30;da',
      ['3 price_without_vat'],
      'VAT',
    ],
  ])('a price that is not in lei with VAT is an error of its row: %j', async (file, errors, named) => {
    const result = await plan(file);
    expect(result).toMatchObject({ errors, messages: [expect.stringContaining(named)] });
    expect(prices(result.products)).toEqual([['B', 3000, null]]);
  });

  test("Gomag's special price, stock and switch are read", async () => {
    const { products, warnings } = await plan(
      'Cod Produs (SKU),Denumire Produs,Activ in Magazin,Stoc Cantitativ,Pret,Pret Special\nA,Husă,da,4,80,60\nB,Cablu,nu,9,30,',
    );
    expect(warnings).toEqual([]);
    expect(products).toMatchObject([
      { sku: 'A', price: 6000, previousPrice: 8000, stock: 4, published: true },
      { sku: 'B', price: 3000, previousPrice: null, stock: 9, published: false },
    ]);
  });

  test.each([
    'Cod;Denumire;Preț de vânzare;Preț obișnuit\nA;Husă;60;80\nB;Cablu;;30',
    'ID;Tip;SKU;Nume;Preț de vânzare;Preț obișnuit;Data la care se termină prețul de vânzare\n1;simple;A;Husă;60;80;\n2;simple;B;Cablu;25;30;2027-01-31',
  ])('beside a regular price, the selling price is the reduced one: %j', async (file) => {
    expect(prices((await plan(file)).products)).toEqual([
      ['A', 6000, 8000],
      ['B', 3000, null],
    ]);
  });

  test('stray punctuation makes no second category or product, and a price may have an exponent', async () => {
    const first = await plan(
      'Denumire;Preț;Categorie\nHusă;1.29999E+03;Huse & genți.\nGeantă;5;huse si genti,\nMouse;9;Periferice.',
    );
    expect(first).toMatchObject({ newCategories: ['Huse & genți'], products: [{ price: 129_999 }, {}, {}] });
    expect(await plan('Denumire;Preț;Stare\nHusă.;7;Ciornă.', first.products)).toMatchObject({
      created: 0,
      updated: 1,
    });
  });

  test.each([
    ['007', '7'],
    ['2.50', '2,5'],
    ['1234567890123456789', '1234567890123450000'],
    ['12-05', '12.mai'],
    ['12-05', '5-Dec'],
    ['12/5', '12.05.2027'],
    ['12-05', '2027-05-12'],
    ['3-2020', 'Mar-20'],
  ])('the code %s, saved again as %s, makes no second product', async (code, saved) => {
    const { products } = await plan(`Cod;Denumire;Preț\n${code};Husă;20`);
    for (const file of [`Cod;Denumire;Preț\n${saved};Husă;21`, `Cod;Preț\n${saved};21`])
      expect(prices((await plan(file, products)).products)).toEqual([[code, 2100, null]]);
    expect(await plan(`Cod;Denumire;Preț\n${saved};Altceva;21`, products)).toMatchObject({
      created: 0,
      updated: 0,
      errors: ['2 sku_changed'],
    });

    const spoilt = await plan(`Cod;Denumire;Preț\n${saved};Husă;20`);
    expect(prices((await plan(`Cod;Denumire;Preț\n${code};Husă;21`, spoilt.products)).products)).toEqual([
      [code, 2100, null],
    ]);
  });

  test('codes that only resemble each other stay apart', async () => {
    const { products } = await plan('Cod;Denumire;Preț\n01;Husă;20\n11-03;Cablu;30');
    const file = 'Cod;Denumire;Preț\n01;Husă;20\n1;Geantă;5\n03-11;Cablu;6\n12.mar;Cablu;7';
    expect(await plan(file, products)).toMatchObject({ created: 3, unchanged: 1, errors: [] });
  });
});
