import { block } from './block';
import { CAVITY, FINISHES, type Finish } from './finish';
import {
  box,
  disc,
  fan,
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
  unlitFan,
  type Glow,
} from './scene';

export interface TowerCoolerLook {
  towers: 1 | 2;
  finish: Finish;
  glow: Glow;
}
export interface LiquidCoolerLook {
  fans: 2 | 3;
  finish: Finish;
  glow: Glow;
}

export function drawTowerCooler({ towers, finish, glow }: TowerCoolerLook): string {
  const depth = towers === 2 ? 250 : 140;
  const x = 250 - depth * 0.4;
  const pipes = repeat(towers === 2 ? 6 : 4, (i) =>
    stroke(
      `M${296 + i * 16} 400q0 ${100 - i * 6} 70 ${100 - i * 6}h68q70 0 70-${120 - i * 6}`,
      i % 2 ? '#d9915b' : '#a8653a',
      9,
    ),
  );
  const gap = towers === 2 ? box(124, 0, 40, 300, '#161a21') + light(142, 12, 4, 276) : '';
  return scene(
    glow,
    524,
    pipes +
      box(346, 486, 108, 34, 'url(#steel)', 5) +
      box(318, 514, 164, 9, '#606a7b', 4) +
      block(x, 124, [300, 300, depth], finish, {
        near:
          box(0, 0, 300, 300, 'url(#metal)', 4) +
          unlitFan(150, 150, 138, '#606a7b') +
          glowing(ring(150, 150, 140, 'url(#glow)', 3)) +
          repeat(4, (i) => disc(i % 2 ? 278 : 22, i < 2 ? 22 : 278, 8, CAVITY)),
        right: louvres(36, 6, depth - 36, 292, CAVITY, 9) + box(0, 0, 36, 300, '#232933') + gap,
        top: box(0, 0, 300, 36, '#39414e') + repeat(6, (i) => disc(50 + i * 40, depth - 46, 11, '#d9915b')),
      }),
  );
}

export function drawLowCooler(glow: Glow): string {
  return scene(
    glow,
    480,
    moved(
      'translate(400 0)',
      [
        shape('M-250 310L40 400v74l-290-90z', '#c3cbd8'),
        shape('M40 400l210-130v74L40 474z', '#8b95a5'),
        moved('matrix(1 .31 0 1 -250 310)', ribs(6, 4, 282, 66, '#232933', 8)),
        shape('M-250 272L40 362v38l-290-90z', '#cdb197'),
        shape('M40 362l210-130v38L40 400z', '#a98d74'),
        moved(
          'matrix(.967 .3 -.7 .433 -40 142)',
          box(0, 0, 300, 300, '#e7ceb5', 4) +
            unlitFan(150, 150, 140, '#9a5a42') +
            repeat(4, (i) => disc(i % 2 ? 276 : 24, i < 2 ? 24 : 276, 12, '#7a4535')),
        ),
      ].join(''),
    ),
  );
}

export function drawLiquidCooler({ fans, finish, glow }: LiquidCoolerLook): string {
  const paint = FINISHES[finish];
  const length = fans * 184 + 40;
  const x = 380 - length / 2;
  const tubes = repeat(2, (i) => {
    const path = `M${x + length + 10} ${300 - i * 34}c${70 + i * 36} ${60 + i * 10} ${20 + i * 30} ${150 + i * 60} ${430 - x - length} ${150 + i * 62}`;
    return stroke(path, paint.edge, 20) + stroke(path, paint.detail, 12);
  });
  const radiator = block(x, 96, [length, 190, 56], finish, {
    near: repeat(fans, (i) => box(22 + i * 184, 5, 180, 180, paint.edge, 14) + fan(112 + i * 184, 95, 86)),
    right: '',
    top: ribs(24, 10, length - 48, 38, '#0007', 6),
  });
  const pump =
    box(268, 396, 184, 132, '#7b8696', 14) +
    box(292, 392, 148, 148, paint.edge, 36) +
    box(284, 382, 148, 148, paint.face, 36) +
    disc(358, 456, 56, '#06080b') +
    glowing(ring(358, 456, 48, 'url(#glow)', 7)) +
    shape('M358 428q20 26 20 36a20 20 0 0 1-40 0q0-10 20-36', '#fff');
  return scene(glow, 530, tubes + radiator + pump);
}
