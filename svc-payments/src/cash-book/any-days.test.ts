import { sampleSettings } from '@rigshop/infra/testing/samples';
import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { sum, toBani, toRon } from '@rigshop/money';
import { addDays, dayOf, instantOf } from '@rigshop/romania/calendar';
import { openDatabase, type Database, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { createLog } from '@rigshop/service-kit/log';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { schema } from '../db/schema';
import { addEntry } from '../ledger/add-entry';
import { lockAccount } from '../ledger/book';
import { checkCashBook } from './check-cash-book';
import { closeDay } from './close-day';
import { addCashEntry, cancelCashEntry, startBook } from './keep-book';
import { readSheets, viewCashBook, viewDay } from './views';

let database: Database;
beforeAll(async () => {
  database = await openDatabase(await createTestDatabase(), schema, createLog('test', 'silent'));
});
afterAll(() => database.destroy());

const staff = { id: randomUUID(), email: 'clerk@test.example', role: 'clerk' } as const;
const EVER = { from: '2000-01-01', to: '2999-01-01' };

const action = fc.record({
  what: fc.constantFrom(
    'cash',
    'card',
    'ramburs',
    'refund',
    'correct',
    'in',
    'out',
    'late',
    'cancel',
    'close',
    'count',
    'wait',
  ),
  bani: fc.integer({ min: 1, max: 50_000 }),
  pick: fc.nat(),
});

/** False when the shop refuses it, which must then have changed nothing. */
const tried = (work: (sql: Sql) => Promise<unknown>) =>
  database.transaction(work).then(
    () => true,
    (error) => {
      if (error instanceof ApiError) return false;
      throw error;
    },
  );

test('after any days at the counter, the book has what the drawer has, and no closed sheet has changed', async () => {
  const sql = database.manager;
  await fc.assert(
    fc.asyncProperty(
      fc.nat(30_000),
      fc.array(action, { minLength: 15, maxLength: 40 }),
      async (opening, actions) => {
        await sql.query('TRUNCATE cash_book, cash_entries, cash_sheets, accounts CASCADE');
        await lockAccount(sql, '1');
        // The clocks go forward on the second night, and 00:30 is still the day before in UTC.
        let now = instantOf('2027-03-27', '00:30');
        let drawer = opening;
        const standing = { ledger: [], typed: [] };
        const sheets = [];
        await startBook(sql, opening, { staff, now });

        async function record(entry, inDrawer: number) {
          const signed = { orderId: '1', reference: '', recordedBy: staff.email, recordedAt: now };
          let row;
          const isDone = await tried(
            async (inside) => (row = await addEntry(inside, { ...signed, ...entry })),
          );
          expect(isDone).toBe(entry.kind !== 'refund' || drawer + inDrawer >= 0);
          if (isDone) drawer += inDrawer;
          if (isDone && entry.kind !== 'correction') standing.ledger.push({ row, inDrawer });
        }
        async function type(change: number, day?: string) {
          const given = {
            direction: change > 0 ? 'in' : 'out',
            amount: toRon(Math.abs(change)),
            document: 'D',
            explanation: 'E',
            day,
          };
          const isDone = await tried(async (inside) =>
            standing.typed.push({ id: await addCashEntry(inside, given, { staff, now }), change }),
          );
          // An earlier day may also lack cash that came later.
          const fits = change > 0 || drawer + change >= 0;
          expect(isDone).toBe(fits && (!day || isDone));
          if (isDone) drawer += change;
        }
        async function close(day: string, found: number | null) {
          const seen = await viewDay(sql, day, now);
          const counted = found === null ? Math.max(seen.balance, 0) : toRon(found);
          const given = {
            zNumber: '1',
            zCash: seen.cashTakings,
            zCard: seen.cardTakings,
            counted,
            note: 'N',
          };
          await database.transaction((inside) =>
            closeDay(inside, { day, seller: sampleSettings.company }, given, { staff, now }),
          );
          drawer += toBani(counted) - toBani(seen.balance);
          sheets.push(...(await readSheets(sql, { from: day, to: day }, now)).sheets);
        }

        await record({ kind: 'receipt', method: 'banktransfer', amount: 10_000_000 }, 0);
        standing.ledger.pop();
        for (const { what, bani, pick } of actions) {
          const { dayToClose } = await viewCashBook(sql, now);
          const take = (from: unknown[]) => from.splice(pick % (from.length || 1), 1)[0];
          if (what === 'cash' || what === 'card')
            await record(
              { kind: 'receipt', method: what, amount: bani, atCounter: true },
              what === 'cash' ? bani : 0,
            );
          if (what === 'ramburs') await record({ kind: 'receipt', method: 'cash', amount: bani }, 0);
          if (what === 'refund') await record({ kind: 'refund', method: 'cash', amount: -bani }, -bani);
          if (what === 'in' || what === 'out') await type(what === 'in' ? bani : -bani);
          if (what === 'late' && dayToClose) await type(pick % 2 ? bani : -bani, dayToClose);
          if (what === 'wait')
            now = instantOf(addDays(dayOf(now), 1 + (pick % 2)), pick % 3 ? '00:30' : '23:30');
          if ((what === 'close' || what === 'count') && dayToClose)
            await close(dayToClose, what === 'count' ? bani : null);
          const mistake = what === 'correct' && take(standing.ledger);
          if (mistake) {
            const { id: correctsId, method, amount } = mistake.row;
            await record({ kind: 'correction', method, amount: -amount, correctsId }, -mistake.inDrawer);
          }
          const typed = what === 'cancel' && take(standing.typed);
          if (typed && (await tried((inside) => cancelCashEntry(inside, typed.id, 'R', { staff, now }))))
            drawer -= typed.change;
          expect(toBani((await viewCashBook(sql, now)).balance) + 0).toBe(drawer);
        }

        expect((await readSheets(sql, EVER, now)).sheets).toEqual(sheets);
        let carried = opening;
        for (const [at, sheet] of sheets.entries()) {
          expect([sheet.closing.number, toBani(sheet.opening)]).toEqual([at + 1, carried]);
          carried += sum(sheet.entries.map(({ cashIn, cashOut }) => toBani(cashIn) - toBani(cashOut)));
          expect([toBani(sheet.balance), sheet.closing.counted]).toEqual([carried, sheet.balance]);
          expect(carried).toBeGreaterThanOrEqual(0);
        }
        expect(await checkCashBook(sql)).toEqual([]);
      },
    ),
    { numRuns: 20 },
  );
});

test('a forgotten day is closed first, and may go uncounted unless that leaves it below zero', async () => {
  const sql = database.manager;
  await sql.query('TRUNCATE cash_book, cash_entries, cash_sheets, accounts CASCADE');
  await lockAccount(sql, '1');
  const [evening, now] = [instantOf('2027-01-04', '23:59'), instantOf('2027-01-05', '00:01')];
  const row = { orderId: '1', method: 'cash', reference: '', recordedBy: staff.email, recordedAt: evening };
  const typed = { amount: 50, document: 'D', explanation: 'E' };
  await startBook(sql, 0, { staff, now: evening });
  const { id } = await addEntry(sql, { ...row, kind: 'receipt', amount: 5000, atCounter: true });
  await addCashEntry(sql, { ...typed, direction: 'out' }, { staff, now: evening });
  await addEntry(sql, { ...row, kind: 'correction', amount: -5000, correctsId: id, recordedAt: now });
  expect(await viewCashBook(sql, now)).toMatchObject({ forgottenDays: 1, dayToClose: '2027-01-04' });

  const close = (day: string) =>
    closeDay(
      sql,
      { day, seller: sampleSettings.company },
      { zNumber: '', zCash: 0, zCard: 0, counted: null, note: '' },
      { staff, now },
    );
  await expect(close('2027-01-05')).rejects.toMatchObject({ code: 'cash_day_skipped' });
  await expect(close('2027-01-04')).rejects.toMatchObject({ code: 'cash_day_negative' });
  await addCashEntry(sql, { ...typed, direction: 'in', day: '2027-01-04' }, { staff, now });
  await close('2027-01-04');
  expect(await viewCashBook(sql, now)).toMatchObject({
    forgottenDays: 0,
    dayToClose: '2027-01-05',
    balance: 0,
  });
});
