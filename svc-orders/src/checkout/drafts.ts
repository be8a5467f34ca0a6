import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { fingerprint } from '@rigshop/service-kit/idempotency';
import { errorCode } from '@rigshop/service-kit/log';
import { readOrder } from '../db/order-store';
import { Checkouts } from '../db/schema';
import type { Dependencies } from '../dependencies';
import type { Order } from '../lifecycle/order';
import { awaitOutcome, dueAt } from './open-checkout';
import { finishPlacing, type Purchase } from './place-order';
import { siteOf, type Sender } from './sender';

const UNIQUE_VIOLATION = '23505';

/** Places a draft once. The same items again give the same order, and any others are refused. */
export function placeDraft(
  dependencies: Dependencies,
  id: string,
  items: Omit<Purchase, 'details'>,
  sender: Sender,
): Promise<Order> {
  const sql = dependencies.database.manager;
  const itemsHash = fingerprint([items.lines, items.couponCode || null]);

  return awaitOutcome(async () => {
    const checkout = await sql.findOneBy(Checkouts, { id });
    if (!checkout || checkout.stage === 'abandoned') throw notFound('Order');
    if (checkout.stage === 'placing') return null;
    if (!checkout.draft) {
      if (checkout.itemsHash === itemsHash) return readOrder(sql, id);
      throw new ApiError(409, 'order_already_placed');
    }
    const turn = sender.client && siteOf(sender.client);
    const { affected } = await sql
      .update(
        Checkouts,
        { id, stage: 'draft', holdSequence: checkout.holdSequence },
        { stage: 'placing', itemsHash, turn, dueAt: dueAt('placing', dependencies.now()) },
      )
      .catch((error: unknown) => {
        if (errorCode(error) === UNIQUE_VIOLATION) return { affected: 0 };
        throw error;
      });
    return affected
      ? finishPlacing(
          dependencies,
          checkout,
          { ...items, details: checkout.draft, lockerId: checkout.draft.locker?.id },
          sender,
        )
      : null;
  });
}
