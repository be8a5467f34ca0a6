import type { SupplierClaimEdit } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { lockProducts } from '../products/save-products';
import { lockUnits } from '../serials/units';
import { indexClaim, readClaim, type Claim } from './find-claims';

/** As long as the law gives the shop itself for a consumer's remedy. */
const USUAL_DAYS_AWAY = 15;

/** Claims change in turn with the units, with or without a serial. */
export async function lockClaim(sql: Sql, id: number): Promise<Claim> {
  await lockProducts(sql, [(await readClaim(sql, id)).productId]);
  await lockUnits(sql);
  return readClaim(sql, id);
}

export async function saveDetails(sql: Sql, claim: Claim, edit: SupplierClaimEdit, now: Date): Promise<void> {
  const { supplierId = claim.supplier?.id, sentOn = claim.sentOn } = edit;
  const { invoiceNumber, fault, rmaNumber, awb } = { ...claim, ...edit };
  const dueOn = edit.dueOn ?? claim.dueOn ?? (sentOn && addDays(sentOn, USUAL_DAYS_AWAY));
  if (sentOn && sentOn > (claim.closedOn ?? dayOf(now))) throw new ApiError(422, 'claim_sent_later');
  if (sentOn && dueOn && dueOn < sentOn) throw new ApiError(422, 'claim_due_earlier');
  if (supplierId && (await rows(sql, 'SELECT FROM suppliers WHERE id = $1', [supplierId])).length === 0)
    throw notFound('Supplier');
  await sql.query(
    `UPDATE supplier_claims SET (supplier_id, invoice_number, fault, rma_number, awb, sent_on, due_on) =
       ($2, $3, $4, $5, $6, $7, $8) WHERE id = $1`,
    [claim.id, supplierId, invoiceNumber, fault, rmaNumber, awb, sentOn, dueOn],
  );
}

export async function editClaim(
  sql: Sql,
  id: number,
  edit: SupplierClaimEdit,
  staff: StaffMember,
  now: Date,
): Promise<void> {
  const claim = await lockClaim(sql, id);
  if (edit.sentOn && !claim.sentOn) throw invalid({ sentOn: 'It has not been sent' });
  await saveDetails(sql, claim, edit, now);
  await indexClaim(sql, id);
  await audit(sql, staff, 'supplier-claim.change', claim.number, { changed: Object.keys(edit) });
}
