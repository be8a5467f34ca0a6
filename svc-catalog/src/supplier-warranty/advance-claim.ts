import type { SupplierClaimChange } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { serialRefusal } from '@rigshop/service-kit/serial-refusals';
import { announceSaleCosts } from '../costs/announce-costs';
import { refuseKnown } from '../serials/refusals';
import { addUnits, findUnits, placeUnits } from '../serials/units';
import { moveStock } from '../stock/move-stock';
import { lockClaim, saveDetails } from './edit-claim';
import { indexClaim, type Claim } from './find-claims';
import { NEXT_STEPS, outcomeOf, type Ending, type Outcome } from './transitions';

/** At which it left: for its supplier, or before that for its buyer. */
async function costOf(sql: Sql, { movementId, orderId, productId }: Claim): Promise<Bani | undefined> {
  const [cost] = await values<Bani | null>(
    sql,
    `SELECT coalesce((SELECT cost FROM stock_values WHERE movement_id = $1), (
       SELECT round(sum(cost) / sum(sold))::bigint FROM stock_values
       WHERE split_part(hold_id, '-', 1) = $2 AND product_id = $3 AND sold <> 0 AND sold > 0 AND cost IS NOT NULL))`,
    [movementId, orderId, productId],
  );
  return cost ?? undefined;
}

/** Its cost passes from the order that it was sold on to the shelf, or the next sale would bear it a second time. */
async function putBackOnSale(sql: Sql, claim: Claim, { email: staffEmail }: StaffMember): Promise<void> {
  const { id, productId, orderId, number: note } = claim;
  const cost = await costOf(sql, claim);
  await moveStock(sql, [{ productId, change: 1, cost }], { cause: 'back_from_supplier', staffEmail, note });
  if (orderId === null || cost === undefined) return;
  await sql.query('UPDATE supplier_claims SET recovered_cost = $2 WHERE id = $1', [id, cost]);
  await announceSaleCosts(sql, [{ holdId: orderId, productId }]);
}

async function placeSerials(
  sql: Sql,
  claim: Claim,
  { unit, replacement }: Outcome,
  { newSerial, note }: SupplierClaimChange,
  { email: staffEmail }: StaffMember,
): Promise<void> {
  const { id: claimId, serial, productId, receiptId, name } = claim;
  const move = { cause: 'supplier_claim', claimId, staffEmail, note } as const;
  const orderId = unit === 'sold' || unit === 'faulty' ? claim.orderId : null;
  if (serial)
    await placeUnits(sql, [...(await findUnits(sql, [serial])).values()], { ...move, state: unit, orderId });
  if (!replacement) return;
  if (!newSerial && (serial || claim.needsSerial))
    throw serialRefusal('serials_miscounted', { name, quantity: 1, given: 0 });
  if (!newSerial) return;
  const arrived = [{ serial: newSerial, productId }];
  await refuseKnown(sql, arrived);
  // The invoice of the unit that it replaces covers it.
  await addUnits(sql, arrived, {
    ...move,
    state: replacement,
    receiptId,
    orderId: claim.isBuyers ? claim.jobId : null,
  });
}

async function endClaim(
  sql: Sql,
  claim: Claim,
  change: SupplierClaimChange & { state: Ending },
  staff: StaffMember,
  now: Date,
): Promise<void> {
  const { id, isBuyers, movementId } = claim;
  const outcome = outcomeOf({ isBuyers, cameFromStock: movementId !== null }, change.state, change.isSound);
  await placeSerials(sql, claim, outcome, change, staff);
  const isBackOnSale = Object.values(outcome).includes('on_shelf');
  if (isBackOnSale) await putBackOnSale(sql, claim, staff);
  await sql.query(
    'UPDATE supplier_claims SET (closed_on, new_serial, note, is_back_on_sale) = ($2, $3, $4, $5) WHERE id = $1',
    [id, dayOf(now), outcome.replacement && change.newSerial, change.note, isBackOnSale],
  );
}

/** A step that is taken already changes nothing, so a double click brings no second unit back. */
export async function advanceClaim(
  sql: Sql,
  id: number,
  change: SupplierClaimChange,
  staff: StaffMember,
  now: Date,
): Promise<void> {
  const claim = await lockClaim(sql, id);
  const { state } = change;
  if (claim.state === state) return;
  if (!NEXT_STEPS[claim.state].includes(state)) throw new ApiError(409, 'claim_step_not_allowed');
  if (state === 'sent' && !claim.supplier && !change.supplierId)
    throw new ApiError(422, 'claim_needs_supplier');
  const sentOn = state === 'sent' ? (change.sentOn ?? dayOf(now)) : undefined;
  await saveDetails(sql, claim, { ...change, sentOn }, now);
  if (state !== 'sent') await endClaim(sql, claim, { ...change, state }, staff, now);
  await sql.query('UPDATE supplier_claims SET state = $2 WHERE id = $1', [id, state]);
  await indexClaim(sql, id);
  await audit(sql, staff, 'supplier-claim.step', claim.number, { state });
}
