import { drawCase } from '@rigshop/drawings/case';
import { drawHardDisk } from '@rigshop/drawings/drives';
import { CAVITY } from '@rigshop/drawings/finish';
import { drawGraphicsCard } from '@rigshop/drawings/graphics-card';
import { drawHeadset } from '@rigshop/drawings/headset';
import { drawMemory } from '@rigshop/drawings/memory';
import { monitor } from '@rigshop/drawings/monitor';
import { drawPc, type PcLook } from '@rigshop/drawings/pc';
import { drawProcessor } from '@rigshop/drawings/processor';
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
  ring,
  scene,
  shape,
  stroke,
  type Glow,
} from '@rigshop/drawings/scene';
import { AIR_CAN, BRUSH, SCREWDRIVER, SPANNER } from './tools';

const GREEN: Glow = ['#3ddc84', '#3ddc84'];
const BLUE: Glow = ['#6cb8ff', '#6cb8ff'];
const SCREEN = box(0, 0, 600, 338, '#0d1420', 0);

function tower(glow: Glow, body: PcLook['body'], front: PcLook['front']): string {
  return drawPc({ size: 'tower', body, front, cooling: 'liquid', glow });
}

function badge(x: number, y: number, sign: string): string {
  return (
    disc(x, y, 92, '#11151b') +
    glowing(ring(x, y, 92, 'url(#glow)', 6)) +
    moved(`translate(${x} ${y})`, stroke(sign, '#fff', 14))
  );
}

function sparkle(x: number, y: number, scale: number): string {
  return moved(
    `translate(${x} ${y}) scale(${scale})`,
    shape('M0-30Q4-4 30 0 4 4 0 30-4 4-30 0-4-4 0-30', '#fff'),
  );
}

function repair(): string {
  return scene(
    GREEN,
    524,
    inset('pc', tower(GREEN, 'black', 'slats'), -60, 20, 0.92) +
      moved('translate(600 370) rotate(-36)', SPANNER) +
      moved('translate(600 370) rotate(38)', SCREWDRIVER),
  );
}

function optimization(): string {
  return scene(
    BLUE,
    530,
    moved(
      'translate(400 296)',
      [
        disc(0, 0, 226, 'url(#metal)'),
        disc(0, 0, 206, CAVITY),
        stroke('M-126 126A178 178 0 1 1 126 126', '#2b313c', 20),
        glowing(stroke('M-126 126A178 178 0 1 1 154-89', 'url(#glow)', 20)),
        repeat(19, (i) => moved(`rotate(${i * 15 - 135})`, box(-2, -152, 4, i % 3 ? 12 : 26, '#dbe1ea'))),
        moved('rotate(60)', shape('M-12 20L0-146 12 20z', '#fff')),
        disc(0, 0, 28, 'url(#steel)'),
        repeat(5, (i) => box(-58 + i * 24, 146 - i * 13, 18, 14 + i * 13, 'url(#glow)')),
      ].join(''),
    ),
  );
}

function customBuild(): string {
  return scene(
    GREEN,
    524,
    [
      inset(
        'case',
        drawCase({ size: [350, 400, 200], finish: 'white', front: 'mesh', side: 'glass', glow: GREEN }),
        140,
        30,
        0.9,
      ),
      inset('cpu', drawProcessor({ lid: 'notched', board: '#1c6b45', lean: -9, glow: GREEN }), 30, 50, 0.28),
      inset('ram', drawMemory({ sticks: 2, finish: 'dark', crest: 'light', glow: GREEN }), 20, 210, 0.28),
      inset(
        'gpu',
        drawGraphicsCard({ fans: 2, finish: 'white', trim: 'rails', lit: true, glow: GREEN }),
        -10,
        350,
        0.37,
      ),
      stroke('M224 134h40l50 40M232 294h82M240 450h30l44-70', GREEN[0], 3),
    ].join(''),
  );
}

function upgrade(): string {
  return scene(
    BLUE,
    500,
    inset(
      'gpu',
      drawGraphicsCard({ fans: 3, finish: 'white', trim: 'rails', lit: true, glow: BLUE }),
      0,
      90,
      0.92,
    ) + badge(620, 170, 'M0 46V-44M-38-8L0-46 38-8'),
  );
}

function deepClean(): string {
  return scene(
    GREEN,
    510,
    [
      box(240, 130, 350, 350, 'url(#pearl)', 36),
      fan(415, 305, 162),
      moved('translate(136 374) rotate(-6)', AIR_CAN),
      moved('translate(640 300) rotate(30)', BRUSH),
      sparkle(620, 90, 1.3),
      sparkle(200, 130, 0.9),
      sparkle(690, 440, 0.8),
    ].join(''),
  );
}

function dataRecovery(): string {
  return scene(
    BLUE,
    520,
    inset('disk', drawHardDisk(BLUE), -30, 50, 0.92) +
      badge(630, 170, 'M-42-20A46 46 0 1 1-38 28M-48-50v34h34'),
  );
}

