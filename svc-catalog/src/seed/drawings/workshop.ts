import { CAVITY } from '@rigshop/drawings/finish';
import { drawKeyboard } from '@rigshop/drawings/keyboard';
import { monitor } from '@rigshop/drawings/monitor';
import { drawMotherboard } from '@rigshop/drawings/motherboard';
import { drawPc, type PcLook } from '@rigshop/drawings/pc';
import {
  box,
  disc,
  fan,
  glowing,
  inset,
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
} from '@rigshop/drawings/scene';
import { AIR_CAN, BRUSH, SCREWDRIVER, SPANNER } from './tools';

const SHOP: Glow = ['#3ddc84', '#6cb8ff'];
const WOOD = '#a9774b';

const ON_SHOW: PcLook[] = [
  { size: 'tower', body: 'white', front: 'fans', cooling: 'liquid', glow: ['#c084fc', '#f472b6'] },
  { size: 'tower', body: 'black', front: 'fans', cooling: 'liquid', glow: SHOP },
  { size: 'compact', body: 'white', front: 'wood', cooling: 'air', glow: ['#fbbf24', '#fb923c'] },
];

/** Each PC is defined once, so that a scene can show it many times at no cost in size. */
function pcDefinitions(): string {
  return `<defs>${ON_SHOW.map((look, i) => `<g id="pc${i}">${inset(`pc${i}`, drawPc(look), -400, -530, 1)}</g>`).join('')}</defs>`;
}

function pcStandingAt(index: number, x: number, y: number, scale: number): string {
  return `<use href="#pc${index % ON_SHOW.length}" transform="translate(${x} ${y}) scale(${scale})"/>`;
}

function backdrop(above: string, below: string): string {
  return `<linearGradient id="wall" x2="0" y2="1"><stop stop-color="${above}"/><stop offset="1" stop-color="${below}"/></linearGradient>${box(0, 0, 800, 600, 'url(#wall)', 0)}`;
}

function lamp(x: number, y: number): string {
  return (
    stroke(`M${x} 0v${y}`, CAVITY, 3) +
    shape(`M${x - 30} ${y + 24}h60l110 400h-280z`, '#ffe9c40d') +
    glowing(disc(x, y + 24, 11, '#ffe9c4')) +
    shape(`M${x - 34} ${y + 26}q4-30 34-30t34 30z`, '#11151b')
  );
}

function bench(): string {
  return (
    box(0, 540, 800, 60, '#11151b', 0) +
    shape('M30 420h740l30 100H0z', WOOD) +
    box(0, 520, 800, 22, '#74502f', 0) +
    repeat(
      3,
      (i) => box(40 + i * 246, 552, 228, 60, '#2b313c', 5) + box(124 + i * 246, 572, 60, 6, '#8b95a5', 3),
    )
  );
}

function shopFront(): string {
  return scene(
    SHOP,
    540,
    [
      pcDefinitions(),
      backdrop('#232a63', '#ff9d6c'),
      repeat(18, (i) => disc(14 + i * 45, 10 + ((i * 37) % 60), 1.2, '#fff')),
      shape('M0 250h40v-50h60v330H0zM700 230h50v60h50v240H700z', '#25233f'),
      box(90, 84, 620, 440, '#2b313c', 0),
      louvres(90, 96, 620, 420, '#ffffff08', 20),
      box(78, 74, 644, 16, '#161a21'),
      repeat(
        4,
        (i) =>
          box(130 + i * 146, 106, 102, 66, i === 2 ? '#f5c98a' : '#3d4670') +
          box(179 + i * 146, 106, 4, 66, '#161a21'),
      ),
      box(104, 194, 592, 70, CAVITY, 6),
      fan(400, 229, 27),
      light(140, 227, 210, 4),
      light(450, 227, 210, 4),
      box(112, 278, 410, 218, CAVITY) + box(120, 286, 394, 202, '#59617a'),
      glowing(box(130, 290, 374, 5, '#ffe9c4')),
      box(120, 460, 394, 28, WOOD),
      repeat(3, (i) => pcStandingAt(i, 188 + i * 129, 466, 0.235)),
      shape('M120 286h200L200 488h-80z', 'url(#sheen)'),
      box(548, 278, 136, 246, CAVITY) + box(558, 288, 116, 228, '#f5c98a'),
      box(558, 430, 116, 86, '#d9a566') +
        stroke('M584 350h76M584 390h76', '#a9774b', 5) +
        ribs(592, 328, 66, 20, '#59617a', 24) +
        ribs(592, 368, 66, 20, '#39414e', 24),
      box(566, 380, 6, 64, CAVITY),
      box(0, 522, 800, 78, '#20242f', 0) + box(0, 574, 800, 26, '#12151b', 0),
      shape('M558 522h116l60 52H520z', '#f5c98a40') + shape('M120 522h394l-20 52H60z', '#6cb8ff1c'),
      stroke('M44 548V330', CAVITY, 7) + glowing(disc(44, 322, 15, '#ffe9c4')),
      disc(746, 452, 34, '#17604a') +
        disc(738, 420, 24, '#1c7a55') +
        shape('M720 484h52l-8 54h-36z', '#4a5260'),
    ].join(''),
  );
}

