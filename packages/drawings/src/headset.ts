import { FINISHES, type Finish } from './finish';
import { box, disc, glowing, light, moved, scene, stroke, type Glow } from './scene';

export interface HeadsetLook {
  finish: Finish;
  microphone: boolean;
  wired: boolean;
  lean: number;
  glow: Glow;
}

export function drawHeadset({ finish, microphone, wired, lean, glow }: HeadsetLook): string {
  const paint = FINISHES[finish];
  const cup = moved(
    'translate(-126 84) rotate(-10)',
    [
      box(-6, -100, 70, 200, '#39414e', 34),
      box(30, -84, 30, 168, '#1d222b', 15),
      box(-62, -88, 76, 176, paint.face, 34),
      glowing(box(6, -84, 6, 168, 'url(#glow)', 3)),
      stroke('M-30-128V-10', glow[0], 12),
      disc(-30, -4, 15, 'url(#steel)'),
    ].join(''),
  );
  return scene(
    glow,
    524,
    moved(
      `translate(400 300) rotate(${lean})`,
      [
        wired ? stroke('M136 170c10 70 70 80 110 40s60-40 80 0', '#606a7b', 6) : '',
        stroke('M-177-36C-200-270 200-270 177-36', '#8b95a5', 14),
        stroke('M-128-124C-76-202 76-202 128-124', '#39414e', 34),
        stroke('M-170-96C-138-252 138-252 170-96', paint.edge, 36),
        stroke('M-170-100C-138-256 138-256 170-100', paint.top, 26),
        stroke('M-100-188Q0-244 100-188', 'url(#glow)', 4),
        cup,
        moved('scale(-1 1)', cup),
        microphone
          ? stroke('M-150 140q16 84 110 74', '#7b8696', 9) +
            box(-52, 198, 60, 30, paint.face, 15) +
            light(-44, 201, 5, 24)
          : '',
      ].join(''),
    ),
  );
}
