import { sampleOrder } from '@rigshop/infra/testing/samples';
import { sum } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import fc from 'fast-check';
import { attribute, REST } from './attribute';

const sample = sampleOrder('41234567');
const line = (id: number, quantity: number, total: number) =>
  sample.lines.map((each) => ({ ...each, line: id - 1, id, quantity, total }));
const order = {
  ...sample,
  lines: [...line(1, 2, 2000), ...line(2, 1, 500)],
  total: 2560,
};
const refunds = [
  { id: 'unit', lines: [{ line: 0, quantity: 1, total: 1000, vat: 0 }] },
  { id: 'surplus', lines: [] },
];
const row = (date: number, amount: number, refundId: string | null = null) => ({
  amount,
  refundId,
  recordedAt: new Date(Date.UTC(2027, 0, date, 12)),
});
const linesOf = (...ledger: ReturnType<typeof row>[]) =>
  attribute(order, { ledger, refunds }).map(
    ({ day, item, units, amount }) => `${day.slice(8)} ${item === REST ? 'rest' : item} ${units} ${amount}`,
  );

test('a deposit sells nothing, the rest sells it all, and a refund takes its unit off its own day', () => {
  expect(linesOf(row(1, 1000), row(2, 1560), row(3, -1000, 'unit')).toSorted()).toEqual([
    '01 rest 0 1000',
    '02 1 2 2000',
    '02 2 1 500',
    '02 rest 1 -940',
    '03 1 -1 -1000',
  ]);
});

test('returning all the money takes back the order and its products', () => {
  expect(linesOf(row(1, 2560), row(2, -2560, 'surplus')).slice(3)).toEqual([
    '02 1 -2 -2000',
    '02 2 -1 -500',
    '02 rest -1 -60',
  ]);
});

test("whatever the ledger holds, each day's lines add up to that day's rows", () => {
  const anyRow = fc.tuple(
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom(2560, 1000, 1, -1000, -2560),
    fc.constantFrom(null, 'unit', 'surplus'),
  );
  fc.assert(
    fc.property(fc.array(anyRow), (given) => {
      const ledger = given.map((each) => row(...each));
      const lines = attribute(order, { ledger, refunds });
      for (const day of ledger.map(({ recordedAt }) => dayOf(recordedAt))) {
        const entered = ledger.filter(({ recordedAt }) => dayOf(recordedAt) === day);
        expect(sum(lines.filter((each) => each.day === day).map(({ amount }) => amount))).toBe(
          sum(entered.map(({ amount }) => amount)),
        );
      }
    }),
  );
});
