import type { StaffMember } from '@rigshop/contracts/gateway';
import { isSold, type JobClaim, type NewClaim, type NewOutcome } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/standing';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import type { Rehold } from '../checkout/rehold';
import type { Sender } from '../checkout/sender';
import type { OrderRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { changeOrder, type Decision } from '../lifecycle/change-order';
import { readOrder } from '../lifecycle/find-orders';
import { refundedUnits } from '../lifecycle/standing';
import { codeKey } from '../search/search-terms';
import { openJob } from './open-job';
import { toCartLines } from './quoting';
import { noteRepair } from './repairs';
import { abilities, enter, onJob, OPEN_STATES, stepNotAllowed } from './transitions';

/** A claim takes up a bench for as long as a PC repair does. */
const CLAIM_SERVICE_ID = 1;
const MAX_CLAIMS = 50;

class AlreadyClaimed extends Error {
  constructor(readonly jobId: string) {
    super('The item has an open claim');
  }
}

export function isClaimable(sale: OrderRow, line: number): boolean {
  const item = sale.pricing.lines[line];
  const isWithBuyer = sale.dispatch.leftAt !== null && !isVoid(sale) && !sale.job?.claim;
  return isWithBuyer && item !== undefined && isSold(sale, item) && refundedUnits(sale, line) < item.quantity;
}

/** As it was recorded at dispatch. Where every unit has one, no other is this sale's. */
function claimedSerial({ pricing, dispatch }: OrderRow, { line, serial }: NewClaim): string | null {
  const recorded = dispatch.serials[line] ?? [];
  const areAllKnown = recorded.length >= (pricing.lines[line]?.quantity ?? 1);
  const match = recorded.find((each) =>
    serial ? codeKey(each) === codeKey(serial) : areAllKnown && recorded.length === 1,
  );
  if (!match && areAllKnown) throw invalid({ serial: "Choose one of this item's serial numbers" });
  return match ?? serial ?? null;
}

/** Every claim on a sold item is taken. Whether it is still covered is for staff to judge, with the cover before them. */
export async function openClaim(
  dependencies: Dependencies,
  orderId: string,
  given: NewClaim,
  sender: Sender,
  staff: StaffMember | null,
): Promise<OrderRow> {
  const { database, settings, now } = dependencies;
  const sale = await readOrder(database.manager, orderId);
  const { line } = given;
  const item = sale.pricing.lines[line];
  if (!item || !isClaimable(sale, line))
    throw new ApiError(409, 'not_claimable', 'This item has not been handed over, or was refunded');
  const claim: JobClaim = {
    orderId,
    line,
    itemName: item.name,
    serial: claimedSerial(sale, given),
    dueBy: addDays(dayOf(now()), (await settings()).policies.remedyDays),
    outcome: null,
    reason: '',
    replacementSerial: null,
  };

  const unitsKept = item.quantity - refundedUnits(sale, line);
  function refuseAnother({ repairs }: OrderRow): void {
    const open = repairs.filter((repair) => repair.line === line && OPEN_STATES.includes(repair.state));
    // With no serials recorded, any typed one could pass for another unit.
    const same = open.find(
      ({ serial }) => open.length >= unitsKept || codeKey(serial) === codeKey(claim.serial),
    );
    if (same) throw new AlreadyClaimed(same.jobId);
    if (repairs.length >= MAX_CLAIMS)
      throw new ApiError(
        409,
        'not_claimable',
        `An order takes ${MAX_CLAIMS} claims. Please contact the shop`,
      );
  }
  // Asked again under the sale's lock, so two claims at once make one.
  const register =
    (job: OrderRow): Decision =>
    (current) => {
      refuseAnother(current);
      return noteRepair(job)(current);
    };

  try {
    refuseAnother(sale);
    return await openJob(dependencies, {
      // The open claim is what makes a repeat harmless, and a buyer is no stranger.
      request: { ...sender, key: null, client: null, body: null },
      details: {
        ...sale.details,
        // Staff write down whoever brings the device, even when its sale names no one any more.
        erased: undefined,
        linkRevision: undefined,
        deliveryMethod: 'pickup',
        paymentMethod: 'cash',
        shippingAddress: null,
        notes: given.problem,
      },
      serviceId: CLAIM_SERVICE_ID,
      slot: given.slot,
      claim,
      alongside: (sql, job) => changeOrder(sql, orderId, register(job), staff),
    });
  } catch (error) {
    if (error instanceof AlreadyClaimed) return readOrder(database.manager, error.jobId);
    throw error;
  }
}

/** What a repair used, or the replacement, is held now and leaves the stock when it is collected. */
export function concludeClaim(
  sale: OrderRow,
  { outcome, reason, parts, replacementSerial }: NewOutcome,
  now: Date,
): Rehold {
  return {
    lines({ job }) {
      const item = sale.pricing.lines[job?.claim?.line ?? 0];
      if (outcome === 'refund' || outcome === 'rejection') return [];
      const takesSameProduct = outcome === 'replacement' && parts.length === 0 && item?.type === 'product';
      return toCartLines(takesSameProduct ? [{ productId: item.id, quantity: 1 }] : parts);
    },
    decide: onJob((order) => {
      const { claim } = order.job;
      if (claim?.outcome === outcome) return null;
      if (!claim || !abilities(order).conclude) throw stepNotAllowed(order.job);
      const refundsClaimed = sale.repairs.filter(
        (each) => each.line === claim.line && each.outcome === 'refund',
      ).length;
      if (outcome === 'refund' && refundedUnits(sale, claim.line) <= refundsClaimed)
        throw new ApiError(409, 'refund_first', `Refund the item on order ${sale.id} first`);
      if (outcome === 'replacement' && claim.serial && !replacementSerial)
        throw invalid({ replacementSerial: 'Give the serial number of the new unit' });
      const newSerial = (outcome === 'replacement' && replacementSerial) || null;
      return enter(order, 'ready', now, reason, {
        claim: { ...claim, outcome, reason, replacementSerial: newSerial },
      });
    }),
  };
}
