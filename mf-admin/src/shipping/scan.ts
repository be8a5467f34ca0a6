import { gtinFault, paddedGtin } from '@rigshop/contracts/gtin';
import type { LineQuantity, LineSerials, Packing } from '@rigshop/contracts/orders';
import { words } from '@rigshop/romania/text';

const MAX_SERIAL_LENGTH = 60;

type Line = Pick<Packing['lines'][number], 'line' | 'sku' | 'gtin' | 'quantity' | 'serials' | 'serialsLeft'>;

/** What is in the box, in the order in which it was scanned. */
export type Box = { line: number; serial: string | null }[];

export type Problem =
  'otherProduct' | 'orderNumber' | 'tooMany' | 'serialTwice' | 'notOnShelf' | 'otherUnit' | 'unknown';

export function keyOf(code: string | null): string {
  return words(code ?? '').join('');
}

function isGtin(code: string): boolean {
  return /^\d+$/.test(code) && gtinFault(code) === null;
}

/** A UPC is an EAN without its first zero, and scanners send either. */
export function isCodeOf({ sku, gtin }: Pick<Line, 'sku' | 'gtin'>, code: string): boolean {
  return (
    keyOf(sku) === keyOf(code) || (isGtin(code) && gtin !== null && paddedGtin(gtin) === paddedGtin(code))
  );
}

export function countOf(box: Box, line: number): number {
  return box.filter((unit) => unit.line === line).length;
}

export function withUnit(box: Box, { line, quantity }: Line, serial: string | null = null): Box | Problem {
  return countOf(box, line) < quantity ? [...box, { line, serial }] : 'tooMany';
}

/** The unit that was scanned last, while it has no serial and its line can take one. */
export function awaitingSerial<Each extends Line>(box: Box, lines: Each[]): Each | undefined {
  const last = box.at(-1);
  const item = lines.find(({ line }) => line === last?.line && last.serial === null);
  return item && newSerialsOf(box, item).length < item.serialsLeft ? item : undefined;
}

function newSerialsOf(box: Box, { line, serials }: Line): string[] {
  return box.flatMap((unit) =>
    unit.line === line && unit.serial && !serials.includes(unit.serial) ? unit.serial : [],
  );
}

export function withSerial(box: Box, lines: Line[], code: string): Box | Problem {
  if (box.some(({ serial }) => keyOf(serial) === keyOf(code))) return 'serialTwice';
  const last = box.at(-1);
  for (const item of lines) {
    const serial = item.serials.find((each) => keyOf(each) === keyOf(code));
    const isOfLast = last?.line === item.line && last.serial === null;
    if (serial) return withUnit(isOfLast ? box.slice(0, -1) : box, item, serial);
  }
  const item = awaitingSerial(box, lines);
  if (!item && last?.serial === null) return 'otherUnit';
  return item && code.length <= MAX_SERIAL_LENGTH
    ? box.with(-1, { line: item.line, serial: code })
    : 'unknown';
}

export function withoutSerial(box: Box, code: string): Box {
  return box.map((unit) => (unit.serial === code ? { ...unit, serial: null } : unit));
}

/** A product's code packs one unit, and the code after it is that unit's serial, unless it is another product's barcode. */
export function scan(box: Box, lines: Line[], code: string): Box | Problem {
  if (keyOf(code) === '') return 'unknown';
  const items = lines.filter((item) => isCodeOf(item, code));
  const [item] = [...items.filter(({ line, quantity }) => countOf(box, line) < quantity), ...items];
  if (item) return withUnit(box, item);
  const isRecorded = lines.some(({ serials }) => serials.includes(code));
  return isGtin(code) && !isRecorded ? 'otherProduct' : withSerial(box, lines, code);
}

export function contentsOf(box: Box, lines: Line[]): { lines: LineQuantity[]; serials: LineSerials } {
  const packed = lines.filter(({ line }) => countOf(box, line) > 0);
  return {
    lines: packed.map(({ line }) => ({ line, quantity: countOf(box, line) })),
    serials: packed.map((item) => ({ line: item.line, serials: newSerialsOf(box, item) })),
  };
}
