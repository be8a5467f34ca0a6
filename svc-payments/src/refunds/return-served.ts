import type { OrderReturn, OrderSnapshot, RefundedLine } from '@rigshop/contracts/orders';
import type { NewRefund } from '@rigshop/contracts/payments';
import { isOpenReturn, unitsIn } from '@rigshop/contracts/standing';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import type { Book } from '../ledger/book';

/** The return that a refund is for. One of a line that is being returned counts for that return, named or not, so no unit is paid twice. */
export function returnServed(
  order: OrderSnapshot,
  { refunds }: Book,
  { returnId, lines }: NewRefund,
): string | null {
  const awaited = (request: OrderReturn, line: RefundedLine['line']): number =>
    unitsIn(request.lines, line) -
    unitsIn(
      refunds.filter((each) => each.returnId === request.id).flatMap((each) => each.lines),
      line,
    );

  if (returnId) {
    const request = order.returns.find(({ id }) => id === returnId);
    if (!request) throw invalid({ returnId: 'This order has no such return' });
    if (request.state === 'rejected' || request.state === 'closed')
      throw new ApiError(409, 'step_not_allowed', `A return that is ${request.state} cannot be refunded`);
    if (lines.some(({ line }) => line !== 'delivery' && unitsIn(lines, line) > awaited(request, line)))
      throw new ApiError(409, 'quantity_exceeded', 'This return has fewer units left to refund');
    return returnId;
  }
  const [served, another] = order.returns.filter(
    (request) => isOpenReturn(request) && lines.some(({ line }) => awaited(request, line) > 0),
  );
  if (another)
    throw invalid({ returnId: 'These lines are in several returns. Refund each return by itself' });
  return served?.id ?? null;
}
