import fc from 'fast-check';
import { phoneKeys } from './phones';

test.each([
  ['', []],
  ['123 456', ['123456']],
  ['+40 (0) 744-123-987', ['744123987']],
  ['0744/123987', ['744123987']],
  ['0744123987 int. 12', ['744123987']],
  ['+44 20 7946 0958', ['079460958']],
  ['+33 6 39 98 12 34, 0744123987', ['639981234', '744123987']],
  ['744123987 sau 722111222', ['744123987', '722111222']],
])('%j holds %j', (field, keys) => expect(phoneKeys(field)).toEqual(keys));

test('two numbers in a field are both found, however each is written and whatever parts them', () => {
  const key = fc.integer({ min: 700_000_000, max: 799_999_999 }).map(String);
  const spelling = fc.tuple(
    fc.constantFrom('0', '+40', '+40 ', '0040 ', '40', '+4 0'),
    fc.constantFrom('', ' ', '.', '-'),
  );
  const write = (digits: string, [prefix, gap]: [string, string]) =>
    prefix + digits.replace(/(...)(...)/, `$1${gap}$2${gap}`);
  const between = fc.constantFrom(' ', '/', ' / ', ', ', ';', ' sau ', '-');
  fc.assert(
    fc.property(key, key, spelling, spelling, between, (first, second, one, other, parting) => {
      expect(phoneKeys(write(first, one) + parting + write(second, other))).toEqual([
        ...new Set([first, second]),
      ]);
    }),
  );
});
