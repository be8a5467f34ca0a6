import fc from 'fast-check';
import { camt, IBANS, mt940, sheet, type Booking } from '../../testing/statement-files';
import { numbersIn } from '../matching/clues';
import { sortCredits } from '../new-credits';
import { readStatement } from './read-statement';

const BANKS = Object.keys(IBANS) as (keyof typeof IBANS)[];
const DAY = '2027-01-04';
const PAID = { day: DAY, amount: 405_900, details: 'Comanda 41234567', reference: 'REF00000001' };
const SPENT = { day: DAY, amount: -1250, details: 'Comision' };

async function read(file: string | Buffer) {
  const statement = await readStatement(Buffer.from(file), {});
  return { ...statement, credits: statement.runs.flat() };
}
const refusal = (file: string) =>
  read(file).then(
    () => 'read',
    (error) => error.fields?.cause ?? error.code,
  );

async function keptFrom(...files: string[]) {
  const kept = [];
  for (const file of files) {
    const { runs, format, bank } = await read(file);
    const sourced = runs.map((run) => run.map((credit) => ({ ...credit, format, bank })));
    kept.push(...sortCredits(sourced, kept).added);
  }
  return kept;
}

test("each bank's MT940 and camt.053 give every credit with its order, wherever a line breaks", async () => {
  const booking = fc.record({
    day: fc.constantFrom('2026-12-31', '2027-01-01', '2028-02-29'),
    amount: fc.integer({ min: -9_999_999, max: 9_999_999 }).filter(Boolean),
    order: fc.integer({ min: 10_000_000, max: 99_999_999 }),
    before: fc.nat(60),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(booking, { minLength: 1, maxLength: 5 }),
      fc.constantFrom(...BANKS, 'camt' as const),
      fc.integer({ min: -99_999, max: 99_999 }),
      async (drawn, layout, opening) => {
        const bookings = drawn.map(({ order, before, ...rest }) => ({
          ...rest,
          details: `${'plata pc '.repeat(7).slice(0, before)}nr ${order} 2 buc`,
        }));
        const file = layout === 'camt' ? camt(bookings, { opening }) : mt940(layout, bookings, { opening });
        const { credits, debits, balances } = await read(file);
        const incoming = drawn.filter(({ amount }) => amount > 0);
        expect(credits.map(({ day, amount, details }) => [day, amount, numbersIn(details)])).toEqual(
          incoming.map(({ day, amount, order }) => [day, amount, [`${order}`]]),
        );
        expect([debits, balances]).toEqual([drawn.length - incoming.length, 'agree']);
        for (const { payer } of credits) expect(payer).toBe(layout === 'bt' ? '' : 'POPESCU TEST');
      },
    ),
    { numRuns: 200 },
  );
});

test('a file that is cut off anywhere is refused, or has lost nothing', async () => {
  for (const file of [mt940('ing', [PAID, SPENT, PAID]), camt([PAID, PAID])]) {
    const { runs } = await read(file);
    await fc.assert(
      fc.asyncProperty(fc.nat(file.length), async (end) => {
        const outcome = await read(file.slice(0, end)).catch((error) => error);
        expect(outcome.status ?? outcome.runs).toEqual(outcome.status ? 422 : runs);
      }),
    );
  }
});

test('overlapping files in any mix of formats leave each credit once, and none in doubt', async () => {
  const booking = fc.record({
    day: fc.constantFrom('2027-01-04', '2027-01-05', '2027-01-06'),
    amount: fc.constantFrom(1000, 2000, -1000),
    details: fc.constantFrom('Comanda 41234567', 'Comanda 52345678', 'Avans calculator'),
  });
  const writers = [sheet, (all: Booking[]) => camt(all), (all: Booking[]) => mt940('bt', all)];
  const download = fc.tuple(fc.nat(8), fc.nat(2), fc.constantFrom(...writers));
  const keysOf = (all: Booking[]) =>
    all.map(({ day, amount, details }) => [day, amount, numbersIn(details)].join()).toSorted();
  await fc.assert(
    fc.asyncProperty(
      fc.array(booking, { minLength: 1, maxLength: 8 }),
      fc.array(download, { maxLength: 3 }),
      fc.boolean(),
      async (drawn, downloads, hasReferences) => {
        const account = drawn
          .toSorted((a, b) => a.day.localeCompare(b.day))
          .map((each, at) => ({ ...each, reference: hasReferences ? `REF0000000${at}` : '' }));
        const files = downloads.flatMap(([end, first, write]) => {
          const part = account.slice(0, end).filter(({ day }) => day >= `2027-01-0${first + 4}`);
          return part.length > 0 ? write(part) : [];
        });
        const kept = await keptFrom(...files, ...writers.map((write) => write(account)));
        expect(keysOf(kept)).toEqual(keysOf(account.filter(({ amount }) => amount > 0)));
        expect(kept.filter(({ isLookalike }) => isLookalike)).toEqual([]);
      },
    ),
  );
});

test('a credit that another format dates otherwise is known by its reference alone', async () => {
  const earlier = sheet([{ ...PAID, day: '2027-01-02' }]);
  expect(await keptFrom(earlier, mt940('bt', [PAID]))).toHaveLength(1);
  expect(await keptFrom(earlier, mt940('bt', [{ ...PAID, reference: 'REF00000002' }]))).toHaveLength(2);
});

