import type { AdminReturn, OrderReturn, ReturnView } from '@rigshop/contracts/orders';
import { isOpenReturn, lineOf, refundsByTransfer } from '@rigshop/contracts/order-rules';
import type { Language } from '@rigshop/contracts/wire';
import { dayOf, daysBetween } from '@rigshop/romania/calendar';
import type { Order } from '../lifecycle/order';
import { awaitsDelivery } from '../lifecycle/transitions';
import { nextReturnSteps } from './advance-return';
import { refundStateOf } from './follow-refunds';

export function isRefundedByTransfer({ details, account, shipments }: Order): boolean {
  return refundsByTransfer(details, account.lastMethod, shipments.length > 0);
}

function confirmedIban({ iban, ibanUnconfirmed }: OrderReturn): string | null {
  return ibanUnconfirmed ? null : iban;
}

function toReturn(order: Order, request: OrderReturn, language: Language): ReturnView {
  return {
    ...request,
    orderId: order.id,
    lines: request.lines.map(({ line, quantity }) => {
      const { name, units = [] } = lineOf(order, line) ?? {};
      const serials = units.flatMap(({ serial, returnId }) => (returnId === request.id && serial) || []);
      return { line, quantity, name: name?.[language] ?? '', serials };
    }),
    needsIban: isOpenReturn(request) && confirmedIban(request) === null && isRefundedByTransfer(order),
    refundState: refundStateOf(order, request),
  };
}

/** Whoever may confirm an IBAN is shown all of it, since a stranger may have typed it. */
export function toReturnView(
  order: Order,
  request: OrderReturn,
  language: Language,
  readOnly: boolean,
): ReturnView {
  const { iban, ibanUnconfirmed } = request;
  const masked = iban && `${iban.slice(0, 4)}…${iban.slice(-4)}`;
  return { ...toReturn(order, request, language), iban: ibanUnconfirmed && !readOnly ? iban : masked };
}

export function toAdminReturn(
  order: Order,
  request: OrderReturn,
  language: Language,
  now: Date,
): AdminReturn {
  return {
    ...toReturn(order, request, language),
    iban: confirmedIban(request),
    nextSteps: nextReturnSteps(order, request),
    daysLeft: isOpenReturn(request) ? daysBetween(dayOf(now), request.refundBy) : null,
    awaitsDelivery: awaitsDelivery(order),
  };
}
