import type { StaffMember } from '@rigshop/contracts/gateway';
import { isAgreed } from '@rigshop/contracts/order-rules';
import type { OrderLine } from '@rigshop/contracts/orders';
import { toRon, toRonIfKnown } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { writeHistory } from '../desk/history';

/** As the audit log keeps them. */
export function ownPricesOf(lines: OrderLine[]): object[] {
  return lines.filter(isAgreed).map(({ line, unitPrice, listPrice = null }) => ({
    line,
    price: toRon(unitPrice),
    listPrice: toRonIfKnown(listPrice),
  }));
}

/** The order's history says why, and the audit log by how much. */
export async function recordOwnPrices(
  sql: Sql,
  orderId: string,
  lines: OrderLine[],
  reason: string,
  staff: StaffMember,
): Promise<void> {
  const prices = ownPricesOf(lines);
  if (prices.length === 0) return;
  await writeHistory(sql, orderId, [{ what: 'price_agreed', detail: reason }], staff);
  await audit(sql, staff, 'order.price', orderId, { prices });
}
