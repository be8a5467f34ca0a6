import fc from 'fast-check';
import { parseSerials, serialsProblem } from './serials';

test('serial numbers read the same however they are separated', () => {
  const serials = fc.array(fc.stringMatching(/^[A-Z0-9][A-Z0-9 -]{0,20}[A-Z0-9]$/));
  fc.assert(
    fc.property(serials, fc.constantFrom('\n', '\r\n', ', ', ';', '\t', ' \n\n'), (list, separator) => {
      expect(parseSerials(list.join(separator) + separator)).toEqual(list);
    }),
  );
});

test('a double scan, one too many and one too long are each named', () => {
  expect(serialsProblem('A1\nA1', 2)).toBe('repeated');
  expect(serialsProblem('A1\nA2', 1)).toBe('tooMany');
  expect(serialsProblem('A'.repeat(61), 1)).toBe('tooLong');
  expect(serialsProblem('A1\n', 2)).toBeNull();
});
