import fc from 'fast-check';
import {
  addDays,
  addMonths,
  addWorkingDays,
  dayOf,
  instantOf,
  isHoliday,
  orthodoxEaster,
  spanOf,
  weekdayOf,
} from './calendar';

const anyDay = fc.nat(20_000).map((count) => addDays('2026-01-01', count));

test('Orthodox Easter', () => {
  expect([2026, 2027, 2028, 2029, 2030].map(orthodoxEaster)).toEqual([
    '2026-04-12',
    '2027-05-02',
    '2028-04-16',
    '2029-04-08',
    '2030-04-28',
  ]);
});

test('working days step over weekends, fixed holidays and Easter', () => {
  expect(addWorkingDays('2026-12-23', 3)).toBe('2026-12-29');
  expect(addWorkingDays('2026-12-31', 3)).toBe('2027-01-08');
  expect(addWorkingDays('2027-04-29', 1)).toBe('2027-05-04');
  fc.assert(
    fc.property(anyDay, fc.integer({ min: 1, max: 20 }), (day, count) => {
      const reached = addWorkingDays(day, count);
      expect([reached > day, isHoliday(reached), weekdayOf(reached) % 6 > 0]).toEqual([true, false, true]);
    }),
  );
});

test('a day begins at midnight in Bucharest, also when the clocks change', () => {
  expect(dayOf('2026-12-31T22:30:00Z')).toBe('2027-01-01');
  expect(instantOf('2027-03-28').toISOString()).toBe('2027-03-27T22:00:00.000Z');
  expect(instantOf('2027-03-28', '10:00').toISOString()).toBe('2027-03-28T07:00:00.000Z');
  expect(instantOf('2027-10-31', '10:00').toISOString()).toBe('2027-10-31T08:00:00.000Z');
  fc.assert(
    fc.property(anyDay, (day) => {
      const start = instantOf(day);
      expect([dayOf(new Date(+start - 1)), dayOf(start)]).toEqual([addDays(day, -1), day]);
    }),
  );
});

test('months end on the last day that they have', () => {
  expect(addMonths('2027-01-31', 1)).toBe('2027-02-28');
  expect(addMonths('2028-02-29', 24)).toBe('2030-02-28');
  expect(addMonths('2026-12-15', 12)).toBe('2027-12-15');
});

test("a month's span follows Bucharest's clocks through their change", () => {
  expect(spanOf('2027-03')).toEqual([new Date('2027-02-28T22:00:00Z'), new Date('2027-03-31T20:59:59.999Z')]);
});
