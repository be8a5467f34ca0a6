import {
  refundsByTransfer,
  type AdminReturn,
  type OrderReturn,
  type ReturnView,
} from '@rigshop/contracts/orders';
import { isOpenReturn } from '@rigshop/contracts/standing';
import type { Language } from '@rigshop/contracts/wire';
import type { OrderRow } from '../db/schema';
import { nextReturnSteps } from './advance-return';
import { refundStateOf } from './follow-refunds';

export function isRefundedByTransfer({ details, account, dispatch }: OrderRow): boolean {
  return refundsByTransfer(details, account.lastMethod, dispatch.leftAt !== null);
}

function confirmedIban({ iban, ibanUnconfirmed }: OrderReturn): string | null {
  return ibanUnconfirmed ? null : iban;
}

function toReturn(order: OrderRow, request: OrderReturn, language: Language): ReturnView {
  return {
    ...request,
    orderId: order.id,
    lines: request.lines.map((units) => ({
      ...units,
      name: order.pricing.lines[units.line]?.name[language] ?? '',
    })),
    needsIban: isOpenReturn(request) && confirmedIban(request) === null && isRefundedByTransfer(order),
    refundState: refundStateOf(order, request),
  };
}

/** Whoever may confirm an IBAN is shown all of it, since a stranger may have typed it. */
export function toReturnView(
  order: OrderRow,
  request: OrderReturn,
  language: Language,
  readOnly: boolean,
): ReturnView {
  const { iban, ibanUnconfirmed } = request;
  const masked = iban && `${iban.slice(0, 4)}…${iban.slice(-4)}`;
  return { ...toReturn(order, request, language), iban: ibanUnconfirmed && !readOnly ? iban : masked };
}

export function toAdminReturn(order: OrderRow, request: OrderReturn, language: Language): AdminReturn {
  return {
    ...toReturn(order, request, language),
    iban: confirmedIban(request),
    nextSteps: nextReturnSteps(order, request),
  };
}
