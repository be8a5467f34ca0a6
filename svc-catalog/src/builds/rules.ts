import type { BuildSlot, Verdict } from '@rigshop/contracts/catalog';
import { peakWatts, recommendedWatts, type Parts } from './parts';

/** A note is a fit with something worth knowing. */
export type Outcome = Verdict | 'note';

/** A rule is judged once all of its slots are chosen. Null: it has nothing to say about these parts. */
interface Rule {
  slots: BuildSlot[];
  judge: (parts: Parts) => Outcome | null;
}

export interface Judgement {
  rule: RuleName;
  outcome: Outcome;
  slots: BuildSlot[];
}

/** `LGA 1700` and `lga1700` are one socket. */
function same(a: string | number, b: string | number): boolean {
  const bare = (name: string | number): string => String(name).replace(/[\s-]/g, '').toLowerCase();
  return a === b || bare(a) === bare(b);
}

function among<T extends string | number>(
  value: T | undefined,
  list: (T | undefined)[] | undefined,
): Verdict {
  if (value === undefined || list === undefined || list.includes(undefined)) return 'unknown';
  return list.some((each) => same(value, each ?? '')) ? 'fits' : 'does_not_fit';
}

function within(
  value: number | undefined,
  limit: number | undefined,
  past: Outcome = 'does_not_fit',
): Outcome {
  if (value === undefined || limit === undefined) return 'unknown';
  return value <= limit ? 'fits' : past;
}

function generation({ cpu, motherboard }: Parts): Outcome | null {
  if (among(cpu?.socket, [motherboard?.socket]) === 'does_not_fit') return null;
  const asSold = among(cpu?.generation, motherboard?.generations);
  if (asSold === 'fits') return asSold;
  const updated = among(cpu?.generation, motherboard?.generationsAfterBiosUpdate);
  if (updated === 'fits') return 'warning';
  return asSold === 'unknown' ? asSold : updated;
}

function driveConnection({ drive, motherboard }: Parts): Outcome {
  if (drive?.driveFormat === undefined) return 'unknown';
  if (drive.driveFormat !== 'M.2 2280') return within(1, motherboard?.sataPorts);
  const slot = within(1, motherboard?.m2Slots);
  // Many M.2 slots take only PCIe drives, and no attribute says which.
  return slot === 'fits' && !drive.driveInterface?.startsWith('PCIe') ? 'unknown' : slot;
}

function power(parts: Parts): Outcome | null {
  if (!parts.cpu && !parts.gpu) return null;
  const peak = peakWatts(parts);
  const covered = within(peak, parts.psu?.powerW);
  return peak !== undefined && covered === 'fits'
    ? within(recommendedWatts(peak, parts), parts.psu?.powerW, 'warning')
    : covered;
}

/** The adapter of a 16-pin card takes one 8-pin plug for every 150 W, and at least two. */
function plugs({ gpu, psu }: Parts): Outcome {
  const eight = within(gpu?.pcie8PinPlugs, psu?.pcie8PinPlugs);
  if (eight !== 'fits' || gpu?.pcie16PinPlugs === 0) return eight;
  const sixteen = within(gpu?.pcie16PinPlugs, psu?.pcie16PinPlugs);
  if (sixteen !== 'does_not_fit') return sixteen;
  if (gpu?.peakW === undefined) return 'unknown';
  const throughAdapter = within(Math.max(2, Math.ceil(gpu.peakW / 150)), psu?.pcie8PinPlugs);
  return throughAdapter === 'fits' ? 'warning' : throughAdapter;
}

function builtIn(has: boolean | undefined): Verdict {
  if (has === undefined) return 'unknown';
  return has ? 'fits' : 'does_not_fit';
}

