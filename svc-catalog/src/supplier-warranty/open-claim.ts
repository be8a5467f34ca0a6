import type { NewSupplierClaim, SoldUnitClaim, SupplierClaim } from '@rigshop/contracts/catalog';
import { codeKey } from '@rigshop/romania/text';
import { rows, takeTurn, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import { serialRefusal, whereaboutsRefusal } from '@rigshop/service-kit/serial-refusals';
import { lockProducts } from '../products/save-products';
import { countShelf } from '../serials/find-units';
import { takeUnits } from '../serials/refusals';
import { addUnits, findUnits, lockUnits, type Unit } from '../serials/units';
import { moveStock } from '../stock/move-stock';
import { indexClaim, readClaim, sentToSuppliers, TOOK_THE_UNIT, type Claim } from './find-claims';

type Request = Pick<SoldUnitClaim, 'staff' | 'key'> & { hash: string };

interface Opening extends Partial<Pick<SoldUnitClaim, 'orderId' | 'line' | 'jobId' | 'isBuyers'>> {
  source: SupplierClaim['source'];
  productId: number;
  serial: string | null;
  receiptId?: number | null;
  fault: string;
  isRestockable?: boolean;
}

/** A repeat waits here for the first call's transaction. */
async function earlierClaim(sql: Sql, { key, hash }: Request): Promise<Claim | undefined> {
  if (key === undefined) return undefined;
  await takeTurn(sql, `supplier claim ${key}`);
  const [earlier] = await rows<{ id: number; hash: string }>(
    sql,
    'SELECT id, fingerprint AS hash FROM supplier_claims WHERE idempotency_key = $1',
    [key],
  );
  if (earlier && earlier.hash !== hash) throw keyReused();
  return earlier && readClaim(sql, earlier.id);
}

/** A unit with no receipt of its own gets the supplier and the invoice that all of its product's receipts agree on. */
const INSERT_CLAIM = `
  INSERT INTO supplier_claims (product_id, receipt_id, serial, source, order_id, line, job_id, is_buyers, is_restockable,
    fault, idempotency_key, fingerprint, supplier_id, invoice_number)
  SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12,
    CASE WHEN count(DISTINCT supplier_id) = 1 THEN min(supplier_id) END,
    coalesce(CASE WHEN count(*) = 1 THEN min(document_number) END, '')
  FROM goods_receipts WHERE id = $2::int OR ($2 IS NULL AND reversed_at IS NULL
    AND id IN (SELECT receipt_id FROM goods_receipt_lines WHERE product_id = $1::int AND quantity > 0))
  RETURNING id`;

async function open(sql: Sql, opening: Opening, { staff, key, hash }: Request): Promise<Claim> {
  const { productId, receiptId, serial, source, orderId, line, jobId, fault } = opening;
  const { isBuyers = false, isRestockable = false } = opening;
  const [claimId = 0] = await values<number>(sql, INSERT_CLAIM, [
    productId,
    receiptId,
    serial,
    source,
    orderId,
    line,
    jobId,
    isBuyers,
    isRestockable,
    fault,
    key,
    hash,
  ]);
  const move = { state: 'at_supplier', cause: 'supplier_claim', claimId, orderId } as const;
  if (serial) await addUnits(sql, [{ serial, productId }], { ...move, staffEmail: staff.email });
  await indexClaim(sql, claimId);
  const claim = await readClaim(sql, claimId);
  await audit(sql, staff, 'supplier-claim.open', claim.number);
  return claim;
}

async function takeFromShelf(sql: Sql, { serial, productId }: NewSupplierClaim): Promise<Unit | undefined> {
  const known = serial ? (await findUnits(sql, [serial])).get(codeKey(serial)) : undefined;
  const id = productId ?? known?.productId;
  if (id !== undefined) await lockProducts(sql, [id]);
  if (serial) {
    const [unit] = await takeUnits(sql, [{ serial, productId: id }], ['on_shelf', 'faulty']);
    // Its order could restock it meanwhile, so that claim is opened there.
    if (unit?.orderId) throw whereaboutsRefusal(unit);
    return unit;
  }
  await lockUnits(sql);
  const { name, needsSerial, units, serials } = await countShelf(sql, id ?? 0);
  if (needsSerial && serials > 0 && serials >= (units ?? 0))
    throw serialRefusal('serials_miscounted', { name, quantity: 1, given: 0 });
  return undefined;
}

/** The unit leaves the stock at once, so that nobody buys it while it waits for the courier. */
export async function claimFromShelf(
  sql: Sql,
  given: NewSupplierClaim,
  asked: Pick<Request, 'staff' | 'key'>,
): Promise<Claim> {
  const request = { ...asked, hash: fingerprint(given) };
  const earlier = await earlierClaim(sql, request);
  if (earlier) return earlier;
  const unit = await takeFromShelf(sql, given);
  const { productId = 0, serial = null, receiptId } = { receiptId: null, ...given, ...unit };
  const claim = await open(
    sql,
    { source: 'shelf', productId, serial, receiptId, fault: given.fault },
    request,
  );
  if (unit?.state === 'faulty') return claim;
  const [movementId] = await moveStock(sql, [{ productId, change: -1 }], {
    cause: 'sent_to_supplier',
    staffEmail: asked.staff.email,
    note: claim.number,
  });
  await sql.query('UPDATE supplier_claims SET movement_id = $2 WHERE id = $1', [claim.id, movementId]);
  return claim;
}

async function refuseSecondClaim(
  sql: Sql,
  { orderId, line, jobId, restockable }: Omit<SoldUnitClaim, 'staff'>,
): Promise<void> {
  const sent = (await sentToSuppliers(sql, orderId)).find((each) => each.line === line)?.quantity ?? 0;
  // The buyer's own unit may go again, when its repair did not hold.
  const ofJob = await rows(
    sql,
    `SELECT FROM supplier_claims WHERE job_id = $1 AND ${TOOK_THE_UNIT} AND (state <> 'repaired' OR is_back_on_sale)`,
    [jobId],
  );
  if (ofJob.length > 0 || (restockable !== null && sent >= restockable))
    throw new ApiError(409, 'already_claimed');
}

/** What was sold is not in the stock, so none moves. svc-orders has judged that the unit is in the shop. */
export async function claimSoldUnit(sql: Sql, { staff, key, ...given }: SoldUnitClaim): Promise<Claim> {
  const { orderId, line, jobId, serial, fault, restockable } = given;
  const request = { staff, key, hash: fingerprint([orderId, line, jobId, serial, fault]) };
  const earlier = await earlierClaim(sql, request);
  if (earlier) return earlier;
  await lockProducts(sql, [given.productId]);
  await lockUnits(sql);
  const unit = serial ? (await findUnits(sql, [serial])).get(codeKey(serial)) : undefined;
  const isThatOrders = unit?.orderId === orderId && (unit.state === 'sold' || unit.state === 'faulty');
  if (unit && unit.state !== 'removed' && !isThatOrders) throw whereaboutsRefusal(unit);
  await refuseSecondClaim(sql, given);
  // An order from before serials were kept has said nothing of this one, and must have a word that can be settled.
  if (serial)
    await sql.query(
      'INSERT INTO unit_orders (serial_key, order_id, revision, place) VALUES ($1, $2, 0, $3) ON CONFLICT DO NOTHING',
      [codeKey(serial), orderId, given.isBuyers ? 'sold' : 'faulty'],
    );
  const known = isThatOrders && { productId: unit.productId, receiptId: unit.receiptId };
  const source = jobId ? 'job' : 'return';
  return open(sql, { ...given, ...known, source, isRestockable: restockable !== null }, request);
}
