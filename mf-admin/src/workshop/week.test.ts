import { mondayOf } from './week';

test.each([
  ['2027-03-28', '2027-03-22'],
  ['2027-03-29', '2027-03-29'],
  ['2027-13-45', '2026-12-28'],
  ['soon', '2026-12-28'],
  [null, '2026-12-28'],
])('the week of %s starts on %s', (typed, monday) => expect(mondayOf(typed, '2027-01-01')).toBe(monday));