function showroom(): string {
  const shelves = repeat(2, (row) => {
    const y = 250 + row * 204;
    return (
      box(50, y - 6, 700, 22, WOOD) +
      light(60, y + 16, 680, 3) +
      repeat(4, (i) => pcStandingAt(i + row * 2, 142 + i * 172, y, 0.28))
    );
  });
  return scene(
    SHOP,
    540,
    [
      pcDefinitions(),
      backdrop('#39435a', '#1d2330'),
      ribs(0, 0, 800, 520, '#0002', 24),
      box(0, 520, 800, 80, '#151921', 0),
      repeat(9, (i) => stroke(`M${i * 100} 521L${i * 140 - 160} 600`, '#ffffff12', 2)),
      shelves,
      repeat(3, (i) => lamp(228 + i * 172, 34)),
    ].join(''),
  );
}

function repairBench(): string {
  return scene(
    SHOP,
    540,
    [
      backdrop('#39435a', '#1d2330'),
      box(50, 60, 440, 250, '#59617a', 10) + box(63, 72, 414, 225, 'url(#mesh)'),
      repeat(4, (i) =>
        moved(`translate(${96 + i * 42} 180) rotate(180) scale(${0.56 - i * 0.06})`, SCREWDRIVER),
      ),
      repeat(2, (i) => moved(`translate(${290 + i * 66} 186) scale(${0.54 - i * 0.1})`, SPANNER)),
      moved('translate(430 186) scale(.52)', BRUSH),
      light(50, 322, 440, 4),
      bench(),
      shape('M110 432h340l14 78H84z', '#1f5f8b'),
      moved(
        'translate(30 386) scale(1 .45)',
        inset(
          'board',
          drawMotherboard({
            size: 'Micro-ATX',
            finish: 'silver',
            board: '#1c2633',
            armoured: true,
            glow: SHOP,
          }),
          50,
          50,
          0.42,
        ),
      ),
      moved('translate(404 478) rotate(58) scale(.3)', SCREWDRIVER),
      moved('translate(66 396) scale(.45)', AIR_CAN),
      inset(
        'pc',
        drawPc({ size: 'tower', body: 'white', front: 'slats', cooling: 'air', glow: SHOP }),
        384,
        190,
        0.55,
      ),
      lamp(620, 70),
    ].join(''),
  );
}

function testStation(): string {
  const charts =
    box(0, 0, 600, 338, '#0d1420', 0) +
    louvres(30, 30, 540, 180, '#ffffff08', 60) +
    glowing(stroke('M30 190l50-10 40-90 50-22 50 10 50-16 50 12 50-10 50 8 50-10 50 8 50-4', SHOP[0], 5)) +
    stroke('M30 200l60-4 50-50 70-14 80 6 90-8 90 6 100-4', SHOP[1], 5) +
    repeat(
      3,
      (i) =>
        ring(70 + i * 100, 274, 34, '#2b313c', 10) +
        stroke(`M${36 + i * 100} 274a34 34 0 1 1 58 24`, SHOP[i % 2] ?? SHOP[0], 10),
    ) +
    repeat(
      3,
      (i) =>
        stroke(`M360 ${244 + i * 30}l8 8 14-16`, SHOP[0], 5) +
        box(400, 240 + i * 30, 160 - i * 30, 9, '#7b8696', 4),
    );
  return scene(
    SHOP,
    540,
    [
      backdrop('#26385a', '#161c2a'),
      ribs(0, 0, 800, 430, '#0002', 80),
      light(40, 64, 720, 5),
      bench(),
      stroke('M290 430q90 30 200-10', CAVITY, 5),
      moved('translate(-22 80) scale(.7)', monitor([600, 338], 'plate', charts)),
      inset(
        'pc',
        drawPc({ size: 'tower', body: 'black', front: 'fans', cooling: 'liquid', glow: SHOP }),
        400,
        178,
        0.56,
      ),
      moved(
        'translate(110 424) scale(1 .55)',
        inset(
          'keys',
          drawKeyboard({ layout: '65%', finish: 'white', letters: 'white', modifiers: 'dark', glow: SHOP }),
          0,
          -14,
          0.36,
        ),
      ),
    ].join(''),
  );
}

export const WORKSHOP_DRAWINGS: (() => string)[] = [shopFront, showroom, repairBench, testStation];
