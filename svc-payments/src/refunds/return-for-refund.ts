import type { OrderReturn, OrderSnapshot, RefundedLine } from '@rigshop/contracts/orders';
import type { NewRefund } from '@rigshop/contracts/payments';
import { isOpenReturn, unitsIn } from '@rigshop/contracts/order-rules';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import type { Book } from '../ledger/book';

type Refunded = Pick<Book, 'refunds'>;

export function findReturn(order: OrderSnapshot, returnId: string): OrderReturn {
  const request = order.returns.find(({ id }) => id === returnId);
  if (!request) throw invalid({ returnId: 'This order has no such return' });
  return request;
}

/** The units of a line that a return has yet to be refunded for. */
export function unitsAwaited(
  request: OrderReturn,
  { refunds }: Refunded,
  line: RefundedLine['line'],
): number {
  const refunded = refunds.filter(({ returnId }) => returnId === request.id).flatMap(({ lines }) => lines);
  return unitsIn(request.lines, line) - unitsIn(refunded, line);
}

/** The return that a refund is for. One of a line that is being returned counts for that return, named or not, so no unit is paid twice. */
export function returnForRefund(
  order: OrderSnapshot,
  book: Refunded,
  { returnId, lines }: NewRefund,
): string | null {
  if (returnId) {
    const request = findReturn(order, returnId);
    if (request.state === 'rejected' || request.state === 'closed')
      throw new ApiError(409, 'step_not_allowed', `A return that is ${request.state} cannot be refunded`);
    const goods = lines.filter(({ line }) => line !== 'delivery');
    if (goods.some(({ line }) => unitsIn(lines, line) > unitsAwaited(request, book, line)))
      throw new ApiError(409, 'quantity_exceeded', 'This return has fewer units left to refund');
    return returnId;
  }
  const [served, another] = order.returns.filter(
    (request) => isOpenReturn(request) && lines.some(({ line }) => unitsAwaited(request, book, line) > 0),
  );
  if (another)
    throw invalid({ returnId: 'These lines are in several returns. Refund each return by itself' });
  return served?.id ?? null;
}
