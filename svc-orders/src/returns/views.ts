import type { AdminReturn, OrderReturn, ReturnView } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import type { OrderRow } from '../db/schema';
import { isOpen } from '../lifecycle/standing';
import { nextReturnSteps } from './advance-return';

/** Money goes back the way that it came, and what a courier collected goes back by transfer. */
export function refundsByTransfer({ details, account, dispatch }: OrderRow): boolean {
  const byCourier = details.paymentMethod === 'cash' && details.deliveryMethod === 'delivery';
  return account.lastMethod === 'banktransfer' || (byCourier && dispatch.leftAt !== null);
}

function toReturn(order: OrderRow, request: OrderReturn, language: Language): ReturnView {
  return {
    ...request,
    orderId: order.id,
    lines: request.lines.map((units) => ({
      ...units,
      name: order.pricing.lines[units.line]?.name[language] ?? '',
    })),
    needsIban: isOpen(request) && request.iban === null && refundsByTransfer(order),
  };
}

export function toReturnView(order: OrderRow, request: OrderReturn, language: Language): ReturnView {
  const { iban } = request;
  return { ...toReturn(order, request, language), iban: iban && `${iban.slice(0, 4)}…${iban.slice(-4)}` };
}

export function toAdminReturn(order: OrderRow, request: OrderReturn, language: Language): AdminReturn {
  return { ...toReturn(order, request, language), nextSteps: nextReturnSteps(order, request) };
}
