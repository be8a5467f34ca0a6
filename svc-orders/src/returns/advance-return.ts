import type { OrderReturn, ReturnChange, ReturnState, ReturnStep } from '@rigshop/contracts/orders';
import { isOpenReturn, unitsIn } from '@rigshop/contracts/order-rules';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import type { Decision, Order, ReturnRecord } from '../lifecycle/order';
import { isCovered } from '../lifecycle/status';
import { refuseUnknownProduct } from '../units/returned-units';
import { isRefundOwed } from './follow-refunds';
import { refundsNaming, unitsNotBack } from './quantities';

/** Only a refund leads to `refunded`. `closed` is for a return that ends with none, such as an exchange. */
const RETURN: Record<ReturnState, ReturnStep[]> = {
  requested: ['received', 'rejected', 'closed'],
  received: ['rejected', 'closed'],
  refunded: [],
  rejected: [],
  closed: [],
};

/** Goods that never left cannot come back, a refund accepts the return, and one that is owed keeps it open. */
export function nextReturnSteps(order: Order, request: OrderReturn): ReturnStep[] {
  const mayEnd = !isRefundOwed(order, request);
  const notBack = unitsNotBack(order, request);
  const possible: Record<ReturnStep, boolean> = {
    received:
      order.shipments.length > 0 &&
      request.lines.some(({ line, quantity }) => quantity > unitsIn(notBack, line)),
    rejected: mayEnd && refundsNaming(order, request).every(({ lines }) => lines.length === 0),
    closed: mayEnd,
  };
  return RETURN[request.state].filter((step) => possible[step]);
}

function changeReturn(
  id: string,
  decide: (request: OrderReturn, order: Order) => Partial<ReturnRecord> | null,
): Decision {
  return (order) => {
    const request = order.returns.find((each) => each.id === id);
    if (!request) throw notFound('Return');
    const fields = decide(request, order);
    const returns = order.returns.map((each) => (each === request ? { ...request, ...fields } : each));
    // Money that came while the order was withdrawn from pays for it once the withdrawal is dropped.
    const becomesPaid = isCovered({ ...order, returns }) && !isCovered(order);
    return fields && { event: becomesPaid ? 'paid' : 'updated', fields: { returns } };
  };
}

export function advanceReturn(id: string, { state, note }: ReturnChange): Decision {
  return changeReturn(id, (request, order) => {
    if (request.state === state) return null;
    if (!nextReturnSteps(order, request).includes(state))
      throw new ApiError(409, 'step_not_allowed', `A return that is ${request.state} cannot become ${state}`);
    // After an exchange or a second return, staff could no longer say which unit this one brought.
    if (state !== 'rejected') refuseUnknownProduct(order, request.lines);
    return {
      state,
      note: note || request.note,
      ...(state === 'received' && { wasReceived: true, notBack: unitsNotBack(order, request) }),
    };
  });
}

/** It is confirmed by coming from staff, or from someone who holds the order's cookie or its mailed link. */
export function giveIban(id: string, iban: string, isConfirmed: boolean): Decision {
  return changeReturn(id, (request) => {
    if (request.iban === iban && !(isConfirmed && request.ibanUnconfirmed)) return null;
    if (isOpenReturn(request)) return { iban, ibanUnconfirmed: !isConfirmed };
    throw new ApiError(409, 'step_not_allowed', 'This return has ended');
  });
}
