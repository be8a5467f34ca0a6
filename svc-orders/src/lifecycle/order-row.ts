import { orderSnapshot, type OrderSnapshot } from '@rigshop/contracts/orders';
import { nationalNumber } from '@rigshop/romania/phones';
import { words } from '@rigshop/romania/text';
import type { OrderIndex, OrderRow } from '../db/schema';
import { statusOf } from './transitions';

export function newOrder(
  placed: Pick<OrderRow, 'id' | 'holdId' | 'details' | 'pricing' | 'createdAt'>,
): OrderRow {
  return {
    ...placed,
    revision: 1,
    paymentState: 'unpaid',
    fulfilmentState: 'open',
    amountPaid: 0,
    wasPaid: false,
    paymentSequence: 0,
    courier: null,
    trackingNumber: null,
  };
}

export function withIndex(order: OrderRow): OrderRow & OrderIndex {
  const { fullName, email, phone, company } = order.details;
  const searchable = [order.id, fullName, email, nationalNumber(phone), company?.name, order.trackingNumber];
  return { ...order, status: statusOf(order), searchText: words(searchable.join(' ')).join(' ') };
}

/** The schema keeps only what an event may carry. */
export function toSnapshot(order: OrderRow): OrderSnapshot {
  return orderSnapshot.parse({ ...order, createdAt: order.createdAt.toISOString() });
}
