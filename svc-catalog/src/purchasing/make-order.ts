import type { NewPurchaseOrder } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { toBani, type Bani } from '@rigshop/money';
import { addWorkingDays, dayOf } from '@rigshop/romania/calendar';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { readSupplier } from '../suppliers/find-suppliers';
import { leiPerUnit } from '../suppliers/rate';
import { announceOrder } from './announce-order';
import { readOffers, type Offer } from './read-offers';

export interface RequestMark {
  key: string | undefined;
  fingerprint: string;
}

/** In the order's currency, to four decimals, and in bani. An offer from before the supplier changed its currency has only the second. */
function costsOf(
  { currency, rate }: { currency: string; rate: number },
  offer: Offer | undefined,
  typed: number | undefined,
): { cost: number | null; unit_cost: Bani | null } {
  if (typed !== undefined) return { cost: Number(typed.toFixed(4)), unit_cost: toBani(typed * rate) };
  return {
    cost: offer?.currency === currency ? Number(offer.cost.toFixed(4)) : null,
    unit_cost: offer ? toBani(offer.unitCost) : null,
  };
}

/** The caller has its turn at ordering, so the numbers have no gaps. */
export async function makePurchaseOrder(
  sql: Sql,
  { supplierId, note, lines }: NewPurchaseOrder,
  staff: StaffMember,
  request: RequestMark,
): Promise<number> {
  const supplier = await readSupplier(sql, supplierId);
  if (supplier.archived) throw new ApiError(409, 'supplier_not_active');
  const productIds = lines.map(({ productId }) => productId);
  const known = await values(sql, 'SELECT id FROM products WHERE id = ANY ($1)', [productIds]);
  if (known.length < lines.length) throw notFound('Product');
  const offers = (await readOffers(sql, productIds)).filter((offer) => offer.supplierId === supplierId);
  const offerOf = new Map(offers.map((offer) => [offer.productId, offer]));
  const leadDays = Math.max(...productIds.map((id) => (offerOf.get(id) ?? supplier).leadDays));

  const [made = 0] = await values<number>(sql, 'SELECT count(*) FROM purchase_orders');
  const number = `CF-${String(made + 1).padStart(5, '0')}`;
  const [id = 0] = await values<number>(
    sql,
    `INSERT INTO purchase_orders (number, supplier_id, currency, expected_on, note, request_key, request_fingerprint, times_sent)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id`,
    [
      number,
      supplierId,
      supplier.currency,
      addWorkingDays(dayOf(new Date()), leadDays),
      note,
      request.key,
      request.fingerprint,
      supplier.email ? 1 : 0,
    ],
  );
  const exchange = { currency: supplier.currency, rate: await leiPerUnit(sql, supplier) };
  const stored = lines.map(({ productId, quantity, cost }) => ({
    product_id: productId,
    supplier_code: offerOf.get(productId)?.code,
    quantity,
    ...costsOf(exchange, offerOf.get(productId), cost),
  }));
  await sql.query(
    `INSERT INTO purchase_order_lines (purchase_order_id, product_id, supplier_code, quantity, cost, unit_cost)
     SELECT $1, product_id, supplier_code, quantity, cost, unit_cost
     FROM json_populate_recordset(NULL::purchase_order_lines, $2)`,
    [id, JSON.stringify(stored)],
  );
  await announceOrder(sql, id);
  await audit(sql, staff, 'purchase_order.create', number, { supplier: supplier.name });
  return id;
}
