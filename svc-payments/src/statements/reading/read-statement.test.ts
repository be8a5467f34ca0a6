import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { numbersIn } from '../matching/clues';
import { sortCredits } from '../new-credits';
import { previewStatement } from './read-sheet';
import { readStatement } from './read-statement';

const sample = (name: string) => readFileSync(`${__dirname}/samples/${name}.csv`, 'utf8');
const read = (text: string, options = {}) => readStatement(Buffer.from(text), options);
const HEADER = 'Data tranzactie;Descriere;Referinta tranzactiei;Debit;Credit';
const bt = (...rows: string[]) => [HEADER, ...rows].join('\n');

test.each([
  ['bt', 'bt', 1, 0],
  ['ing-business', 'ing', 1, 0],
  ['ing-personal', 'ing', 1, 0],
  ['bcr', 'bcr', 1, 0],
  ['revolut', 'revolut', 2, 1],
])('%s gives its two credits in lei, and counts what it leaves out', async (name, bank, debits, foreign) => {
  const statement = await read(sample(name));
  expect(statement).toMatchObject({ bank, debits, foreign, firstDay: '2027-01-04', lastDay: '2027-01-15' });
  expect(statement.runs[0].map(({ day, amount, details }) => [day, amount, numbersIn(details)])).toEqual([
    ['2027-01-04', 405_900, ['41234567']],
    ['2027-01-15', 14_999, ['52345678']],
  ]);
  expect(Object.values(statement.runs[0][0] ?? {}).join()).toContain('ȘTEFĂNESCU TEST');
});

test('ING titles that stand one column right of their cells are read with them', async () => {
  const shifted = sample('ing-personal').replaceAll('Data,,,', ',Data,,,');
  expect((await read(shifted)).runs[0]).toEqual((await read(sample('ing-personal'))).runs[0]);
});

test.each(['ron', 'RON.', 'Lei'])('%s is not a foreign currency', async (currency) => {
  expect(await read(sample('bcr').replace('RON', currency))).toMatchObject({ foreign: 0 });
});

const pad = (part: number) => String(part).padStart(2, '0');
const MONTHS = 'ian feb mar apr mai iun iul aug sept oct nov dec'.split(' ');
const DATES: ((year: number, month: number, date: number) => string)[] = [
  (year, month, date) => `${year}-${pad(month)}-${pad(date)}`,
  (year, month, date) => `${year}-${pad(month)}-${pad(date)} 23:59:00`,
  (year, month, date) => `${pad(date)}.${pad(month)}.${year}`,
  (year, month, date) => `${date}.${month}.${year % 100}`,
  (year, month, date) => `${pad(date)}/${pad(month)}/${year}`,
  (year, month, date) => `${month}/${date}/${year} 12:00 AM`,
  (year, month, date) => `${date}-${MONTHS[month - 1]}-${year % 100}`,
  (year, month, date) => String(Date.UTC(year, month - 1, date) / 86_400_000 + 25_569),
];
const ENCODINGS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  // Windows-1250, which has no ș, and Windows-1252, which has no ă either.
  (text) => Buffer.from(text.replaceAll('Ș', '\xaa').replaceAll('Ă', '\xc3'), 'latin1'),
  (text) => Buffer.from(text.replace(/[ȘĂ]/g, '?'), 'latin1'),
];

