import { CAVITY, GOLD } from './finish';
import {
  box,
  disc,
  glowing,
  light,
  louvres,
  moved,
  repeat,
  ribs,
  ring,
  scene,
  shape,
  stroke,
  type Glow,
} from './scene';

export interface M2Look {
  cover: 'bare' | 'label' | 'heatsink';
  board: string;
  glow: Glow;
}

const M2_COVERS = {
  bare: '',
  label:
    box(84, 16, 464, 138, 'url(#metal)', 8) +
    box(84, 16, 110, 138, 'url(#glow)', 8) +
    stroke('M224 56h200M224 84h130', '#dbe1ea', 11) +
    ribs(400, 108, 126, 28, '#aab3c0', 6),
  heatsink:
    box(46, -8, 522, 188, '#161a21', 12) +
    box(46, -28, 522, 186, 'url(#metal)', 12) +
    louvres(62, -14, 490, 164, CAVITY, 22) +
    box(130, -28, 70, 186, 'url(#metal)') +
    light(160, -20, 10, 170),
};

export function drawM2Drive({ cover, board, glow }: M2Look): string {
  const chips = repeat(
    3,
    (i) =>
      box(196 + i * 122, 26, 108, 118, '#11151b', 5) +
      stroke(`M${214 + i * 122} 52h56m-56 16h36`, '#606a7b', 5),
  );
  return scene(
    glow,
    480,
    moved(
      'matrix(.95 -.26 .26 .92 92 290)',
      [
        light(10, 164, 584, 14),
        box(0, 0, 600, 170, board, 6),
        louvres(0, 8, 28, 112, GOLD, 7),
        louvres(0, 134, 28, 30, GOLD, 7),
        shape('M600 63a22 22 0 0 0 0 44z', GOLD),
        shape('M601 72a13 13 0 0 0 0 26z', '#12151b'),
        louvres(48, 22, 12, 130, '#aab3c0', 14),
        box(84, 40, 90, 90, 'url(#steel)', 6),
        chips,
        M2_COVERS[cover],
      ].join(''),
    ),
  );
}

export function drawSataDrive(glow: Glow): string {
  return scene(
    glow,
    500,
    moved(
      'matrix(.97 -.18 .22 .9 150 190)',
      [
        box(-6, 22, 450, 310, '#161a21', 20),
        ribs(60, 316, 70, 11, GOLD, 9),
        ribs(150, 316, 130, 11, GOLD, 9),
        box(0, 0, 450, 310, '#8b95a5', 20),
        box(3, 3, 444, 304, 'url(#metal)', 18),
        glowing(box(56, 64, 84, 84, 'url(#glow)', 10)),
        stroke('M62 204h220M62 236h130', '#dbe1ea', 12),
        repeat(4, (i) => disc(i % 2 ? 426 : 24, i < 2 ? 24 : 286, 6, '#aab3c0')),
        shape('M20 3h280L160 307H20z', 'url(#sheen)'),
      ].join(''),
    ),
  );
}

/** Drawn without its lid: the platter is what tells it from an SSD. */
export function drawHardDisk(glow: Glow): string {
  return scene(
    glow,
    520,
    moved(
      'matrix(.97 -.16 .2 .9 122 180)',
      [
        box(-8, 34, 500, 340, '#232933', 18),
        box(0, 0, 500, 340, 'url(#steel)', 18),
        box(16, 16, 468, 308, '#161a21', 14),
        glowing(ring(180, 170, 146, 'url(#glow)', 5)),
        disc(180, 170, 143, 'url(#steel)'),
        shape('M180 170L96 56a142 142 0 0 1 66-27zl84 114a142 142 0 0 1-66 27z', '#fff7'),
        repeat(4, (i) => ring(180, 170, 62 + i * 21, '#0002', 1)),
        disc(180, 170, 38, 'url(#metal)'),
        disc(180, 170, 14, '#d3dae4'),
        shape('M384 310q84-4 88-104l-60 10z', '#7b8696'),
        box(380, 40, 84, 84, '#1c6b45', 6),
        ribs(390, 56, 66, 50, GOLD, 10),
        shape('M250 102l164 110-42 48z', '#eef1f6'),
        disc(394, 238, 32, 'url(#metal)'),
        disc(394, 238, 11, 'url(#glow)'),
      ].join(''),
    ),
  );
}
