import { box, fan, light, repeat, scene, type Glow } from './draw-scene';

export function drawGraphicsCard(glow: Glow): string {
  return scene(
    glow,
    490,
    `<g transform="matrix(.98 -.1 .06 1 84 206)">${box(-12, -24, 10, 290, '#aab3c0')}
${box(60, 226, 250, 22, '#12301f')}${repeat(39, (i) => box(66 + i * 6.2, 234, 3.6, 14, '#e3b94f', 0))}
${box(8, -20, 606, 60, '#11151b', 10)}${repeat(96, (i) => box(22 + i * 6, -16, 2.4, 20, '#7b8696', 0))}
${box(0, 0, 624, 230, 'url(#metal)', 20)}${repeat(3, (i) => fan(112 + i * 200, 119, 92))}${light(40, 9, 544, 4)}
<path d="M20 0h280L190 230H20q-20 0-20-20V20Q0 0 20 0" fill="url(#sheen)"/></g>`,
  );
}

export function drawMonitor(glow: Glow): string {
  return scene(
    glow,
    528,
    `<path d="M290 536l30-26h160l30 26z" fill="url(#metal)"/>${box(374, 420, 52, 98, 'url(#metal)', 6)}
${box(92, 76, 616, 364, '#2b313c', 12)}${box(100, 84, 600, 338, 'url(#glow)', 5)}
<circle cx="500" cy="232" r="62" fill="#fff" opacity=".85"/>${repeat(14, (i) => `<circle cx="${126 + i * 42}" cy="${104 + ((i * 53) % 90)}" r="1.6" fill="#fff"/>`)}
<path d="M100 320l110-116 84 84 62-52 110 92 110-70 124 82v82H100z" fill="#312e81" opacity=".7"/>
<path d="M100 372l84-56 106 54 118-66 132 74 80-42 80 40v46H100z" fill="#14123a"/>
<path d="M100 84h300L230 422H100z" fill="url(#sheen)"/>${light(380, 429, 40, 3)}`,
  );
}

/** Each row's keys, by their width in letter keys. */
const KEY_ROWS = [
  [...Array<number>(13).fill(1), 2, 1],
  [1.5, ...Array<number>(12).fill(1), 1.5, 1],
  [1.75, ...Array<number>(11).fill(1), 2.25, 1],
  [2.25, ...Array<number>(10).fill(1), 1.75, 1, 1],
  [1.25, 1.25, 1.25, 6.25, 1, 1, 1, 1, 1, 1],
];

export function drawKeyboard(glow: Glow): string {
  const keys = KEY_ROWS.flatMap((widths, row) =>
    widths.map((width, index) => {
      const x = 18 + 39 * widths.slice(0, index).reduce((left, each) => left + each, 0);
      const y = 18 + row * 41;
      const [skirt, cap] = width > 1 ? ['#1d222b', '#39414e'] : ['#aab3c0', '#eef1f6'];
      return box(x, y, width * 39 - 4, 37, skirt, 6) + box(x + 3, y + 2, width * 39 - 10, 27, cap, 5);
    }),
  );
  return scene(
    glow,
    440,
    `<g transform="matrix(.97 -.13 .2 .92 58 232)">${light(8, 236, 640, 22)}${box(0, 14, 656, 238, '#11151b', 18)}
${box(0, 0, 656, 238, 'url(#metal)', 18)}${light(15, 15, 626, 207)}${keys.join('')}</g>`,
  );
}