test('equal transfers stay two in two accounts or on two pages, and a repeated statement adds nothing', async () => {
  const plain = { ...PAID, reference: '' };
  const first = mt940('bt', [plain]);
  const next = mt940('bt', [plain], { opening: plain.amount }).replace(':60F:', ':60M:');
  const paged = first.replace(':62F:', ':62M:');
  expect(await keptFrom(first + mt940('ing', [plain]))).toMatchObject([{}, { isLookalike: false }]);
  expect(await keptFrom(paged + next + paged + next)).toHaveLength(2);
  expect(await keptFrom(first + first)).toHaveLength(1);
  expect(await refusal(paged)).toBe('cut_off');
  expect(await keptFrom(sheet([plain]), mt940('ing', [plain]))).toMatchObject([{}, { isLookalike: true }]);
});

test('a batch is its transfers when they add up, and is not counted again as its sum', async () => {
  const transfers = [PAID, { ...PAID, amount: 100, details: 'Comanda 52345678' }];
  const whole = { ...PAID, amount: 406_000, details: 'Lot de incasari' };
  const [split, summed] = [camt([{ ...whole, transfers }]), mt940('bt', [whole])];
  expect(await keptFrom(split, summed, split)).toMatchObject([{ amount: 405_900 }, { amount: 100 }]);
  expect(await keptFrom(summed, split)).toMatchObject([{ amount: 406_000 }]);
  expect(await keptFrom(split, sheet([whole]))).toMatchObject([{}, {}, { isLookalike: true }]);
  expect((await read(camt([{ ...whole, amount: 405_000, transfers }]))).credits).toMatchObject([
    { amount: 405_000, details: 'Comanda 41234567 Comanda 52345678' },
  ]);
});

test.each([
  ['MT940', (all: Booking[], account = {}) => mt940('bcr', all, account)],
  ['camt.053', camt],
])('%s: reversals, balances and currencies', async (_format, write) => {
  const reversals = [PAID, SPENT].map((each) => ({ ...each, amount: -each.amount, isReversal: true }));
  expect(await read(write(reversals))).toMatchObject({
    balances: 'agree',
    credits: [{ amount: 1250, warning: 'returned' }],
    reversals: [{ day: DAY, amount: 405_900, reference: PAID.reference, numbers: ['41234567'] }],
  });
  expect(await read(write([PAID], { closing: 405_901 }))).toMatchObject({
    balances: 'differ',
    credits: [{ warning: 'unbalanced' }],
  });
  expect(await refusal(write([PAID], { currency: 'EUR' }))).toBe('foreign_currency');
  expect(await refusal(write([]))).toBe('no_transactions');
});

test('an account in euros beside one in lei is left out and counted', async () => {
  const euros = { currency: 'EUR', iban: 'RO00BTRLEURCRT0000000001' };
  const second = /<Stmt>.*<\/Stmt>/s.exec(camt([PAID], euros))?.[0];
  for (const file of [
    mt940('bt', [PAID], euros) + mt940('bt', [PAID]),
    camt([PAID]).replace('<Stmt>', `${second}<Stmt>`),
  ])
    expect(await read(file)).toMatchObject({
      foreign: 1,
      balances: 'agree',
      credits: [{ account: IBANS.bt }],
    });
});

test('MT940 as banks bend it', async () => {
  const file = [
    '{1:F01TESTROBUAXXX}{2:I940}{4:',
    ':20:1',
    ':25:/RO00 TEST 0000 0000 0000 0001 RON',
    ':NS:22SHOP SRL',
    ':60F:D261231RON10,',
    ':61:2612310102CN25,5NTRF.//A1',
    'ȘTEFĂNESCU TEST',
    ':86:Comanda 41234567',
    '2 bucati, ora 17',
    ':25:03',
    ':61:270102EC99,00NTRFNONREF',
    ':62F:C270102RON15,50-}',
  ].join('\n');
  for (const bytes of [file, Buffer.from(`\ufeff${file}`, 'utf16le')])
    expect(await read(bytes)).toMatchObject({
      balances: 'agree',
      debits: 1,
      credits: [
        {
          account: 'RO00TEST0000000000000001',
          day: '2027-01-02',
          amount: 2550,
          reference: 'A1',
          details: 'Comanda 41234567 2 bucati, ora 17 :25:03 ȘTEFĂNESCU TEST',
        },
      ],
    });
  expect(await refusal(file.replace('25,5', '1.025,50'))).toBe('bad_amount');
  expect(await refusal(file.replace('2612310102', '2613310102'))).toBe('bad_date');
  expect(await refusal(file.replace('CN25', 'X25'))).toBe('bad_entry');
  expect(await refusal(file.replace(':NS:22', ':34F:'))).toBe('not_final');
});

test('camt.053 in its older version, with prefixes, and with what is not booked', async () => {
  const older = camt([PAID])
    .replace('001.08', '001.02')
    .replace('<Cd>BOOK</Cd>', 'BOOK')
    .replace(/<\/?Pty>/g, '')
    .replace('<Dt>2027-01-04</Dt>', '<DtTm>2027-01-03T22:30:00Z</DtTm>')
    .replace(/<(\/?)(?=[A-Z])/g, '<$1c:')
    .replace('xmlns=', 'xmlns:c=');
  expect((await read(older)).credits).toEqual((await read(camt([PAID]))).credits);
  const pending = camt([PAID, SPENT], { closing: SPENT.amount }).replace('BOOK', 'PDNG');
  expect(await read(pending)).toMatchObject({ credits: [], debits: 2, balances: 'agree' });
  expect(await refusal(pending.replace('PDNG', 'WAIT'))).toBe('bad_state');
  expect(await refusal(pending.replaceAll('BkToCstmrStmt', 'BkToCstmrAcctRpt'))).toBe('not_final');
  expect(await refusal(pending.replace('<Document', '<!DOCTYPE d [<!ENTITY a "b">]><Document'))).toBe(
    'xml_has_entities',
  );
});
