import type { SoldUnitClaim } from '@rigshop/contracts/catalog';
import type { OrderLine, OrderUnit, ReturnedFault } from '@rigshop/contracts/orders';
import { lineOf } from '@rigshop/contracts/order-rules';
import { codeKey } from '@rigshop/romania/text';
import { ApiError } from '@rigshop/service-kit/errors';
import type { JobOrder, Order } from '../lifecycle/order';
import { restockableUnits } from '../returns/quantities';
import { OPEN_STATES } from '../workshop/transitions';
import { awaitsRestock, settledUnits } from './follow-units';
import { placesOf } from './places';
import { needsReturnedSerials, returnedUnitsUnknown } from './returned-units';

export type FaultyUnit = Omit<SoldUnitClaim, 'fault' | 'staff' | 'key'>;

function notInShop(): ApiError {
  return new ApiError(409, 'no_faulty_unit');
}

function named(sale: Order, line: OrderLine, unit?: OrderUnit): Omit<FaultyUnit, 'restockable'> {
  const productId = unit?.supplied?.product.id ?? line.id;
  return {
    orderId: sale.id,
    line: line.line,
    productId,
    serial: unit?.serial ?? null,
    jobId: null,
    isBuyers: false,
  };
}

function unitWith(sale: Order, line: OrderLine, serial: string | null): OrderUnit | undefined {
  return settledUnits(sale, line).findLast((unit) => !!serial && codeKey(unit.serial) === codeKey(serial));
}

/** One that came back with a return, a refund or a replacement, and was not put on sale again. */
export function returnedUnit(sale: Order, { line: number, serial }: ReturnedFault): FaultyUnit {
  const line = serial ? sale.lines.find((each) => unitWith(sale, each, serial)) : lineOf(sale, number ?? -1);
  if (!line) throw notInShop();
  const restockable = restockableUnits(sale, line);
  if (serial) {
    const unit = unitWith(sale, line, serial);
    if (!unit || placesOf(sale).get(codeKey(serial))?.place !== 'faulty') throw notInShop();
    return { ...named(sale, line, unit), restockable: awaitsRestock(unit) ? restockable : null };
  }
  if (restockable === 0) throw notInShop();
  const waiting = settledUnits(sale, line).filter(awaitsRestock);
  const areAllKnown = waiting.length >= restockable;
  if (needsReturnedSerials(sale, line) || (areAllKnown && waiting.length > 1))
    throw returnedUnitsUnknown(line);
  return { ...named(sale, line, areAllKnown ? waiting[0] : undefined), restockable };
}

/** It is the buyer's until the shop replaces or refunds it. */
export function claimedDevice({ id: jobId, job }: JobOrder, sale: Order): FaultyUnit {
  const { claim, intake, state } = job;
  const line = claim && lineOf(sale, claim.line);
  if (!claim || !intake || line?.type !== 'product' || state === 'cancelled') throw notInShop();
  const isBuyers = claim.outcome !== 'replacement' && claim.outcome !== 'refund';
  const unit = unitWith(sale, line, claim.serial);
  if ((isBuyers && !OPEN_STATES.includes(state)) || unit?.back === 'restocked') throw notInShop();
  const restockable = claim.outcome === 'refund' ? restockableUnits(sale, line) : null;
  return { ...named(sale, line, unit), serial: claim.serial, jobId, isBuyers, restockable };
}
