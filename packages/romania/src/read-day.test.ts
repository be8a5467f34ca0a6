import { dayFrom, monthNamed } from './read-day';

test.each(['ro', 'en'])('every month is known by its name, whole or shortened (%s)', (language) => {
  for (const month of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
    for (let at = 0; at < 12; at++)
      expect(monthNamed(format.format(Date.UTC(2027, at)).toLowerCase())).toBe(at + 1);
  }
  expect([monthNamed('luni'), monthNamed('ma'), monthNamed()]).toEqual([0, 0, 0]);
});

test('a day is one that the calendar has', () => {
  expect([dayFrom('28', '2', '29'), dayFrom('2027', 12, '01')]).toEqual(['2028-02-29', '2027-12-01']);
  const none = [dayFrom('2027', '2', '29'), dayFrom('2027', '13', '1'), dayFrom('2027', 0, '1'), dayFrom()];
  expect(none).toEqual([null, null, null, null]);
});
