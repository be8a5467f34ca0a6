import { box, disc, glowing, light, repeat, scene, shape, stroke, type Glow } from './scene';

export interface MonitorLook {
  screen: [width: number, height: number];
  wallpaper: keyof typeof WALLPAPERS;
  foot: 'plate' | 'legs';
  glow: Glow;
}

const STARS = repeat(16, (i) => disc(20 + i * 37, 16 + ((i * 53) % 110), 1.5, '#fff'));

/** Each is drawn at 600 by 338, and cropped to the screen that shows it. */
const WALLPAPERS = {
  mountains:
    STARS +
    disc(400, 148, 62, '#ffffffd9') +
    shape('M0 236l110-116 84 84 62-52 110 92 110-70 124 82v82H0z', '#312e81b3') +
    shape('M0 288l84-56 106 54 118-66 132 74 80-42 80 40v46H0z', '#14123a'),
  dunes:
    disc(190, 140, 54, '#fff7e0') +
    shape('M0 210q140-70 300-10t300-40v178H0z', '#c2410c') +
    shape('M0 240q200 60 360-10t240 10v98H0z', '#7c2d12') +
    shape('M0 300q160-60 330 0t270-10v48H0z', '#3b1219'),
  planet:
    box(0, 0, 600, 338, '#050b1ce0', 0) +
    STARS +
    glowing(disc(380, 164, 76, 'url(#glow)')) +
    shape('M420 99a76 76 0 0 1-92 120q92-10 92-120', '#0005') +
    stroke('M304 168C180 226 300 232 392 190S540 110 448 130', '#e0f2fe', 4) +
    disc(130, 130, 14, '#a5f3fc') +
    shape('M0 250q130-40 290 88H0z', '#115e59'),
};

/** A monitor standing on y = 536, around any picture drawn at 600 by 338. */
export function monitor(
  [width, height]: MonitorLook['screen'],
  foot: MonitorLook['foot'],
  picture: string,
): string {
  const [x, y] = [400 - width / 2, 422 - height];
  return [
    foot === 'plate'
      ? shape('M290 536l30-26h160l30 26z', 'url(#metal)')
      : stroke('M280 532l120-26 120 26', '#4a5260', 14),
    box(374, 420, 52, 94, 'url(#metal)', 6),
    box(x - 8, y - 8, width + 16, height + 26, '#39414e', 12),
    `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="0 0 600 338" preserveAspectRatio="xMidYMid slice">${picture}${shape('M0 0h300L130 338H0z', 'url(#sheen)')}</svg>`,
    light(380, 429, 40, 3),
  ].join('');
}

export function drawMonitor({ screen, wallpaper, foot, glow }: MonitorLook): string {
  return scene(
    glow,
    528,
    monitor(screen, foot, box(0, 0, 600, 338, 'url(#glow)', 0) + WALLPAPERS[wallpaper]),
  );
}
