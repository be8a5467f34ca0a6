import { FINISHES, type Finish } from './finish';
import { box, light, moved, scene, type Glow } from './scene';

export interface KeyboardLook {
  layout: keyof typeof LAYOUTS;
  finish: Finish;
  letters: Finish;
  modifiers: Finish;
  glow: Glow;
}

function letterKeys(count: number): number[] {
  return Array<number>(count).fill(1);
}

const WITH_ARROWS = [
  [...letterKeys(13), 2, 1],
  [1.5, ...letterKeys(12), 1.5, 1],
  [1.75, ...letterKeys(11), 2.25, 1],
  [2.25, ...letterKeys(10), 1.75, 1, 1],
  [1.25, 1.25, 1.25, 6.25, ...letterKeys(6)],
];

/** Each row's keys, by their width in letter keys. */
const LAYOUTS = {
  '60%': [
    ...WITH_ARROWS.slice(0, 3).map((row) => row.slice(0, -1)),
    [2.25, ...letterKeys(10), 2.75],
    [1.25, 1.25, 1.25, 6.25, 1.25, 1.25, 1.25, 1.25],
  ],
  '65%': WITH_ARROWS,
  '75%': [letterKeys(16), ...WITH_ARROWS],
};

export function drawKeyboard({ layout, finish, letters, modifiers, glow }: KeyboardLook): string {
  const rows = LAYOUTS[layout];
  const [width, height] = [layout === '60%' ? 617 : 656, rows.length * 41 + 33];
  const keycap = (units: number, paint: Finish): string =>
    box(0, 0, units * 39 - 4, 37, FINISHES[paint].edge, 6) +
    box(3, 2, units * 39 - 10, 27, FINISHES[paint].top, 5);
  const keys = rows.flatMap((widths, row) =>
    widths.map((units, index) => {
      const x = 18 + 39 * widths.slice(0, index).reduce((left, each) => left + each, 0);
      const y = 18 + row * 41;
      return units === 1
        ? `<use href="#key" x="${x}" y="${y}"/>`
        : moved(`translate(${x} ${y})`, keycap(units, modifiers));
    }),
  );
  return scene(
    glow,
    450,
    `<defs><g id="key">${keycap(1, letters)}</g></defs>` +
      moved(
        `matrix(.97 -.13 .2 .92 ${386 - width / 2} ${350 - height / 2})`,
        [
          light(8, height - 2, width - 16, 22),
          box(0, 14, width, height, FINISHES[finish].edge, 18),
          box(0, 0, width, height, FINISHES[finish].face, 18),
          light(15, 15, width - 30, height - 31),
          ...keys,
          box(21, 20, 29, 27, 'url(#glow)', 5),
        ].join(''),
      ),
  );
}
