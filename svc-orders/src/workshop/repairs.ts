import {
  namedProduct,
  type JobClaim,
  type OrderLine,
  type OrderUnit,
  type Repair,
} from '@rigshop/contracts/orders';
import { isDeepStrictEqual } from 'node:util';
import type { Decision, Order } from '../lifecycle/order';
import { isCounted } from '../units/record-serials';

/** A claim as the order that sold the item sees it. */
export function toRepair({ id, job }: Pick<Order, 'id' | 'job'>): Repair | null {
  if (!job?.claim) return null;
  const { line, serial, outcome } = job.claim;
  const hasEnded = job.state === 'collected' || job.state === 'cancelled';
  return {
    jobId: id,
    line,
    serial,
    outcome: job.state === 'cancelled' ? null : outcome,
    state: job.state,
    receivedAt: job.intake?.receivedAt ?? null,
    returnedAt: (hasEnded && job.intake && job.timeline.find(({ state }) => state === job.state)?.at) || null,
  };
}

/** The unit with this serial. Where all of the line's units are known, else the only one sold or one with no serial. */
export function claimedUnit({ units, quantity }: OrderLine, serial: string | null): OrderUnit | undefined {
  const sold = units.filter(({ state }) => state === 'sold');
  const named = sold.find((unit) => serial !== null && unit.serial === serial);
  if (named || units.filter(isCounted).length < quantity) return named;
  return sold.find((unit) => sold.length === 1 || unit.serial === null);
}

/** A replacement takes the place of the claimed unit. A part that has a serial is noted beside it. */
function withSupplied(line: OrderLine, claim: JobClaim, { id: jobId, holdId }: Order): OrderLine {
  const supply = (
    part: JobClaim['parts'][number] | undefined,
    state: OrderUnit['state'],
    serial: string | null,
  ): OrderUnit => ({
    serial,
    state,
    returnId: null,
    supplied: part ? { jobId, holdId, product: namedProduct.parse(part), restocked: false } : null,
  });
  const fitted = claim.parts.flatMap((part) => part.serials.map((serial) => supply(part, 'fitted', serial)));
  if (claim.outcome !== 'replacement') return { ...line, units: [...line.units, ...fitted] };

  const old = claimedUnit(line, claim.serial);
  const [product] = claim.parts;
  const replacement =
    product || claim.replacementSerial ? [supply(product, 'sold', claim.replacementSerial)] : [];
  const units = line.units.map((unit): OrderUnit => (unit === old ? { ...unit, state: 'replaced' } : unit));
  return { ...line, units: [...units, ...replacement, ...fitted] };
}

/** Gives the order that sold an item a revision for each step of a claim on it, and at collection what the claim supplied. */
export function followClaim(before: Order, after: Order): Decision {
  return ({ lines }) => {
    const claim = after.job?.claim;
    if (!claim || isDeepStrictEqual(toRepair(before), toRepair(after))) return null;
    if (after.job?.state !== 'collected') return { event: 'updated', fields: {} };
    const supplied = lines.map((line) =>
      line.line === claim.line ? withSupplied(line, claim, after) : line,
    );
    return { event: 'updated', fields: { lines: supplied } };
  };
}
