import { FINISHES, GOLD, type Finish } from './finish';
import { box, glowing, moved, ribs, scene, shape, stroke, type Glow } from './scene';

export interface MemoryLook {
  sticks: 1 | 2;
  finish: Finish;
  crest: 'light' | 'fins';
  glow: Glow;
}

function stick({ finish, crest }: MemoryLook): string {
  const paint = FINISHES[finish];
  const spreader = 'M0 14h150l18 14h224l18-14h150v102H0z';
  return [
    box(4, 40, 552, 102, '#12301f', 4),
    ribs(14, 124, 252, 18, GOLD, 7),
    ribs(282, 124, 266, 18, GOLD, 7),
    crest === 'light'
      ? glowing(box(4, -14, 552, 50, 'url(#glow)', 10)) + box(16, -8, 528, 5, '#fff8')
      : box(10, 8, 540, 30, paint.edge) + ribs(16, 0, 534, 30, paint.detail, 24),
    shape(spreader, paint.face),
    stroke(spreader, '#fff4', 1.5),
    moved('skewX(-24)', ribs(62, 40, 100, 58, '#0005', 18) + ribs(470, 40, 100, 58, '#0005', 18)),
    box(190, 52, 180, 38, '#11151b', 6),
    box(206, 67, 148, 7, 'url(#glow)', 3),
  ].join('');
}

export function drawMemory(look: MemoryLook): string {
  const places = look.sticks === 2 ? ['134 196', '94 342'] : ['114 276'];
  return scene(
    look.glow,
    490,
    places.map((place) => moved(`matrix(1 -.14 .08 1 ${place})`, stick(look))).join(''),
  );
}
