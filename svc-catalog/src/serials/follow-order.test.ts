import fc from 'fast-check';
import { followOrder } from './follow-order';

/** What two orders say of one unit, each in the order of its revisions, and where the unit really is at the end. */
const STORIES = [
  [['A reserved', 'A released', 'B reserved', 'B sold'], { state: 'sold', orderId: 'B' }],
  [['A sold', 'A faulty', 'A restocked', 'B reserved'], { state: 'reserved', orderId: 'B' }],
  [
    ['A sold', 'A reserved', 'A released', 'B sold', 'B faulty', 'B restocked'],
    { state: 'on_shelf', orderId: null },
  ],
  [['A reserved', 'A sold', 'A faulty'], { state: 'faulty', orderId: 'A' }],
  [['A sold', 'A faulty', 'A sold'], { state: 'sold', orderId: 'A' }],
  [['A reserved', 'A released', 'B sold', 'B released'], { state: 'on_shelf', orderId: null }],
  [['A sold', 'A faulty', 'A restocked', 'B sold', 'B faulty'], { state: 'faulty', orderId: 'B' }],
] as const;

function hear(words: { said: string; revision: number }[]) {
  let unit = { state: 'on_shelf', orderId: null, wasShelved: true };
  const last = new Map();
  for (const { said, revision } of words) {
    const [orderId, place] = said.split(' ');
    const earlier = last.get(orderId);
    if (earlier?.revision > revision) continue;
    last.set(orderId, { revision, place });
    const others = [...last]
      .filter(([id]) => id !== orderId)
      .map(([id, word]) => ({ orderId: id, place: word.place }));
    unit = { ...unit, ...followOrder(unit, { orderId, place, earlier: earlier?.place ?? null, others }) };
  }
  return { state: unit.state, orderId: unit.orderId };
}

test.each(STORIES)('in whatever order it hears %j, the unit ends where it is', (story, end) => {
  const words = story.map((said, revision) => ({ said, revision }));
  fc.assert(
    fc.property(fc.shuffledSubarray(words, { minLength: words.length }), (shuffled) => {
      expect(hear(shuffled)).toEqual(end);
    }),
    { numRuns: 500 },
  );
});
