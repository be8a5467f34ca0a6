import type { Repair } from '@rigshop/contracts/orders';
import { isDeepStrictEqual } from 'node:util';
import type { OrderRow } from '../db/schema';
import type { Decision } from '../lifecycle/change-order';

/** Keeps the order that sold an item abreast of a claim on it. A replacement's serial takes the place of the old one at collection. */
export function noteRepair({ id, job }: OrderRow): Decision {
  return ({ repairs, dispatch }) => {
    if (!job?.claim) return null;
    const { line, serial, outcome, replacementSerial } = job.claim;
    const hasEnded = job.state === 'collected' || job.state === 'cancelled';
    const repair: Repair = {
      jobId: id,
      line,
      serial,
      outcome: job.state === 'cancelled' ? null : outcome,
      state: job.state,
      receivedAt: job.intake?.receivedAt ?? null,
      returnedAt:
        (hasEnded && job.intake && job.timeline.find(({ state }) => state === job.state)?.at) || null,
    };
    const known = repairs.find(({ jobId }) => jobId === id);
    if (isDeepStrictEqual(known, repair)) return null;

    const isReplaced = outcome === 'replacement' && job.state === 'collected' && known?.state !== job.state;
    const swapped = (serials: string[]): string[] => [
      ...serials.filter((each) => each !== serial),
      ...(replacementSerial ? [replacementSerial] : []),
    ];
    return {
      event: 'updated',
      fields: {
        repairs: known ? repairs.map((each) => (each === known ? repair : each)) : [...repairs, repair],
        dispatch: isReplaced
          ? { ...dispatch, serials: dispatch.serials.map((each, at) => (at === line ? swapped(each) : each)) }
          : dispatch,
      },
    };
  };
}
