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

export function isRefundedByTransfer({ details, account, dispatch }: OrderRow): boolean {
  return refundsByTransfer(details, account.lastMethod, dispatch.leftAt !== null);
}

function toReturn(order: OrderRow, request: OrderReturn, language: Language): ReturnView {
  return {
    ...request,
    orderId: order.id,
    lines: request.lines.map((units) => ({
      ...units,
      name: order.pricing.lines[units.line]?.name[language] ?? '',
    })),
    needsIban: isOpenReturn(request) && request.iban === null && isRefundedByTransfer(order),
  };
}

export function toReturnView(order: OrderRow, request: OrderReturn, language: Language): ReturnView {
  const { iban } = request;
  return { ...toReturn(order, request, language), iban: iban && `${iban.slice(0, 4)}…${iban.slice(-4)}` };
}

export function toAdminReturn(order: OrderRow, request: OrderReturn, language: Language): AdminReturn {
  return { ...toReturn(order, request, language), nextSteps: nextReturnSteps(order, request) };
}
