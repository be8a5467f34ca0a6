import { GOLD } from './finish';
import { box, disc, glowing, moved, repeat, ribs, scene, shape, stroke, type Glow } from './scene';

export interface ProcessorLook {
  lid: keyof typeof LIDS;
  board: string;
  lean: number;
  glow: Glow;
}

const LIDS = {
  square: 'M-134-150h268q16 0 16 16v268q0 16-16 16h-268q-16 0-16-16v-268q0-16 16-16z',
  notched:
    'M-150-150h58v36h58v-36h68v36h58v-36h58v58h-36v58h36v68h-36v58h36v58h-58v-36h-58v36h-68v-36h-58v36h-58v-58h36v-58h-36v-68h36v-58h-36z',
  oblong:
    'M-100-164h200q12 0 12 12v102h22v100h-22v102q0 12-12 12h-200q-12 0-12-12v-102h-22v-100h22v-102q0-12 12-12z',
};

export function drawProcessor({ lid, board, lean, glow }: ProcessorLook): string {
  const [x, y] = lid === 'oblong' ? [146, 190] : [172, 172];
  const traces = repeat(4, (side) =>
    moved(
      `rotate(${side * 90})`,
      stroke('M140-70h70l24-24h22M140-24h124M140 24h96M140 70h70l24 24h22', 'url(#glow)', 2.5) +
        disc(260, -94, 5, glow[0]) +
        disc(268, -24, 5, glow[0]) +
        disc(240, 24, 5, glow[1]) +
        disc(260, 94, 5, glow[1]),
    ),
  );
  const capacitors = repeat(4, (side) =>
    moved(`rotate(${side * 90})`, ribs(-86, -142, 176, 7, GOLD, 12) + ribs(-86, -130, 176, 7, GOLD, 12)),
  );
  return scene(
    glow,
    520,
    moved(
      `translate(400 292) scale(1 .92) rotate(${lean})`,
      [
        `<g opacity=".55">${traces}</g>`,
        glowing(box(-x - 2, -y + 8, x * 2 + 4, y * 2 + 4, 'url(#glow)', 10)),
        box(-x, -y + 9, x * 2, y * 2, '#0a241b', 8),
        box(-x, -y, x * 2, y * 2, board, 8),
        lid === 'notched' ? capacitors : '',
        shape(`M${8 - x} ${y - 24}v16h16z`, GOLD),
        moved('translate(0 9)', shape(LIDS[lid], '#4a5260')),
        shape(LIDS[lid], 'url(#steel)'),
        stroke(LIDS[lid], '#fff8', 2),
        box(-96, -100, 192, 200, '#ffffff22', 10),
        box(-70, -72, 64, 64, 'url(#glow)', 8),
        box(-58, -60, 40, 40, '#0003', 4),
        stroke('M-68 22H56M-68 44H20M-68 66H-10', '#4a5260aa', 7),
        ribs(38, 50, 34, 28, '#4a5260aa', 6),
      ].join(''),
    ),
  );
}