const RULES = {
  socket: { slots: ['cpu', 'motherboard'], judge: (p) => among(p.cpu?.socket, [p.motherboard?.socket]) },
  generation: { slots: ['cpu', 'motherboard'], judge: generation },
  boardMemoryType: {
    slots: ['memory', 'motherboard'],
    judge: (p) => among(p.memory?.memoryType, [p.motherboard?.memoryType]),
  },
  cpuMemoryType: { slots: ['memory', 'cpu'], judge: (p) => among(p.memory?.memoryType, p.cpu?.memoryTypes) },
  memorySlots: {
    slots: ['memory', 'motherboard'],
    judge: (p) => within(p.memory?.sticks, p.motherboard?.memorySlots),
  },
  boardMemoryLimit: {
    slots: ['memory', 'motherboard'],
    judge: (p) => within(p.memory?.memoryGb, p.motherboard?.maxMemoryGb),
  },
  cpuMemoryLimit: { slots: ['memory', 'cpu'], judge: (p) => within(p.memory?.memoryGb, p.cpu?.maxMemoryGb) },
  memorySpeed: {
    slots: ['memory', 'motherboard'],
    judge: ({ memory, motherboard }) =>
      memory?.memoryType === motherboard?.memoryType &&
      within(memory?.speedMts, motherboard?.maxMemoryMts, 'note') === 'note'
        ? 'note'
        : null,
  },
  singleStick: { slots: ['memory'], judge: (p) => (p.memory?.sticks === 1 ? 'note' : null) },
  boardFormFactor: {
    slots: ['motherboard', 'case'],
    judge: (p) => among(p.motherboard?.formFactor, p.case?.boardFormFactors),
  },
  cardLength: { slots: ['gpu', 'case'], judge: (p) => within(p.gpu?.lengthMm, p.case?.maxGpuLengthMm) },
  cardThickness: {
    slots: ['gpu', 'case'],
    judge: (p) => within(p.gpu?.thicknessSlots, p.case?.maxGpuThicknessSlots),
  },
  coolerSocket: { slots: ['cooler', 'cpu'], judge: (p) => among(p.cpu?.socket, p.cooler?.sockets) },
  coolerHeight: {
    slots: ['cooler', 'case'],
    judge: (p) => (p.cooler?.radiatorMm ? null : within(p.cooler?.heightMm, p.case?.maxCoolerHeightMm)),
  },
  radiator: {
    slots: ['cooler', 'case'],
    judge: (p) => (p.cooler?.radiatorMm ? among(p.cooler.radiatorMm, p.case?.radiatorsMm) : null),
  },
  coolerHeat: { slots: ['cooler', 'cpu'], judge: (p) => within(p.cpu?.peakW, p.cooler?.coolingW, 'warning') },
  driveConnection: { slots: ['drive', 'motherboard'], judge: driveConnection },
  power: { slots: ['psu'], judge: power },
  plugs: { slots: ['psu', 'gpu'], judge: plugs },
  psuFormFactor: {
    slots: ['psu', 'case'],
    judge: (p) => among(p.psu?.psuFormFactor, p.case?.psuFormFactors),
  },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES | 'boxedCooler' | 'videoOutput';

const NAMED_RULES = Object.entries(RULES) as [RuleName, Rule][];

/** How the chosen parts suit each other. */
export function judgeFit(parts: Parts): Judgement[] {
  const judgements: Judgement[] = [];
  for (const [rule, { slots, judge }] of NAMED_RULES) {
    const outcome = slots.every((slot) => parts[slot]) && judge(parts);
    if (!outcome) continue;
    const drawing = rule === 'power' ? (['cpu', 'gpu'] as const).filter((slot) => parts[slot]) : [];
    judgements.push({ rule, outcome, slots: [...slots, ...drawing] });
  }
  return judgements;
}

/** Whether the processor makes up for an empty slot. These are about that slot, since choosing a part mends them. */
export function judgeGaps({ cpu, gpu, cooler }: Parts): Judgement[] {
  const judgements: Judgement[] = [];
  if (cpu && !gpu)
    judgements.push({ rule: 'videoOutput', outcome: builtIn(cpu.integratedGraphics), slots: ['gpu'] });
  if (cpu && !cooler)
    judgements.push({ rule: 'boxedCooler', outcome: builtIn(cpu.boxedCooler), slots: ['cooler'] });
  return judgements;
}

const WORST_FIRST = ['does_not_fit', 'warning', 'unknown'] as const;

export function worstOf(judgements: Judgement[]): Verdict {
  return WORST_FIRST.find((verdict) => judgements.some(({ outcome }) => outcome === verdict)) ?? 'fits';
}
