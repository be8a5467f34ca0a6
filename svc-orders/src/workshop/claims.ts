import type { SerialFacts } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import {
  customerDetails,
  detailsOfJob,
  isSold,
  type JobClaim,
  type NewClaim,
  type NewOutcome,
  type OrderLine,
  type Repair,
} from '@rigshop/contracts/orders';
import { isVoid, lineOf, serialsOf, unitsIn } from '@rigshop/contracts/order-rules';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { codeKey } from '@rigshop/romania/text';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import type { Rehold } from '../checkout/rehold';
import type { Sender } from '../checkout/sender';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { changeOrder } from '../lifecycle/change-order';
import type { Decision, Order } from '../lifecycle/order';
import { leftAt, refundedUnits } from '../lifecycle/status';
import { lostUnitsToRefund } from '../shipments/unsent';
import { needsReturnedSerials, returnedUnitsUnknown } from '../units/returned-units';
import { cartOf } from '../pricing/staff-lines';
import { openJob } from './open-job';
import { claimedUnit } from './repairs';
import { abilities, asJob, enter, OPEN_STATES, stepNotAllowed } from './transitions';

/** A claim takes up a bench for as long as a PC repair does. */
const CLAIM_SERVICE_ID = 1;
const MAX_CLAIMS = 50;

class AlreadyClaimed extends Error {
  constructor(readonly jobId: string) {
    super('The item has an open claim');
  }
}

export function isClaimable(sale: Order, item: OrderLine): boolean {
  const isWithBuyer = leftAt(sale) !== null && !isVoid(sale) && !sale.job?.claim;
  const gone =
    refundedUnits(sale, item.line) + unitsIn(sale.unsent, item.line) + lostUnitsToRefund(sale, item.line);
  return isWithBuyer && isSold(sale, item) && gone < item.quantity;
}

/** As it was recorded. Where every unit has one, no other is this sale's. */
function claimedSerial(sale: Order, item: OrderLine, typed: string | undefined): string | null {
  const kept = serialsOf(item, 'sold');
  const areAllKnown = serialsOf(item, 'sold', 'returned').length >= item.quantity;
  const match = kept.find((each) =>
    typed ? codeKey(each) === codeKey(typed) : areAllKnown && kept.length === 1,
  );
  // Until staff have said which unit came back, the buyer is shown no serials to choose from.
  if (!match && areAllKnown && (typed || !needsReturnedSerials(sale, item)))
    throw invalid({ serial: "Choose one of this item's serial numbers" });
  return match ?? typed ?? null;
}

/** What the buyer has now, which after a replacement may be another product than the line's. */
function claimedProduct(item: OrderLine, serial: string | null): Pick<OrderLine, 'id' | 'name'> {
  return claimedUnit(item, serial)?.supplied?.product ?? item;
}

/** Every claim on a sold item is taken. Whether it is still covered is for staff to judge, with the cover before them. */
export async function openClaim(
  dependencies: Dependencies,
  orderId: string,
  given: NewClaim,
  sender: Sender,
  staff: StaffMember | null,
): Promise<Order> {
  const { database, settings, now } = dependencies;
  const sale = await readOrder(database.manager, orderId);
  const { line } = given;
  const item = lineOf(sale, line);
  if (!item || !isClaimable(sale, item))
    throw new ApiError(409, 'not_claimable', 'This item has not been handed over, or was refunded');
  const serial = claimedSerial(sale, item, given.serial);
  const claim: JobClaim = {
    orderId,
    line,
    itemName: claimedProduct(item, serial).name,
    serial,
    dueBy: addDays(dayOf(now()), (await settings()).policies.remedyDays),
    outcome: null,
    reason: '',
    replacementSerial: null,
    parts: [],
  };

  const unitsKept = item.quantity - refundedUnits(sale, line);
  function refuseAnother(repairs: Repair[]): void {
    const open = repairs.filter((repair) => repair.line === line && OPEN_STATES.includes(repair.state));
    // With no serials recorded, any typed one could pass for another unit.
    const same = open.find(
      (repair) => open.length >= unitsKept || codeKey(repair.serial) === codeKey(serial),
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
    (job: Order): Decision =>
    ({ repairs }) => {
      refuseAnother(repairs.filter(({ jobId }) => jobId !== job.id));
      return { event: 'updated', fields: {} };
    };

  // Staff write down whoever brings the device, even when its sale names no one any more.
  const { erased: _erased, linkRevision: _links, ...customer } = customerDetails.parse(sale.details);
  try {
    refuseAnother(sale.repairs);
    return await openJob(dependencies, {
      // The open claim is what makes a repeat harmless, and a buyer is no stranger.
      request: { ...sender, key: null, client: null, body: null },
      details: detailsOfJob({ ...customer, notes: given.problem }),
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

/**
 * What a repair used, or the replacement, is held now and leaves the stock when it is collected. One that the
 * device's supplier sent was never in the stock.
 */
export function concludeClaim(
  sale: Order,
  { outcome, reason, parts, replacementSerial: typed }: NewOutcome,
  fromSupplier: SerialFacts['replacement'],
  now: Date,
): Rehold {
  const isSuppliers =
    !!fromSupplier && parts.length === 0 && (!typed || codeKey(typed) === codeKey(fromSupplier.serial));
  const replacementSerial = isSuppliers ? fromSupplier.serial : typed;
  return {
    lines({ job }) {
      const { line = 0, serial = null } = job?.claim ?? {};
      const item = lineOf(sale, line);
      if (outcome === 'refund' || outcome === 'rejection' || isSuppliers) return [];
      const takesSameProduct = outcome === 'replacement' && parts.length === 0 && item?.type === 'product';
      return cartOf(takesSameProduct ? [{ productId: claimedProduct(item, serial).id, quantity: 1 }] : parts);
    },
    decide(current, held = []) {
      const order = asJob(current);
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
      const item = lineOf(sale, claim.line);
      if (outcome === 'replacement' && !claim.serial && item && needsReturnedSerials(sale, item))
        throw returnedUnitsUnknown(item);
      const newSerial = (outcome === 'replacement' && replacementSerial) || null;
      const used = held.map(({ id, sku, name, quantity }) => {
        const serials = parts.flatMap((part) => (part.productId === id && part.serials) || []);
        return { id, sku, name, quantity, serials };
      });
      return enter(order, 'ready', now, reason, {
        claim: { ...claim, outcome, reason, replacementSerial: newSerial, parts: used },
      });
    },
  };
}
