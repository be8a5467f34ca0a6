import type { StocktakeLine } from '@rigshop/contracts/catalog';

/** A product by the books, at the moment of a count. */
export interface Shelf {
  /** Free or reserved. */
  units: number;
  lastMovement: number;
  /** Of those units that have one on record. */
  serials: string[];
}

export interface Tally extends Pick<StocktakeLine, 'expected' | 'recount' | 'missingSerials'> {
  counted: number;
  seenMovement: number;
  scannedSerials: string[];
}

function tally(shelf: Shelf, counted: number, scannedSerials: string[], hasMoved: boolean): Tally {
  const unseen = shelf.serials.filter((serial) => !scannedSerials.includes(serial));
  // Units that were counted without their serials may be the unseen ones.
  const someAreMissing = counted - scannedSerials.length < unseen.length;
  const knowsWhich = scannedSerials.length > 0 || counted === 0;
  const doubt = someAreMissing && !knowsWhich ? 'serials' : null;
  return {
    counted,
    expected: shelf.units,
    seenMovement: shelf.lastMovement,
    scannedSerials,
    missingSerials: someAreMissing && knowsWhich ? unseen : [],
    recount: hasMoved ? 'moved' : doubt,
  };
}

/** A typed total is a new count, whatever came before it. */
export function withTotal(shelf: Shelf, counted: number): Tally {
  return tally(shelf, counted, [], false);
}

/** Of goods that came or left between two scans, nobody knows whether they were among those counted. */
export function withScan(shelf: Shelf, before: Tally | undefined, serial?: string): Tally {
  // The serials that were asked for take the place of the bare count.
  const earlier = serial && before?.recount === 'serials' ? undefined : before;
  const hasMoved = !!earlier && (earlier.recount === 'moved' || earlier.seenMovement !== shelf.lastMovement);
  const serials = [...(earlier?.scannedSerials ?? []), ...(serial ? [serial] : [])];
  return tally(shelf, (earlier?.counted ?? 0) + 1, serials, hasMoved);
}
