import { CAVITY, FINISHES, type Finish } from './finish';
import { box, disc, glowing, louvres, moved, scene, shape, stroke, type Glow } from './scene';

export interface MouseLook {
  shape: keyof typeof SHELLS;
  finish: Finish;
  wired: boolean;
  lean: number;
  glow: Glow;
}

const SHELLS = {
  even: 'M0-200C70-200 104-180 104-110C104-50 98-30 108 50C118 150 70 200 0 200S-118 150-108 50C-98-30-104-50-104-110C-104-180-70-200 0-200z',
  ergonomic:
    'M0-194L84-204Q112-180 108-110C104-40 126 10 122 80C118 160 64 204 0 204S-124 150-112 60C-102 0-88-30-102-110Q-112-180-84-204z',
  egg: 'M0-184C60-184 88-150 98-80C106-30 114 10 112 60C108 140 60 184 0 184S-108 140-112 60C-114 10-106-30-98-80C-88-150-60-184 0-184z',
};

export function drawMouse(look: MouseLook): string {
  const paint = FINISHES[look.finish];
  const shell = SHELLS[look.shape];
  const link = look.wired
    ? stroke('M0-210c0-60 110-40 160 30s90 90 140 70', '#606a7b', 8) + box(-9, -222, 18, 34, '#39414e', 5)
    : box(176, -40, 34, 34, 'url(#steel)') +
      box(170, -10, 46, 36, paint.face, 6) +
      box(182, 6, 22, 4, 'url(#glow)');
  return scene(
    look.glow,
    500,
    moved(
      `translate(390 300) rotate(${look.lean})`,
      [
        link,
        moved('translate(6 14)', glowing(stroke(shell, 'url(#glow)', 6)) + shape(shell, paint.edge)),
        box(-111, -76, 24, 50, paint.detail, 7),
        box(-114, -20, 24, 50, paint.detail, 7),
        shape(shell, paint.face),
        stroke(shell, '#fff3', 2),
        moved('translate(-18 30) scale(.66 .76)', shape(shell, 'url(#sheen)')),
        stroke('M0-184V-16M-96-34Q0 2 98-34', '#0b0e13bb', 3),
        box(-17, -152, 34, 84, CAVITY, 15),
        glowing(box(-11, -144, 22, 68, 'url(#glow)', 10)),
        louvres(-8, -138, 16, 58, '#0008', 8),
        disc(0, 30, 4, 'url(#glow)'),
      ].join(''),
    ),
  );
}
