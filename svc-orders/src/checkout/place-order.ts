import {
  holdRoutes,
  type CartLine,
  type CheckedLine,
  type PricedLine,
  type Settings,
} from '@rigshop/contracts/catalog';
import { isHandedOver, isRamburs } from '@rigshop/contracts/order-rules';
import type { OrderDetails, OrderPricing } from '@rigshop/contracts/orders';
import { toBani, toRon, type Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { waitDaysOf } from '../backorders/awaited';
import { couponRefused, redeemCoupon, tryCoupon } from '../coupons/redeem';
import { readOrder, saveOrder } from '../db/order-store';
import type { CheckoutRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { newOrder } from '../lifecycle/new-order';
import type { Order } from '../lifecycle/order';
import { refuseUnusableMethod } from '../lifecycle/paying';
import { publishRevision } from '../lifecycle/snapshots';
import { refuseUnfit, requireLocker, toDestination } from '../places/choose-locker';
import { findBuyerVat } from '../vat/buyer-vat';
import { abandon } from './abandon';
import { allowanceOf } from './client-caps';
import { boxOfCart } from './delivery-fee';
import { holdIdOf, openCheckout, type CheckoutRequest } from './open-checkout';
import { priceOrder } from './price-order';
import { siteOf, type Sender } from './sender';

export interface Purchase {
  details: OrderDetails;
  /** Its locker is looked up only now, so a repeat finds its order even if the locker has gone. */
  lockerId?: string | null;
  lines: CartLine[];
  /** Turns what the catalog held into the order's lines, where staff have set prices or added free lines. */
  priceLines?: (held: PricedLine[], settings: Settings) => PricedLine[];
  /** One that was agreed, in place of the shop's rule. */
  deliveryFee?: Bani;
  couponCode?: string | null;
  /** In RON, as the buyer saw it. */
  expectedTotal?: number;
  /** The working days that the buyer was told that goods would take to come from a supplier. */
  expectedWaitDays?: number;
  /** Goods that a supplier would have to bring are out of stock. */
  onlyFromShelf?: boolean;
  /** What else is written in the order's transaction. */
  alongside?: (sql: Sql, order: Order) => Promise<void>;
}

const NOTHING_HELD = { lines: [], awaited: [], settingsVersion: undefined };

export type Placing = Pick<CheckoutRow, 'id' | 'holdSequence'>;

function refuseUnacceptable(pricing: OrderPricing, { expectedTotal }: Purchase): void {
  if (!pricing.lines.some(isHandedOver)) {
    throw new ApiError(422, 'services_only', 'An order needs a product; services are booked, not ordered');
  }
  if (expectedTotal !== undefined && toBani(expectedTotal) !== pricing.total) {
    throw new ApiError(409, 'price_changed', `The total is now ${toRon(pricing.total).toFixed(2)} RON`);
  }
}

/** The last unit on the shelf may have gone since the buyer looked. */
function refuseLongerWait(
  lines: Pick<CheckedLine, 'wait'>[],
  { expectedWaitDays = Infinity }: Purchase,
): void {
  if (waitDaysOf(lines) > expectedWaitDays) throw new ApiError(409, 'wait_changed');
}

/** Conditional, because a placing that ran out of time has been abandoned and its hold released. */
export async function markPlaced(sql: Sql, { id, holdSequence }: Placing): Promise<void> {
  const stillOurs = await rows(
    sql,
    `UPDATE checkouts SET stage = 'placed', due_at = NULL, draft = NULL, turn = NULL
     WHERE id = $1 AND stage IN ('placing', 'reholding') AND hold_sequence = $2 RETURNING id`,
    [id, holdSequence],
  );
  if (stillOurs.length === 0) throw new ApiError(503, 'checkout_interrupted');
}

export async function commitOrder(sql: Sql, placing: Placing, order: Order): Promise<void> {
  await markPlaced(sql, placing);
  await saveOrder(sql, null, order);
  await publishRevision(sql, 'placed', order);
}

/** The last step before the commit. A sender who has had a 503 would not know of the order. */
export function refuseUnlessAwaited(sender: Sender): void {
  if (!sender.isWaiting()) throw new ApiError(503, 'checkout_interrupted');
}

/** Runs the rest of a placing. If that fails, the placing is abandoned and its hold released. */
export async function orAbandon(
  dependencies: Dependencies,
  placing: Placing,
  finish: () => Promise<Order>,
): Promise<Order> {
  try {
    return await finish();
  } catch (error) {
    await abandon(dependencies, placing);
    throw error instanceof ApiError && error.code === 'hold_released'
      ? new ApiError(503, 'checkout_interrupted')
      : error;
  }
}

/** Holds the stock and commits the order, or undoes the hold. */
export function finishPlacing(
  dependencies: Dependencies,
  placing: Placing,
  purchase: Purchase,
  sender: Sender,
): Promise<Order> {
  const { database, catalog, settings, now } = dependencies;
  const { lockerId, lines, couponCode } = purchase;
  const { client } = sender;
  const holdId = holdIdOf(placing);

  return orAbandon(dependencies, placing, async () => {
    const toLocker = purchase.details.deliveryMethod === 'locker';
    const locker = toLocker ? await requireLocker(database.manager, lockerId ?? '') : null;
    const details = { ...purchase.details, ...(locker && toDestination(locker)) };
    const allowance = client
      ? await allowanceOf(database.manager, client, (await settings()).payments)
      : undefined;
    const held =
      lines.length > 0
        ? await catalog(holdRoutes.hold, {
            params: { holdId },
            body: { lines, allowance, mayAwait: purchase.onlyFromShelf ? undefined : 'order' },
          })
        : NOTHING_HELD;
    refuseLongerWait(held.lines, purchase);
    const current = await settings(held.settingsVersion);
    if (details.express && current.delivery.expressFee === null)
      throw new ApiError(409, 'express_unavailable', 'The shop does not offer express delivery');
    const sold = purchase.priceLines?.(held.lines, current) ?? held.lines;
    const coupon = couponCode ? await tryCoupon(database.manager, couponCode, sold, now()) : null;
    if (coupon?.problem) throw couponRefused(coupon.problem);
    const box = boxOfCart(held.lines);
    const buyerVat = await findBuyerVat(catalog, details, sold);
    const buyer = {
      ...details,
      countyCode: details.shippingAddress?.countyCode ?? null,
      grams: box.grams,
      isCompany: details.company !== null,
      paysVat: buyerVat?.paysVat,
      deliveryFee: purchase.deliveryFee,
    };
    const pricing = priceOrder(sold, buyer, current, dayOf(now()), coupon);
    if (locker) refuseUnfit(locker, { box, ramburs: isRamburs(details) ? pricing.total : 0 });
    refuseUnacceptable(pricing, purchase);
    refuseUnusableMethod({ details, ...pricing }, current);

    const placed = {
      id: placing.id,
      holdId,
      details,
      ...pricing,
      couponTerms: coupon?.terms ?? null,
      buyerVat,
      awaited: held.awaited ?? [],
      client,
      createdAt: now().toISOString(),
    };
    const order = newOrder(placed, current.expiry[details.paymentMethod]);
    await database.transaction(async (sql) => {
      await commitOrder(sql, placing, order);
      if (coupon) await redeemCoupon(sql, coupon.code);
      await purchase.alongside?.(sql, order);
      refuseUnlessAwaited(sender);
    });
    return order;
  });
}

export async function placeOrder(
  dependencies: Dependencies,
  request: CheckoutRequest,
  purchase: Purchase,
): Promise<Order> {
  const turn = request.client && siteOf(request.client);
  const { id, isRepeat } = await openCheckout(dependencies, request, { turn });
  if (isRepeat) return readOrder(dependencies.database.manager, id);
  return finishPlacing(dependencies, { id, holdSequence: 1 }, purchase, request);
}
