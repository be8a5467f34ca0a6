import type { Measure } from '@rigshop/contracts/couriers';
import { sum } from '@rigshop/money';

/** Things of different shapes never fill a box. */
const SLACK = 1.15;

function volumeOf({ sides: [length, width, height] }: Measure): number {
  return length * width * height;
}

/** The least box that takes any one of these. */
export function largestOf(measures: Measure[]): Measure['sides'] {
  const longest = (side: 0 | 1 | 2): number => Math.max(1, ...measures.map(({ sides }) => sides[side]));
  return [longest(0), longest(1), longest(2)];
}

/** The box for these goods: no side is shorter than any item's, and the shortest sides grow until all of it fits. */
export function measureBox(goods: { measure: Measure; quantity: number }[]): Measure {
  const least = largestOf(goods.map(({ measure }) => measure));
  const grams = sum(goods.map(({ measure, quantity }) => measure.grams * quantity));
  if (sum(goods.map(({ quantity }) => quantity)) <= 1) return { grams, sides: least };

  const volume = SLACK * sum(goods.map(({ measure, quantity }) => volumeOf(measure) * quantity));
  const length = Math.max(least[0], Math.ceil(Math.cbrt(volume)));
  const width = Math.max(least[1], Math.ceil(Math.sqrt(volume / length)));
  const height = Math.max(least[2], Math.ceil(volume / (length * width)));
  return { grams, sides: [length, width, height] };
}

export function fitsIn(box: Measure, room: Measure): boolean {
  return box.grams <= room.grams && box.sides.every((side, at) => side <= (room.sides[at] ?? 0));
}
