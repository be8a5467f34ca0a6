import fc from 'fast-check';
import { readSearch } from './read-search';
import { typoKeys } from './tokens';

const letter = fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz'.split(''));

test('a word shares a key with every spelling that is one typo away', () => {
  fc.assert(
    fc.property(
      fc.array(letter, { minLength: 4, maxLength: 12 }),
      fc.nat(),
      letter,
      (letters, place, other) => {
        const at = place % (letters.length - 1);
        const swapped = letters.toSpliced(at, 2, ...letters.slice(at, at + 2).toReversed());
        const keys = typoKeys(letters.join(''));
        for (const typo of [
          letters.toSpliced(at, 1),
          letters.toSpliced(at, 0, other),
          letters.with(at, other),
          swapped,
        ]) {
          expect(typoKeys(typo.join('')).some((key) => keys.includes(key))).toBe(true);
        }
      },
    ),
  );
});

test('nothing that is typed becomes syntax', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (typed) => {
      const outsideTerms = (readSearch(typed)?.forgiving ?? '').replace(/'[~=]?[\p{L}\p{N}]+'/gu, '');
      expect(outsideTerms).toMatch(/^[()&|:*]*$/);
    }),
  );
});
