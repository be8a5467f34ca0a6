import { addDays } from '@rigshop/romania/calendar';
import fc from 'fast-check';
import { matchPayout, proposePayout } from './match-payout';

const DAY = '2027-01-20';
const credit = (amount: number, payer = 'FAN Courier Express SRL') => ({
  day: DAY,
  amount,
  payer,
  details: '',
  numbers: [],
  caution: null,
  warning: null,
});
const list = (total: number, daysBefore = 0, courier = 'fan') => ({
  courier,
  day: addDays(DAY, -daysBefore),
  total,
  parcels: 2,
});

test.each([
  [null, credit(100_000), [list(100_000, 3), list(100_000, 0, 'sameday')]],
  ['payout_late', credit(100_000), [list(100_000, 6)]],
  ['no_courier', credit(100_000, 'Ștefan Fanu'), [list(100_000)]],
  ['fee_kept', credit(95_000), [list(100_000)]],
  ['payout_short', credit(94_999), [list(100_000)]],
  ['payout_over', credit(100_001), [list(100_000)]],
  [undefined, credit(100_000), [list(100_000, -2), list(100_000, 32)]],
  [undefined, credit(99_000, 'Ștefan Fanu'), [list(100_000)]],
])('the doubt is %s', (doubt, given, lists) => {
  expect(matchPayout(given, lists)?.doubt).toBe(doubt);
});

test('no order is in two parts, and a certain payout is exactly what the bank brought and each order owes', () => {
  const amount = fc.constantFrom(100, 100, 100, 200);
  const line = fc.record({
    amount,
    orderId: fc.constantFrom('1', '2', '3', null),
    isRepeat: fc.constantFrom(false, false, false, true),
  });
  const owed = fc.array(fc.constantFrom(100, 100, 0, 200), { minLength: 3, maxLength: 3 });
  let certain = 0;
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: 3 }),
      owed,
      fc.constantFrom(0, 0, 1),
      (drawn, debts, fee) => {
        const lines = drawn.map((each, at) => ({ ...each, number: `AWB${at}` }));
        const total = lines.reduce((sum, each) => sum + each.amount, 0);
        const orders = new Map(
          debts.map((outstanding, at) => [
            `${at + 1}`,
            { id: `${at + 1}`, outstanding, receipts: [], credited: [], fulfilmentState: 'delivered' },
          ]),
        );
        const given = credit(total - fee);
        const { doubt, parts } = proposePayout(given, matchPayout(given, [list(total)]), lines, orders);
        expect(new Set(parts.map(({ orderId }) => orderId)).size).toBe(parts.length);
        const isExact =
          fee === 0 &&
          parts.length === lines.length &&
          parts.every((part) => part.amount === part.outstanding);
        expect(doubt === null).toBe(isExact);
        certain += Number(isExact);
      },
    ),
  );
  expect(certain).toBeGreaterThan(0);
});
