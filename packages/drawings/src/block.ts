import { FINISHES, type Finish } from './finish';
import { box, moved, stroke } from './scene';

export type Size = [length: number, height: number, depth: number];

/** A solid seen from the same corner as the PCs. Each face is drawn flat, from its own top left corner. */
export function block(
  x: number,
  y: number,
  [length, height, depth]: Size,
  finish: Finish,
  faces: { near: string; right: string; top: string },
): string {
  const paint = FINISHES[finish];
  const corner = `${x + length} ${y + length / 10}`;
  return [
    moved(`matrix(1 .1 .8 -.24 ${x} ${y})`, box(0, 0, length, depth, paint.top) + faces.top),
    moved(`matrix(1 .1 0 1 ${x} ${y})`, box(0, 0, length, height, paint.face) + faces.near),
    moved(
      `matrix(.8 -.24 0 1 ${corner})`,
      box(0, 0, depth, height, paint.face) + box(0, 0, depth, height, '#0002') + faces.right,
    ),
    stroke(`M${x} ${y}L${corner}l${depth * 0.8} ${depth * -0.24}M${corner}v${height}`, '#fff5', 1.5),
  ].join('');
}
