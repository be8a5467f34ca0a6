import { block } from './block';
import { CAVITY, FINISHES, type Finish } from './finish';
import { box, disc, glowing, moved, repeat, ribs, ring, scene, stroke, unlitFan, type Glow } from './scene';

export interface PowerSupplyLook {
  size: 'ATX' | 'SFX';
  finish: Finish;
  modular: boolean;
  glow: Glow;
}

export function drawPowerSupply({ size, finish, modular, glow }: PowerSupplyLook): string {
  const sockets = repeat(10, (i) => {
    const [x, y] = [20 + (i % 2) * 84, 92 + Math.floor(i / 2) * 44];
    return (
      box(x, y, 72, 32, CAVITY, 4) +
      ribs(x + 8, y + 6, 60, 8, '#606a7b', 16) +
      ribs(x + 8, y + 18, 60, 8, '#606a7b', 16)
    );
  });
  const cables = repeat(5, (i) => {
    const path = `M${604 + i * 4} ${372 - i * 7}c${70 + i * 12} 0 ${30 + i * 20} ${120 + i * 14} ${-30 + i * 14} ${134 + i * 12}`;
    return stroke(path, CAVITY, 13) + stroke(path, '#606a7b', 8);
  });
  const unit =
    block(155, 150, [340, 330, 196], finish, {
      near:
        unlitFan(170, 165, 146, FINISHES[finish].detail) +
        repeat(5, (i) => ring(170, 165, 56 + i * 20, '#aab3c0', 2)) +
        stroke('M66 61l70 70M274 61l-70 70M66 269l70-70M274 269l-70-70', '#aab3c0', 3) +
        glowing(ring(170, 165, 149, 'url(#glow)', 3)) +
        repeat(4, (i) => disc(i % 2 ? 316 : 24, i < 2 ? 24 : 306, 7, '#8b95a5')),
      right:
        box(20, 28, 156, 34, 'url(#glow)', 4) +
        (modular ? sockets : box(20, 84, 156, 90, 'url(#mesh)') + disc(136, 204, 34, CAVITY)),
      top: box(40, 36, 260, 124, '#161a21', 8) + box(40, 36, 70, 124, 'url(#glow)', 8),
    }) + (modular ? '' : cables);
  return scene(
    glow,
    size === 'SFX' ? 470 : 506,
    size === 'SFX' ? moved('translate(88 70) scale(.78)', unit) : unit,
  );
}
