import { box, fan, light, repeat, scene, type Glow } from './scene';

export interface PcLook {
  size: 'compact' | 'tower';
  body: 'black' | 'white';
  front: 'fans' | 'slats' | 'wood';
  cooling: 'air' | 'liquid';
  glow: Glow;
}

const PAINT = {
  black: { top: '#3a414e', side: '#20252e', front: '#2b313c', inside: '#0b0e13', part: 'url(#metal)' },
  white: { top: '#f6f8fb', side: '#cdd4de', front: '#e4e9f0', inside: '#1b212b', part: '#dbe1ea' },
};
type Paint = (typeof PAINT)['black'];

const DEPTH = 360;
const WIDTH = 190;

function cooler({ cooling }: PcLook, paint: Paint): string {
  if (cooling === 'air') {
    return (
      repeat(13, (i) => box(96, 52 + i * 7.6, 104, 4, '#8b95a5', 1)) +
      box(102, 54, 92, 92, '#11151b', 10) +
      fan(148, 100, 44)
    );
  }
  const tubes =
    'd="M178 112C232 118 290 120 296 48M178 126C244 138 308 134 312 48" fill="none" stroke-linecap="round"';
  return `${box(60, 22, 270, 16, paint.part)}${repeat(3, (i) => light(66 + i * 88, 40, 82, 5))}
<path ${tubes} stroke="#05070a" stroke-width="11"/><path ${tubes} stroke="#4a5260" stroke-width="6"/>
${box(112, 82, 72, 72, paint.part, 18)}<circle cx="148" cy="118" r="27" fill="#06080b"/>
<circle cx="148" cy="118" r="24" fill="none" stroke="url(#glow)" stroke-width="9" filter="url(#soft)"/>
<circle cx="148" cy="118" r="24" fill="none" stroke="url(#glow)" stroke-width="4"/>
<path d="m151 104-11 16h8l-3 12 11-16h-8z" fill="#fff"/>`;
}

/** The glass side, drawn flat with the back of the case on the left. */
function side(look: PcLook, paint: Paint, height: number): string {
  const shroud = height - 78;
  const card = look.size === 'tower' ? { y: 212, length: 262 } : { y: 188, length: 206 };
  return `${box(0, 0, DEPTH, height, paint.side, 4)}${box(14, 16, DEPTH - 28, shroud - 16, paint.inside, 5)}
${box(52, 50, 218, shroud - 58, '#141922', 4)}${box(56, 56, 32, 112, paint.part, 5)}
${repeat(7, (i) => box(60, 64 + i * 14, 24, 2, '#0007'))}${repeat(5, (i) => box(100 + i * 24, card.y - 22, 16, 7, '#39414e'))}
${repeat(look.size === 'tower' ? 4 : 2, (i) => box(214 + i * 11, 62, 8, 108, '#2c333f') + light(216 + i * 11, 66, 4, 100))}
${light(24, 62, 5, 92)}${box(31, 58, 10, 100, '#232933')}${cooler(look, paint)}
${repeat(4, (i) => `<path d="M${card.length - 44 + i * 6} ${card.y + 40}q0 ${20 - i * 3} 22 ${shroud - card.y - 40}" fill="none" stroke="#707a8a" stroke-width="3.5"/>`)}
${box(24, card.y, card.length, 50, paint.part, 7)}${box(34, card.y + 17, card.length - 20, 24, '#0c0f14', 3)}
${repeat(Math.floor((card.length - 28) / 6), (i) => box(39 + i * 6, card.y + 20, 2, 18, '#5b6575', 0))}
${light(38, card.y + 7, card.length - 28, 4)}${light(20, shroud - 6, DEPTH - 40, 3)}
<rect x="14" y="16" width="${DEPTH - 28}" height="${shroud - 16}" rx="5" fill="url(#glow)" opacity=".1"/>
<path d="M14 16h210L84 ${shroud}H14z" fill="url(#sheen)"/>${repeat(22, (i) => box(26 + i * 8, shroud + 26, 3, 28, '#0005'))}`;
}

function front(look: PcLook, paint: Paint, height: number): string {
  const count = look.size === 'tower' ? 3 : 2;
  const pitch = (height - 44) / count;
  const fans = repeat(count, (i) => fan(WIDTH / 2, 22 + pitch * (i + 0.5), Math.min(pitch / 2 - 3, 72)));
  const slatColour = (i: number): string =>
    (look.front === 'wood' ? ['#9a6a42', '#86593a', '#a9774b'][i % 3] : undefined) ?? paint.front;
  const slats =
    look.front === 'fans' ? '' : repeat(9, (i) => box(17 + i * 18.2, 14, 10.5, height - 28, slatColour(i)));
  return `${box(0, 0, WIDTH, height, paint.front, 4)}${box(12, 14, WIDTH - 24, height - 28, '#090b0f', 5)}${fans}${slats}`;
}

/** A gaming PC seen from its front corner. */
export function drawPc(look: PcLook): string {
  const paint = PAINT[look.body];
  const height = look.size === 'tower' ? 412 : 348;
  const [left, top] = [145, 500 - height];
  const corner = { x: left + DEPTH, y: top + DEPTH * 0.1 };
  return scene(
    look.glow,
    524,
    `${box(left + 22, 496, 42, 18, '#05070a', 4)}${box(corner.x - 52, 526, 44, 18, '#05070a', 4)}${box(corner.x + 108, 490, 30, 22, '#05070a', 4)}
<g transform="matrix(1 .1 .8 -.24 ${left} ${top})">${box(0, 0, DEPTH, WIDTH, paint.top, 4)}
${repeat(11, (i) => box(28, 26 + i * 13, 270, 5, '#0006'))}<circle cx="330" cy="140" r="11" fill="url(#glow)"/></g>
<g transform="matrix(1 .1 0 1 ${left} ${top})">${side(look, paint, height)}</g>
<g transform="matrix(.8 -.24 0 1 ${corner.x} ${corner.y})">${front(look, paint, height)}</g>
<path d="M${left} ${top}L${corner.x} ${corner.y}l152-45.6M${corner.x} ${corner.y}v${height}" fill="none" stroke="#fff" stroke-opacity=".3" stroke-width="1.5"/>`,
  );
}
