import { ENCODINGS } from '@rigshop/infra/testing/encodings';
import { workbookOf, zipOf } from '@rigshop/infra/testing/workbooks';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { readTable, streamTable } from './read-table';
import { withScratchFile } from './scratch-file';
import { MAX_UNPACKED_BYTES } from './tables/zipped-xml';

const HEADER = ['Denumire', 'Preț', 'Stoc'];
const read = (file: string | Buffer, sheet?: string) =>
  readTable(Buffer.from(file), { isHeading: (cell) => HEADER.includes(cell), maxRows: 100, sheet });
const cellsOf = async (file: string | Buffer) => (await read(file)).rows.map(({ cells }) => cells);

test('any cells come back whatever the encoding, delimiter, line end and title', async () => {
  const piece = fc.constantFrom(
    'placă',
    'căști',
    'Încărcător',
    'țintă',
    'RTX',
    '9',
    ...Array.from(',;\t"\n|'),
  );
  const cell = fc.array(piece, { maxLength: 6 }).map((pieces) => ['x', ...pieces, 'x'].join(' '));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell, cell), { minLength: 1 }),
      fc.constantFrom(...Object.values(ENCODINGS)),
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom([], [['Stoc'], []], [['Listă, prețuri; 2027', '', '']], [['a', 'b', 'c', 'd']]),
      async (rows, encode, delimiter, record_delimiter, titles) => {
        const text = stringify([...titles, HEADER, ['', '', ''], ...rows], {
          delimiter,
          record_delimiter,
          quoted_match: /\n/,
        });
        expect((await read(encode(text))).rows).toEqual(
          rows.map((cells, at) => ({ cells, line: titles.length + 3 + at, overflows: false })),
        );
      },
    ),
    { numRuns: 80 },
  );
});

test.each([
  ['Denumire;Pre\xfe\nCablu;5', ['Denumire', 'Preț', 'Cablu', '5']],
  ['Denumire;Stoc\nC\xe3\xbati f\xe3r\xe3 fir;1', ['Denumire', 'Stoc', 'Căști fără fir', '1']],
  [
    'Denumire;Stoc\nCaf\xe9 tr\xe8s l\xe9ger, a\xf1ejo \xbc;1',
    ['Denumire', 'Stoc', 'Café très léger, añejo ¼', '1'],
  ],
  ['Denumire;Stoc\nMonitor 27\x94 \x96 144 Hz;1', ['Denumire', 'Stoc', 'Monitor 27” – 144 Hz', '1']],
])('the Windows file %j keeps its letters', async (bytes, cells) => {
  const { header, rows } = await read(Buffer.from(bytes, 'latin1'));
  expect([...header.cells, ...(rows[0]?.cells ?? [])]).toEqual(cells);
});

test('the encoding is told from a letter that comes only after a megabyte of ASCII', async () => {
  const file = ENCODINGS['Windows-1250'](`Denumire;Stoc\n${'x'.repeat(1_000_000)};1\nSursă bună;2`);
  expect((await cellsOf(file))[1]).toEqual(['Sursă bună', '2']);
});

test('a hand-typed file may have a sep= line, bare inch marks, spaces and a repeated header', async () => {
  expect(
    await cellsOf('sep=;\nDenumire;Preț\nMonitor 27"; 5 \nDenumire;Preț\n"Alfa" mini; "6;7"\n="007";8'),
  ).toEqual([
    ['Monitor 27"', '5'],
    ['"Alfa" mini', '6;7'],
    ['007', '8'],
  ]);
});

test('a row with more cells than the header is marked, unless every row ends with a delimiter', async () => {
  const marks = async (text: string) =>
    (await read(`Denumire,Preț,Stoc\n${text}`)).rows.map((row) => row.overflows);
  expect(await marks('A,129,99,\nB,5,1')).toEqual([true, false]);
  expect(await marks('A,129,9,\nB,5,1,')).toEqual([false, false]);
});

test('a workbook gives what its cells show, from the sheet with the header', async () => {
  const file = await workbookOf({
    Note: [['Citește', 'întâi']],
    Produse: [
      ['Ofertă'],
      HEADER,
      [],
      ['A & B', 0.1 + 0.2, { value: 42, format: '00000' }],
      ['', { value: 1299.9879, format: '#,##0.00\\ "lei"' }, { value: 46_154, format: 'd\\-mmm' }],
    ],
  });
  expect(await read(file)).toMatchObject({
    sheet: 'Produse',
    otherSheets: ['Note'],
    rows: [
      { line: 4, cells: ['A & B', '0.3', '00042'], numeric: [1] },
      { line: 5, cells: ['', '1299.99', '2026-05-12'], numeric: [1] },
    ],
  });
  expect((await read(file, 'Note')).header.cells).toEqual(['Citește', 'întâi']);
});

