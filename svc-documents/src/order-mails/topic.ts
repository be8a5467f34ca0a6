import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import { aboutOrder } from '../about';
import { OrderCopies } from '../db/order-copies';
import type { Recipient, Topic } from '../mail/template';

/** Money has come, or staff have dealt with the buyer. */
function isProven(order: OrderSnapshot): boolean {
  const { amountPaid, wasPaid, fulfilmentState, job, paymentTerms, edits = [] } = order;
  const isHandled = !['open', 'cancelled'].includes(fulfilmentState) || !!job?.intake || !!job?.claim;
  return (
    amountPaid > 0 ||
    wasPaid ||
    isHandled ||
    !!paymentTerms ||
    edits.some(({ returnId }) => returnId === null)
  );
}

export function buyerOf(order: OrderSnapshot): Recipient {
  const { email, language } = order.details;
  const unproven = isProven(order) ? undefined : { isCancelled: isVoid(order) };
  return { ...aboutOrder(order.id), email, language, unproven };
}

export const orders: Topic<OrderSnapshot> = {
  find: async (sql, { aboutId: id }, lock) =>
    (await sql.findOneOrFail(OrderCopies, { where: { id }, lock })).snapshot,
  recipient: buyerOf,
};
