import fc from 'fast-check';
import { mergeLists } from './merge-lists';

const newestFirst = fc
  .array(fc.integer({ min: 10, max: 30 }), { maxLength: 20 })
  .map((days) => days.toSorted((a, b) => b - a).map((day) => ({ createdAt: `2027-01-${day}` })));

test('paging through two lists shows each row once, newest first', () => {
  fc.assert(
    fc.property(newestFirst, newestFirst, fc.integer({ min: 1, max: 6 }), (first, second, size) => {
      const shown = [];
      for (let [a, b] = [0, 0]; a + b < first.length + second.length;) {
        const { rows, taken } = mergeLists(first.slice(a, a + size), second.slice(b, b + size), size);
        shown.push(...rows);
        [a, b] = [a + taken[0], b + taken[1]];
      }
      expect(new Set(shown).size).toBe(first.length + second.length);
      expect(shown.map(({ createdAt }) => createdAt)).toEqual(
        [...first, ...second].map(({ createdAt }) => createdAt).toSorted((a, b) => b.localeCompare(a)),
      );
    }),
  );
});
