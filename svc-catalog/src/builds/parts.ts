import { buildSlot, type Attributes, type BuildSlot } from '@rigshop/contracts/catalog';

/** What the rules see of a build: the attributes of whatever is chosen so far. */
export type Parts = { [Slot in BuildSlot]?: Extract<Attributes, { kind: Slot }> };

/** Board, memory, a drive, fans and USB devices together. */
const REST_OF_SYSTEM_W = 75;
const HEADROOM = 1.25;

export function withPart(parts: Parts, part: Attributes | null): Parts {
  return part ? { ...parts, [part.kind]: part } : parts;
}

export function partsOf(chosen: { attributes: Attributes | null }[]): Parts {
  return chosen.reduce<Parts>((parts, { attributes }) => withPart(parts, attributes), {});
}

/** Undefined when a draw is unknown. A processor's TDP is no stand-in: it understates the peak. */
export function peakWatts({ cpu, gpu }: Parts): number | undefined {
  if ((cpu && cpu.peakW === undefined) || (gpu && gpu.peakW === undefined)) return undefined;
  return (cpu?.peakW ?? 0) + (gpu?.peakW ?? 0) + REST_OF_SYSTEM_W;
}

/** A quarter to spare, and never less than the card's maker asks for. */
export function recommendedWatts(peakW: number, { gpu }: Parts): number {
  return Math.max(Math.ceil((peakW * HEADROOM) / 50) * 50, gpu?.recommendedPsuW ?? 0);
}

/** The empty slots without which the PC does not run. */
export function missingSlots(parts: Parts): BuildSlot[] {
  const canDoWithout: Partial<Record<BuildSlot, boolean>> = {
    gpu: parts.cpu?.integratedGraphics !== false,
    cooler: parts.cpu?.boxedCooler !== false,
  };
  return buildSlot.options.filter((slot) => !parts[slot] && !canDoWithout[slot]);
}
