import type { OrderReturn, ReturnChange, ReturnState, ReturnStep } from '@rigshop/contracts/orders';
import { isOpenReturn } from '@rigshop/contracts/standing';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import type { OrderRow, ReturnRecord } from '../db/schema';
import type { Decision } from '../lifecycle/change-order';

/** Only a refund leads to `refunded`. `closed` is for a return that ends with none, such as an exchange. */
const RETURN: Record<ReturnState, ReturnStep[]> = {
  requested: ['received', 'rejected', 'closed'],
  received: ['rejected', 'closed'],
  refunded: [],
  rejected: [],
  closed: [],
};

/** Goods that never left cannot come back. */
export function nextReturnSteps({ kind, dispatch }: OrderRow, { state }: OrderReturn): ReturnStep[] {
  return RETURN[state].filter(
    (step) => step !== 'received' || (kind === 'product' && dispatch.leftAt !== null),
  );
}

function changeReturn(
  id: string,
  decide: (request: OrderReturn, order: OrderRow) => Partial<ReturnRecord> | null,
): Decision {
  return (order) => {
    const request = order.returns.find((each) => each.id === id);
    if (!request) throw notFound('Return');
    const fields = decide(request, order);
    const returns = order.returns.map((each) => (each === request ? { ...request, ...fields } : each));
    return fields && { event: 'updated', fields: { returns } };
  };
}

export function advanceReturn(id: string, { state, note }: ReturnChange): Decision {
  return changeReturn(id, (request, order) => {
    if (request.state === state) return null;
    if (nextReturnSteps(order, request).includes(state))
      return { state, note: note || request.note, ...(state === 'received' && { wasReceived: true }) };
    throw new ApiError(409, 'step_not_allowed', `A return that is ${request.state} cannot become ${state}`);
  });
}

export function giveIban(id: string, iban: string): Decision {
  return changeReturn(id, (request) => {
    if (request.iban === iban) return null;
    if (isOpenReturn(request)) return { iban };
    throw new ApiError(409, 'step_not_allowed', 'This return has ended');
  });
}
