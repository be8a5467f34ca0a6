import { block, type Size } from './block';
import { CAVITY, GOLD, type Finish } from './finish';
import { box, disc, glowing, light, louvres, repeat, ribs, ring, scene, shape, type Glow } from './scene';

export interface CaseLook {
  size: Size;
  finish: Finish;
  front: 'wood' | 'mesh' | 'plain';
  side: 'glass' | 'mesh';
  glow: Glow;
}

function sidePanel({ size: [length, height], side, finish }: CaseLook): string {
  if (side === 'mesh') return box(27, 27, length - 54, height - 54, 'url(#mesh)');
  const floor = height - 80;
  return [
    box(14, 14, length - 28, floor - 14, '#161b24', 5),
    box(52, 34, length - 116, floor - 48, finish === 'white' ? '#aab3c0' : '#2f3642', 4),
    box(90, 58, 110, 92, CAVITY, 8),
    repeat(2, (i) => box(length - 98, 52 + i * (floor / 2 - 26), 18, floor / 2 - 50, CAVITY, 9)),
    repeat(6, (i) => disc(70 + (i % 2) * 146, 48 + Math.floor(i / 2) * (floor / 2 - 42), 3.5, GOLD)),
    louvres(20, 166, 22, floor - 176, '#7b8696', 16),
    box(22, 46, 14, 100, '#4a5260', 4),
    light(20, floor - 5, length - 40, 3),
    shape(`M14 14h200L84 ${floor}H14z`, 'url(#sheen)'),
    box(27, floor + 19, length - 54, 45, 'url(#mesh)'),
  ].join('');
}

function frontPanel({ size: [, height, depth], front }: CaseLook): string {
  switch (front) {
    case 'wood':
      return (
        box(12, 14, depth - 24, height - 28, CAVITY) + ribs(18, 14, depth - 32, height - 28, '#a9774b', 18)
      );
    case 'mesh':
      return (
        repeat(2, (i) => glowing(ring(depth / 2, height * (0.29 + i * 0.42), 58, 'url(#glow)', 7))) +
        box(18, 18, depth - 36, height - 36, 'url(#mesh)')
      );
    case 'plain':
      return (
        box(12, 12, depth - 24, height - 24, 'url(#sheen)', 6) + light(depth / 2 - 24, height - 32, 48, 4)
      );
  }
}

export function drawCase(look: CaseLook): string {
  const [length, height, depth] = look.size;
  const [x, y] = [400 - length / 2 - depth * 0.4, 296 - height / 2];
  const floor = y + height;
  const feet =
    box(x + 20, floor - 4, 42, 20, '#05070a', 4) + box(x + length - 56, floor + 26, 44, 20, '#05070a', 4);
  return scene(
    look.glow,
    floor + 26,
    feet +
      block(x, y, look.size, look.finish, {
        near: sidePanel(look),
        right: frontPanel(look),
        top:
          louvres(26, 26, length - 90, depth - 48, '#0006', 14) +
          disc(length - 28, depth - 50, 11, 'url(#glow)'),
      }),
  );
}
