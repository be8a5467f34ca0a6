import { addDays } from '@rigshop/romania/calendar';
import { barsOf, PERIODS } from './periods';

test('a period counts whole days and months back from today', () => {
  expect(PERIODS.lastMonth('2028-03-31')).toEqual({ from: '2028-02-01', to: '2028-02-29' });
  expect(PERIODS.months12('2027-01-15')).toEqual({ from: '2026-02-01', to: '2027-01-15' });
  expect(PERIODS.week('2027-01-03')).toEqual({ from: '2026-12-28', to: '2027-01-03' });
});

test('a long period is drawn by the month, to the ban', () => {
  const days = Array.from({ length: 63 }, (_day, at) => ({
    day: addDays('2027-01-01', at),
    received: 0.1,
    refunded: 0,
    revenue: 0.1,
    orders: 1,
  }));
  expect(barsOf(days.slice(1))).toHaveLength(62);
  expect(barsOf(days)).toEqual([
    { span: '2027-01', revenue: 3.1, orders: 31 },
    { span: '2027-02', revenue: 2.8, orders: 28 },
    { span: '2027-03', revenue: 0.4, orders: 4 },
  ]);
});
