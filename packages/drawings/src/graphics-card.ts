import { FINISHES, GOLD, type Finish } from './finish';
import {
  box,
  fan,
  glowing,
  light,
  moved,
  repeat,
  ribs,
  scene,
  shape,
  stroke,
  unlitFan,
  type Glow,
} from './scene';

export interface GraphicsCardLook {
  fans: 2 | 3;
  length?: number;
  finish: Finish;
  trim: 'cross' | 'rails' | 'slashes';
  lit: boolean;
  glow: Glow;
}

function shroudTrim({ trim, finish, fans }: GraphicsCardLook, length: number): string {
  const middle = length / 2;
  switch (trim) {
    case 'cross':
      return (
        box(10, 10, length - 20, 210, '#161a21', 26) +
        ribs(30, 16, length - 60, 198, '#39414e', 7) +
        shape(`M${middle - 80} 6h160l-70 109 70 109h-160l70-109z`, FINISHES[finish].face) +
        glowing(stroke(`M${middle - 80} 12l66 103-66 103M${middle + 80} 12l-66 103 66 103`, 'url(#glow)', 3))
      );
    case 'rails':
      return light(40, 9, length - 80, 4) + box(40, 218, length - 80, 4, '#8b95a5');
    case 'slashes':
      return repeat(fans - 1, (i) =>
        glowing(stroke(`M${186 + i * 200} 14l26 40 26-40M${186 + i * 200} 216l26-40 26 40`, 'url(#glow)', 6)),
      );
  }
}

export function drawGraphicsCard(look: GraphicsCardLook): string {
  const length = look.length ?? (look.fans === 3 ? 624 : 480);
  const paint = FINISHES[look.finish];
  const fans = repeat(look.fans, (i) => {
    const x = 112 + (i * (length - 224)) / (look.fans - 1);
    return look.lit ? fan(x, 117, 90) : unlitFan(x, 117, 90, paint.detail);
  });
  return scene(
    look.glow,
    490,
    moved(
      `matrix(.98 -.1 .06 1 ${396 - length / 2} ${175 + length / 20})`,
      [
        box(-12, -24, 10, 290, '#aab3c0'),
        box(60, 226, 250, 22, '#12301f'),
        ribs(66, 234, 240, 14, GOLD, 6),
        box(8, -20, length - 18, 60, '#11151b', 10),
        ribs(22, -16, length - 46, 20, '#7b8696', 6),
        box(-1.5, -1.5, length + 3, 233, '#7b8696', 21),
        box(0, 0, length, 230, paint.face, 20),
        shroudTrim(look, length),
        fans,
        shape('M20 0h280L190 230H20q-20 0-20-20V20Q0 0 20 0', 'url(#sheen)'),
      ].join(''),
    ),
  );
}