test('a statement that a spreadsheet saved again gives the same credits, or says what is ambiguous', async () => {
  const row = fc.record({
    month: fc.integer({ min: 1, max: 12 }),
    date: fc.integer({ min: 1, max: 28 }),
    bani: fc.oneof(
      fc.integer({ min: 1, max: 99_999_999 }),
      fc.integer({ min: 1, max: 9999 }).map((lei) => lei * 100),
    ),
  });
  const saving = fc.record({
    separator: fc.constantFrom(',', ';', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n'),
    spell: fc.constantFrom(...DATES),
    encode: fc.constantFrom(...ENCODINGS),
    locale: fc.constantFrom('ro-RO', 'en-US', 'fr-FR'),
    useGrouping: fc.boolean(),
    minimumFractionDigits: fc.constantFrom(0, 2),
    above: fc.constantFrom([], [['Extras de cont'], [], ['Moneda:', 'RON']]),
  });
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 6 }), saving, async (rows, how) => {
      const credits = rows.map(({ month, date, bani }, at) => ({
        day: `2027-${pad(month)}-${pad(date)}`,
        amount: bani,
        payer: '',
        details: `ȘTEFĂNESCU TEST, comanda ${at}`,
        reference: `00${at + 1}`,
      }));
      const cells = rows.map(({ month, date, bani }, at) => [
        how.spell(2027, month, date),
        credits[at]?.details,
        at + 1,
        '',
        (bani / 100).toLocaleString(how.locale, how).replace(/\s/g, ' '),
      ]);
      const text = [...how.above, HEADER.split(';'), ...cells]
        .map((line) =>
          line.map((cell) => (String(cell).includes(how.separator) ? `"${cell}"` : cell)).join(how.separator),
        )
        .join(how.lineEnd);
      const outcome = await readStatement(how.encode(text), {}).then(
        (saved) =>
          saved.runs[0].length === credits.length && sortCredits(saved.runs, credits).added.length === 0
            ? 'same'
            : 'misread',
        (error) => error.fields.cause,
      );
      outcomes.add(outcome);
      return ['same', 'ambiguous_amount'].includes(outcome);
    }),
    { numRuns: 300 },
  );
  expect(outcomes).toContain('same');
});

test.each([
  ['bad_state', '2', sample('revolut').replace('COMPLETED', 'PARTIAL')],
  ['broken_row', '2', bt('01.02.2027;;;;')],
  ['bad_date', '3', bt('13/01/2027;Plata;1;;10,00', '01/13/2027;Plata;2;;10,00')],
  ['bad_date', '2', bt('31.02.2027;Plata;1;;10,00')],
  ['bad_date', '3', bt('01.02.2027;Plata;1;;10,00', ';Plata;2;;20,00')],
  ['bad_date', '2', bt('########;TOTAL SERVICE SRL;1;;10,00')],
  ['ambiguous_amount', '2', bt('01.02.2027;Plata;1;;1.234')],
  ['bad_amount', '2', bt('01.02.2027;Plata;1;;1,20E+03')],
  ['broken_row', '2', bt('01.02.2027;Plata;restul;1;;10,00')],
  ['broken_row', '2', bt('01.02.2027;Plata;1;10,00;20,00')],
  ['broken_row', '3', bt('01.02.2027;Plata;1;;10,00', '02.02.2027,Plata,2,,20.00')],
  ['broken_row', '4', sample('bcr').slice(0, -13)],
  ['broken_row', '2', sample('revolut').replace('4059.00', '')],
  ['broken_row', '2', sample('ing-business').replace('4059,00', '')],
  ['foreign_currency', '1', `Moneda:;EUR\n${bt('01.02.2027;Plata;1;;10,00')}`],
  ['foreign_currency', '', sample('bcr').replaceAll('RON', 'EUR')],
  ['repeated_column', '', `${HEADER};Credit\n01.02.2027;Plata;1;;10,00;20,00`],
  ['no_transactions', '', bt()],
  ['unknown_columns', '', 'Ziua;Ce;Cât\n01.02.2027;Plata;10,00'],
])('%s is named, with its row %s', async (cause, line, text) => {
  await expect(read(text)).rejects.toMatchObject({ code: 'statement_unreadable', fields: { cause, line } });
});

