import { holdRoutes, type CartLine, type Settings } from '@rigshop/contracts/catalog';
import { orderEvents, type OrderDetails, type OrderPricing } from '@rigshop/contracts/orders';
import { toBani, toRon } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { publish } from '@rigshop/service-kit/outbox';
import { Orders, type CheckoutRow, type OrderRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { readOrder } from '../lifecycle/find-orders';
import { newOrder, toSnapshot, withIndex } from '../lifecycle/order-row';
import { abandon } from './abandon';
import { holdIdOf, openCheckout, type CheckoutRequest } from './open-checkout';
import { priceOrder } from './price-order';

export interface Purchase {
  details: OrderDetails;
  lines: CartLine[];
  /** In RON, as the buyer saw it. */
  expectedTotal: number | undefined;
}

type Placing = Pick<CheckoutRow, 'id' | 'holdSequence'>;

function interrupted(): ApiError {
  return new ApiError(
    503,
    'checkout_interrupted',
    'The order took too long and was not placed. Send it again',
  );
}

function refuseUnacceptable(
  pricing: OrderPricing,
  { details, expectedTotal }: Purchase,
  { bank }: Settings,
): void {
  if (details.paymentMethod !== 'cash' && bank.iban === '') {
    throw new ApiError(
      422,
      'payment_method_unavailable',
      'The shop has no bank account set, so it takes only cash',
    );
  }
  if (!pricing.lines.some(({ type }) => type === 'product')) {
    throw new ApiError(422, 'services_only', 'An order needs a product; services are booked, not ordered');
  }
  if (expectedTotal !== undefined && toBani(expectedTotal) !== pricing.total) {
    throw new ApiError(409, 'price_changed', `The total is now ${toRon(pricing.total).toFixed(2)} RON`);
  }
  if (
    pricing.cardOnlyAtCounter &&
    details.paymentMethod === 'cash' &&
    details.deliveryMethod === 'delivery'
  ) {
    throw new ApiError(
      422,
      'cash_ceiling_exceeded',
      'The total is above the legal ceiling for cash on delivery',
    );
  }
}

/** Conditional, because a placing that ran out of time has been abandoned and its hold released. */
async function commit(sql: Sql, { id, holdSequence }: Placing, order: OrderRow): Promise<void> {
  const stillOurs = await rows(
    sql,
    `UPDATE checkouts SET stage = 'placed', due_at = NULL, draft = NULL
     WHERE id = $1 AND stage = 'placing' AND hold_sequence = $2 RETURNING id`,
    [id, holdSequence],
  );
  if (stillOurs.length === 0) throw interrupted();
  await sql.insert(Orders, withIndex(order));
  await publish(sql, orderEvents.placed, { order: toSnapshot(order) });
}

/** Holds the stock and commits the order, or undoes the hold. */
export async function finishPlacing(
  dependencies: Dependencies,
  placing: Placing,
  purchase: Purchase,
): Promise<OrderRow> {
  const { database, catalog, settings, now } = dependencies;
  const { details, lines } = purchase;
  const holdId = holdIdOf(placing);
  try {
    const held = await catalog(holdRoutes.hold, { params: { holdId }, body: { lines } });
    const buyer = {
      deliveryMethod: details.deliveryMethod,
      countyCode: details.shippingAddress?.countyCode ?? null,
      isCompany: details.company !== null,
    };
    const current = await settings(held.settingsVersion);
    const pricing = priceOrder(held.lines, buyer, current);
    refuseUnacceptable(pricing, purchase, current);
    const order = newOrder({ id: placing.id, holdId, details, pricing, createdAt: now() });
    await database.transaction((sql) => commit(sql, placing, order));
    return order;
  } catch (error) {
    await abandon(dependencies, placing);
    throw error instanceof ApiError && error.code === 'hold_released' ? interrupted() : error;
  }
}

export async function placeOrder(
  dependencies: Dependencies,
  request: CheckoutRequest,
  purchase: Purchase,
): Promise<OrderRow> {
  const { id, isRepeat } = await openCheckout(dependencies, request, null);
  if (isRepeat) return readOrder(dependencies.database.manager, id);
  return finishPlacing(dependencies, { id, holdSequence: 1 }, purchase);
}
