import fc from 'fast-check';
import { formatDate } from './dates';
import { formatIban, isCui, isRomanianIban } from './identifiers';

test('a CUI has exactly one right check digit', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999_999_999 }), (body) => {
      expect([0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => isCui(`${body}${digit}`))).toHaveLength(1);
    }),
  );
  expect(['12345674', 'ro 14399840', '18547290', '12345675', '012345674', ''].map(isCui)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('an IBAN is checked however it is spaced', () => {
  expect(isRomanianIban(formatIban('ro49aaaa1b31007593840000'))).toBe(true);
  expect(isRomanianIban('RO49AAAA1B31007593840001')).toBe(false);
});

test("a date is Bucharest's", () => {
  expect(formatDate('2026-12-31T22:30:00Z', 'ro')).toBe('1 ianuarie 2027');
  expect(formatDate('2026-06-30T21:30:00Z', 'en')).toBe('1 July 2026');
});