test("balances and totals are left out, and a payer's words that look like them are not", async () => {
  const rows = [
    'Sold initial;;;;5,00',
    '01.02.2027;sold 41234567;;;10,00',
    '01.02.2027;Sold final;7;;20,00',
    '01.02.2027;RULAJ ZI;;0;30,00',
    ';Total incasari;;;30,00',
  ];
  expect((await read(bt(...rows))).runs[0]).toMatchObject([{ amount: 1000 }, { amount: 2000 }]);
});

test("a known bank's date order is never asked, and another's is read once it is given", async () => {
  expect((await read(bt('01/02/2027;Plata;1;;10'))).firstDay).toBe('2027-02-01');
  expect((await read(bt('1/2/2027;Plata;1;;10'))).firstDay).toBe('2027-01-02');

  const other = (dateOrder?: string) =>
    read('Ziua;Ce;Cât\n01/02/2027;Plata;10', { date: 'Ziua', details: 'Ce', amount: 'Cât', dateOrder });
  await expect(other()).rejects.toMatchObject({ fields: { cause: 'ambiguous_date', line: '2' } });
  expect([(await other('dmy')).firstDay, (await other('mdy')).firstDay]).toEqual([
    '2027-02-01',
    '2027-01-02',
  ]);
});

test.each([
  ['bcr', 'RO49AAAA1B31007593840000,RON,04.01.2027,,,,,14059.00'],
  ['bcr', 'RO49AAAA1B31007593840000,RON,04.01.2027,,,0,0.00,0.00'],
  ['ing-business', 'RO49AAAA1B31007593840000;04.01.2027;;RON;;;;;;;14059,00;'],
])("%s's dated balance rows and repeated titles are no transactions: %s", async (name, balance) => {
  const [titles, first, ...rest] = sample(name).trim().split('\n');
  const paged = [titles, balance, first, balance, titles, ...rest, balance].join('\n');
  expect(await read(paged)).toEqual(await read(sample(name)));
});

test.each([{}, { date: 'Data finalizării', details: 'Descriere', amount: 'Sumă' }])(
  'of a Revolut statement in Romanian, only the completed rows are money, with the columns %j',
  async (columns) => {
    const text = [
      'Tip,Data de început,Data finalizării,Descriere,Sumă,Monedă,Stare,Sold',
      'Transfer,2027-03-01 09:00:00,2027-03-02 09:00:01,Comanda 11112222,45.50,RON,Finalizată,45.50',
      'Transfer,2027-03-02 09:00:00,2027-03-02 09:30:00,Comanda 33334444,99.00,RON,ANULAT,',
      'Transfer,2027-03-03 09:00:00,,Comanda 55556666,12.00,RON,ÎN AȘTEPTARE,',
    ].join('\n');
    expect((await read(text, columns)).runs[0]).toMatchObject([{ day: '2027-03-02', amount: 4550 }]);
  },
);

test('another bank is read by the columns that staff name, or named before', async () => {
  const text =
    'Valuta:;RON\nData operării;Explicații;Valoare;Sens\n01.02.2027;Plata;10,00;C\n02.02.2027;Chirie;99,00;D\nTotal;;109,00;';
  const columns = { date: 'Data operării', details: 'Explicații', amount: 'Valoare', direction: 'Sens' };
  const expected = {
    bank: 'other',
    debits: 1,
    runs: [[{ day: '2027-02-01', amount: 1000, details: 'Plata' }]],
  };

  expect((await previewStatement(Buffer.from(text))).titles).toEqual(Object.values(columns));
  expect(await read(text, columns)).toMatchObject(expected);
  expect(await readStatement(Buffer.from(text), {}, [columns])).toMatchObject(expected);
  await expect(read(text, { ...columns, amount: 'Credit' })).rejects.toMatchObject({
    fields: { cause: 'missing_column', value: 'Credit' },
  });
  await expect(
    read('01.02.2027;Plata;10,00\n02.02.2027;Rest;5,00', {
      date: '01.02.2027',
      details: 'Plata',
      amount: '10,00',
    }),
  ).rejects.toMatchObject({ fields: { cause: 'no_header' } });
});
