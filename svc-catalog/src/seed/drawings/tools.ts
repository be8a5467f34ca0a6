import { box, disc, ribs, shape, stroke } from '@rigshop/drawings/scene';

/** Tools are drawn upright about their own middle, for the caller to place. */
export const SCREWDRIVER =
  shape('M-6 0v-150l3-26h6l3 26V0z', 'url(#steel)') +
  box(-24, -10, 48, 160, 'url(#glow)', 20) +
  ribs(-15, 30, 32, 96, '#0006', 12) +
  box(-27, -14, 54, 22, '#39414e', 8);

export const SPANNER =
  shape('M-16-92a52 52 0 0 1-8-94v46l24 14 24-14v-46a52 52 0 0 1-8 94V150a16 16 0 0 1-32 0z', 'url(#steel)') +
  box(-6, -60, 12, 170, '#0003', 6) +
  disc(0, 146, 7, '#232933');

export const BRUSH =
  box(-14, -170, 28, 190, 'url(#glow)', 14) +
  shape('M-44 56h88l12 96H-56z', '#e7ceb5') +
  ribs(-42, 70, 88, 82, '#a9774b88', 9) +
  box(-46, 8, 92, 52, 'url(#steel)', 8);

export const AIR_CAN =
  stroke('M10-132l130-24', '#f43f5e', 5) +
  box(-18, -146, 36, 40, '#eef1f6', 6) +
  box(-50, -114, 100, 250, 'url(#steel)', 26) +
  box(-50, -60, 100, 140, 'url(#glow)', 0) +
  stroke('M-28-10h40q22-12 4-24M-28 12h56M-28 34h30q22 12 4 24', '#fff', 6);
