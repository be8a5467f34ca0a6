import type { OrderSnapshot } from '@rigshop/contracts/orders';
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
    paymentSequence: 0,
    courier: null,
    trackingNumber: null,
  };
}

export function withIndex(order: OrderRow): OrderRow & OrderIndex {
  const { fullName, email, phone, company } = order.details;
  const searchable = [
    order.id,
    fullName,
    email,
    phone.replace(/\D/g, ''),
    company?.name,
    order.trackingNumber,
  ];
  return { ...order, status: statusOf(order), searchText: words(searchable.join(' ')).join(' ') };
}

export function toSnapshot(order: OrderRow): OrderSnapshot {
  const { id, revision, holdId, details, pricing, paymentState, fulfilmentState } = order;
  const { amountPaid, courier, trackingNumber } = order;
  const createdAt = order.createdAt.toISOString();
  return {
    id,
    revision,
    holdId,
    createdAt,
    details,
    pricing,
    paymentState,
    fulfilmentState,
    amountPaid,
    courier,
    trackingNumber,
  };
}