function consultation(): string {
  const question =
    shape(
      'M380 80h200q26 0 26 26v86q0 26-26 26H440l-44 38v-38h-16q-26 0-26-26v-86q0-26 26-26',
      'url(#pearl)',
    ) + repeat(3, (i) => disc(430 + i * 50, 150, 14, '#39414e'));
  const answer =
    glowing(
      shape(
        'M530 260h180q26 0 26 26v86q0 26-26 26h-10v38l-44-38H530q-26 0-26-26v-86q0-26 26-26',
        'url(#glow)',
      ),
    ) + stroke('M580 330l28 28 54-58', CAVITY, 14);
  return scene(
    GREEN,
    524,
    inset(
      'headset',
      drawHeadset({ finish: 'white', microphone: true, wired: false, lean: -8, glow: GREEN }),
      -70,
      110,
      0.78,
    ) +
      question +
      answer,
  );
}

function lighting(): string {
  const colours = ['#f43f5e', '#fb923c', '#fbbf24', '#3ddc84', '#22d3ee', '#6cb8ff', '#818cf8', '#f472b6'];
  const wheel = colours
    .map((colour, i) =>
      moved(`translate(640 400) rotate(${i * 45})`, stroke('M-18-72Q0-77 18-72', colour, 22)),
    )
    .join('');
  return scene(
    BLUE,
    524,
    inset('pc', tower(['#6cb8ff', '#f472b6'], 'white', 'fans'), -50, 20, 0.92) +
      disc(640, 400, 104, '#11151b') +
      glowing(wheel) +
      sparkle(640, 400, 1.2),
  );
}

function osInstallation(): string {
  const installer =
    SCREEN +
    glowing(stroke('M300 60v96M260 120l40 40 40-40M236 166v28h128v-28', 'url(#glow)', 13)) +
    box(110, 246, 380, 18, '#2b313c', 9) +
    light(110, 246, 270, 18);
  const stick = moved(
    'translate(640 480) rotate(-24)',
    box(-92, -20, 50, 40, 'url(#steel)') +
      louvres(-78, -11, 11, 28, CAVITY, 14) +
      box(-48, -29, 140, 58, 'url(#pearl)', 14) +
      box(30, -5, 40, 10, 'url(#glow)', 5),
  );
  return scene(GREEN, 528, monitor([600, 338], 'plate', installer) + stick);
}

function linuxSupport(): string {
  const terminal =
    SCREEN +
    repeat(
      5,
      (i) =>
        stroke(`M36 ${54 + i * 54}l16 12-16 12`, BLUE[0], 6) +
        box(74, 60 + i * 54, 90 + ((i * 97) % 190), 12, i % 2 ? '#7b8696' : '#dbe1ea', 6),
    );
  const penguin = moved(
    'translate(610 390)',
    [
      glowing(
        stroke(
          'M0-170C60-170 62-110 68-70C130 20 110 140 0 140S-130 20-68-70C-62-110-60-170 0-170z',
          'url(#glow)',
          4,
        ),
      ),
      shape('M0-170C60-170 62-110 68-70C130 20 110 140 0 140S-130 20-68-70C-62-110-60-170 0-170z', '#232933'),
      shape('M0-66C70-60 100 130 0 130S-70-60 0-66z', 'url(#pearl)'),
      repeat(2, (i) =>
        moved(
          `scale(${i ? 1 : -1} 1)`,
          disc(22, -112, 15, '#fff') +
            disc(19, -110, 7, CAVITY) +
            shape('M14 146q6-40 50-30t34 30z', '#fbbf24'),
        ),
      ),
      shape('M-28-88q28-18 56 0L0-62z', '#fbbf24'),
    ].join(''),
  );
  return scene(BLUE, 528, moved('translate(-50 0)', monitor([560, 316], 'legs', terminal)) + penguin);
}

function consoleRepair(): string {
  const shell =
    'M-130-120h260q70 0 94 80l34 130q10 70-46 74-34 0-84-84h-256q-50 84-84 84-56-4-46-74l34-130q24-80 94-80z';
  const controller = moved(
    'translate(366 296) rotate(-9)',
    [
      box(-180, -136, 90, 40, '#4a5260', 14) + box(90, -136, 90, 40, '#4a5260', 14),
      moved('translate(0 12)', glowing(shape(shell, 'url(#glow)'))),
      shape(shell, 'url(#pearl)'),
      box(-70, -106, 140, 70, 'url(#metal)', 12) + light(-56, -32, 112, 4),
      stroke('M-180-40h64M-148-72v64', '#39414e', 22),
      repeat(4, (i) => moved(`translate(148 -40) rotate(${i * 90})`, disc(0, -31, 15, '#39414e'))),
      repeat(
        2,
        (i) =>
          disc(i * 144 - 72, 28, 38, '#161a21') +
          disc(i * 144 - 72, 26, 25, 'url(#metal)') +
          ring(i * 144 - 72, 28, 36, 'url(#glow)', 3),
      ),
    ].join(''),
  );
  return scene(GREEN, 510, controller + moved('translate(668 340) rotate(-12)', SCREWDRIVER));
}

/** By the service's slug. */
export const SERVICE_DRAWINGS: Record<string, () => string> = {
  'pc-repair': repair,
  optimization,
  'custom-builds': customBuild,
  upgrades: upgrade,
  'deep-clean': deepClean,
  'data-recovery': dataRecovery,
  'gaming-consultation': consultation,
  'rgb-aesthetic': lighting,
  'os-installation': osInstallation,
  'linux-support': linuxSupport,
  'console-repair': consoleRepair,
};
