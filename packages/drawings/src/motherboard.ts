import { CAVITY, FINISHES, GOLD, type Finish } from './finish';
import {
  box,
  disc,
  glowing,
  light,
  louvres,
  moved,
  repeat,
  ribs,
  ring,
  scene,
  stroke,
  type Glow,
} from './scene';

export interface MotherboardLook {
  size: keyof typeof BOARDS;
  finish: Finish;
  board: string;
  armoured: boolean;
  glow: Glow;
}

const BOARDS = {
  ATX: { width: 380, height: 470, memorySlots: 4, cardSlots: 3, scale: 1 },
  'Micro-ATX': { width: 380, height: 390, memorySlots: 4, cardSlots: 2, scale: 1.08 },
  'Mini-ITX': { width: 330, height: 310, memorySlots: 2, cardSlots: 1, scale: 1.2 },
};

export function drawMotherboard({ size, finish, board, armoured, glow }: MotherboardLook): string {
  const { width, height, memorySlots, cardSlots, scale } = BOARDS[size];
  const heatsink = (x: number, y: number, across: number, down: number): string =>
    box(x + 2, y + 5, across, down, '#0008', 5) +
    box(x, y, across, down, FINISHES[finish].face, 5) +
    louvres(x + across * 0.6, y + 6, across * 0.32, down - 10, '#0005', 7);
  const slots = repeat(cardSlots, (i) => {
    const y = 274 + i * 78;
    const drive =
      armoured || i === 0
        ? heatsink(56, y - 44, 184, 30)
        : repeat(6, (j) => disc(70 + j * 26, y - 28, 7, 'url(#steel)'));
    return drive + box(48, y, 200, 15, i === 0 ? 'url(#steel)' : '#4a5260') + box(54, y + 5, 184, 5, CAVITY);
  });
  const chipset =
    cardSlots > 1 ? heatsink(262, 274, 92, armoured ? height - 306 : 72) + light(272, 284, 5, 50) : '';
  return scene(
    glow,
    536,
    moved(
      `translate(400 290) matrix(1 -.08 .1 .96 0 0) scale(${scale}) translate(${-width / 2} ${-height / 2})`,
      [
        light(4, 12, width, height - 4),
        box(0, 0, width, height, '#4a5260', 8),
        box(1.5, 1.5, width - 3, height - 3, board, 7),
        `<g opacity=".35">${repeat(7, (i) => stroke(`M${130 + i * 10} 170v${44 - i * 5}h${130 - i * 10}M210 ${92 + i * 11}h60`, glow[0], 1.2))}</g>`,
        repeat(5, (i) => box(-8, 28 + i * 36, 44, 28, 'url(#steel)')),
        armoured
          ? heatsink(6, 16, 84, 196) + glowing(stroke('M22 34v110l22 28v24', 'url(#glow)', 4))
          : heatsink(52, 40, 38, 160),
        heatsink(102, 14, 128, 36),
        repeat(7, (i) => box(104 + i * 18, 58, 13, 12, '#6b7585') + disc(103, 86 + i * 17, 5, '#aab3c0')),
        box(120, 80, 108, 120, 'url(#steel)', 7),
        box(132, 96, 84, 88, '#9c7c31', 3),
        box(134, 98, 80, 84, 'url(#mesh)'),
        box(160, 126, 28, 28, '#232933'),
        stroke('M234 84v118h8', '#d3dae4', 3),
        repeat(
          memorySlots,
          (i) =>
            box(256 + i * 19, 24, 12, 204, i % 2 ? '#7b8696' : '#4a5260') +
            box(260 + i * 19, 36, 4, 180, CAVITY),
        ),
        box(width - 28, 76, 22, 112, '#4a5260'),
        louvres(width - 24, 81, 14, 104, CAVITY, 9),
        slots,
        chipset,
        ribs(40, height - 14, width - 110, 7, GOLD, 7),
        repeat(4, (i) => ring(i % 2 ? width - 14 : 16, i < 2 ? 12 : height - 16, 5, '#aab3c0', 2.5)),
      ].join(''),
    ),
  );
}
