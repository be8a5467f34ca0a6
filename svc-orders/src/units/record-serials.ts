import type { LineSerials, OrderLine, OrderUnit } from '@rigshop/contracts/orders';
import { lineOf, serialsOf } from '@rigshop/contracts/order-rules';
import { codeKey } from '@rigshop/romania/text';
import { ApiError, invalid } from '@rigshop/service-kit/errors';

type Edit = (line: OrderLine, serials: string[]) => OrderUnit[];

export function editUnits(lines: OrderLine[], changes: LineSerials = [], edit: Edit): OrderLine[] {
  return changes.reduce((edited, { line, serials }) => {
    const named = lineOf({ lines: edited }, line);
    if (named?.type !== 'product') throw invalid({ serials: `Line ${line} is not a product of this order` });
    const units = edit(named, [...new Set(serials)]);
    return edited.map((each) => (each === named ? { ...named, units } : each));
  }, lines);
}

/** One of the line's own count: neither a part inside it, nor a unit whose place another has taken. */
export function isCounted({ state }: OrderUnit): boolean {
  return state === 'sold' || state === 'returned';
}

/**
 * A serial that stays keeps what is known of its unit. A new one corrects the first sold or supplied unit that lost
 * its own, so a replacement whose serial was mistyped, or that is being exchanged, is still that replacement.
 */
export const withSerials: Edit = ({ line, quantity, units }, serials) => {
  const wanted = new Set<string | null>(serials);
  const known = new Map(units.filter(isCounted).map((unit) => [unit.serial, unit]));
  const dropped = units.filter((unit) => isCounted(unit) && !wanted.has(unit.serial));
  const corrected = dropped
    .filter(({ state, supplied }) => state === 'sold' || supplied)
    .slice(0, serials.filter((serial) => !known.has(serial)).length);
  const unnumbered = dropped.filter((unit) => unit.supplied && !corrected.includes(unit));
  if (serials.length + unnumbered.length > quantity)
    throw new ApiError(
      422,
      'serials_exceed_quantity',
      `Line ${line} has ${quantity} units, and more serial numbers`,
    );

  const fresh = { state: 'sold', returnId: null, supplied: null } as const;
  const waiting = corrected.map(({ back: _back, ...unit }) => unit).values();
  return [
    ...units.filter((unit) => !isCounted(unit)),
    ...serials.map((serial) => known.get(serial) ?? { ...(waiting.next().value ?? fresh), serial }),
    ...unnumbered.map((unit) => ({ ...unit, serial: null })),
  ];
};

/** What is scanned at packing. One that the line has already, however it was typed, is not added again. */
export const withMoreSerials: Edit = (line, serials) => {
  const known = serialsOf(line, 'sold', 'returned');
  const keys = known.map(codeKey);
  return withSerials(line, [...known, ...serials.filter((serial) => !keys.includes(codeKey(serial)))]);
};