test.each<[string, () => string | Buffer | Promise<Buffer>, string]>([
  ['nothing', () => ' \n;;\n', 'file_empty'],
  [
    'a picture',
    () => Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806', 'hex'),
    'file_not_a_table',
  ],
  ['a PDF', () => '%PDF-1.7\n', 'file_not_a_table'],
  ['a web page', () => '<!doctype html><table>', 'file_not_a_table'],
  ['another archive', () => zipOf({ 'a.txt': 'a' }), 'file_not_a_table'],
  ['half a workbook', async () => (await workbookOf({ A: [HEADER] })).subarray(0, 400), 'file_not_a_table'],
  ['an .xls file', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'file_old_excel'],
  [
    'two encodings',
    () => Buffer.concat([Buffer.from('\ufeffDenumire;Preț\n'), ENCODINGS['Windows-1250']('Sursă;5')]),
    'file_mixed_encoding',
  ],
  ['an open quote', () => 'Denumire;Preț\n"A;1\nB;2', 'file_unclosed_quote'],
  ['an open quote and a stray one', () => 'Denumire;Preț\n"A;1\nB 27" X;2\nC;3', 'file_unclosed_quote'],
  ['101 rows', () => `Denumire;Preț${'\nA;1'.repeat(101)}`, 'file_too_many_rows'],
  ['301 columns', () => 'a;'.repeat(301), 'file_too_many_columns'],
])('%s is refused by name', async (_what, make, code) => {
  await expect(read(await make())).rejects.toMatchObject({ status: 422, code });
});

test('a workbook is refused by the size that it declares, and when it outgrows that', async () => {
  const declaring = async (size: number) => {
    const file = await workbookOf(
      { A: [HEADER] },
      { 'xl/sharedStrings.xml': `<sst>${' '.repeat(100_000)}</sst>` },
    );
    // In the archive's directory, an entry's unpacked size stands 22 bytes before its name.
    file.writeUInt32LE(size, file.lastIndexOf('xl/sharedStrings.xml') - 22);
    return file;
  };
  await expect(read(await declaring(MAX_UNPACKED_BYTES + 1))).rejects.toMatchObject({
    code: 'file_unpacks_too_large',
  });
  await expect(read(await declaring(100))).rejects.toMatchObject({ code: 'file_not_a_table' });
});

describe('a file on disk', () => {
  // Enough texts that a workbook's do not all stay in memory, and one that the last row shares with the first.
  const many = Array.from({ length: 9000 }, (_none, at) => [`Țintă ${at % 8999}`, `${at} lei`, `ș${at}`]);
  const csv = stringify([HEADER, ...many], { delimiter: ';' });
  const streamed = (bytes: Buffer) =>
    withScratchFile(async (file) => {
      await file.writeFile(bytes);
      return streamTable(
        file,
        { isHeading: (cell) => HEADER.includes(cell), maxRows: 9001 },
        async (table) => {
          const rows = [];
          for await (const row of table.rows()) rows.push(row);
          return rows;
        },
      );
    });

  test.each(Object.keys(ENCODINGS))('keeps every letter across its chunks in %s', async (name) => {
    expect((await streamed(ENCODINGS[name](csv))).map(({ cells }) => cells)).toEqual(many);
  });

  test('gives every row of a workbook', async () => {
    const rows = await streamed(await workbookOf({ A: [HEADER, ...many] }));
    expect(rows.map(({ cells }) => cells)).toEqual(many);
  });

  test('gives each row once when a bare inch mark comes late, and marks a last row with no line break', async () => {
    const rows = await streamed(Buffer.from(`${csv}Monitor 27";5`));
    expect(rows.map(({ cells }) => cells)).toEqual([...many, ['Monitor 27"', '5']]);
    expect(rows.filter(({ unended }) => unended)).toEqual([rows.at(-1)]);
  });

  test('names the line of a letter that was lost far down', async () => {
    const file = Buffer.from(`${csv}\ufffd;5`.replaceAll('\n', '\r\n'));
    await expect(streamed(file)).rejects.toMatchObject({ fields: { line: '9002' } });
  });
});
