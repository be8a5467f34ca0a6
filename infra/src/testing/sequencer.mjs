import Sequencer from '@jest/test-sequencer';
import { readFileSync } from 'node:fs';

/** Signs that a file takes long, the surest first. */
const SIGNS = [
  /drill\(|launch\(|stallAt\(|processes:/,
  /'\.\/(browser|visitors)'/,
  /openTestShop|createTestDatabase/,
  /^/,
];

/** On a new machine Jest knows no durations and goes by size, which leaves the short file of the long drill for last. */
export default class LongestFirst extends Sequencer {
  /**
   * @override
   * @param {import('@jest/test-result').Test[]} tests
   */
  async sort(tests) {
    const kinds = new Map(
      tests.map((test) => {
        const source = readFileSync(test.path, 'utf8');
        return [test, SIGNS.findIndex((sign) => sign.test(source))];
      }),
    );
    return (await super.sort(tests)).toSorted((a, b) => Number(kinds.get(a)) - Number(kinds.get(b)));
  }
}
