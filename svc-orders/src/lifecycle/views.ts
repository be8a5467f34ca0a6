import type {
  AdminOrder,
  AdminOrderWithItems,
  Order,
  OrderItem,
  OrderWithItems,
} from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import type { OrderRow } from '../db/schema';
import { buyerMayCancel, nextSteps, statusOf } from './transitions';

function toOrder(row: OrderRow): Order {
  const { details, pricing } = row;
  return {
    id: row.id,
    createdAt: row.createdAt.toISOString(),
    status: statusOf(row),
    paymentState: row.paymentState,
    fulfilmentState: row.fulfilmentState,
    subtotal: toRon(pricing.total - pricing.delivery.total),
    deliveryFee: toRon(pricing.delivery.total),
    total: toRon(pricing.total),
    amountPaid: toRon(row.amountPaid),
    amountDue: row.fulfilmentState === 'cancelled' ? 0 : toRon(Math.max(pricing.total - row.amountPaid, 0)),
    deliveryMethod: details.deliveryMethod,
    paymentMethod: details.paymentMethod,
    cardOnlyAtCounter: pricing.cardOnlyAtCounter,
    fullName: details.fullName,
    email: details.email,
    contactEmail: details.email,
    contactPhone: details.phone,
    company: details.company,
    shippingAddress: details.shippingAddress && formatAddress(details.shippingAddress),
    billingAddress: details.billingAddress && formatAddress(details.billingAddress),
    courier: row.courier,
    trackingNumber: row.trackingNumber,
    notes: details.notes,
    cancellable: pricing.lines.length > 0 && buyerMayCancel(row),
  };
}

function toItems({ pricing }: OrderRow, language: Language): OrderItem[] {
  return pricing.lines.map((line) => ({
    type: line.type,
    productId: line.type === 'product' ? line.id : null,
    serviceId: line.type === 'service' ? line.id : null,
    name: line.name[language],
    imageUrl: line.imageUrl,
    price: toRon(line.unitPrice),
    quantity: line.quantity,
    total: toRon(line.total),
  }));
}

/** What staff should look at before they act. */
function flagsOf({ details, pricing, amountPaid, fulfilmentState }: OrderRow): AdminOrder['flags'] {
  const flags: AdminOrder['flags'] = [];
  if (fulfilmentState === 'cancelled') return amountPaid > 0 ? ['paid_but_cancelled'] : [];
  const { countyCode, city } = details.shippingAddress ?? {};
  if (countyCode === null || city === '') flags.push('address_unclear');
  if (amountPaid > pricing.total) flags.push('overpaid');
  if (!details.billingAddress) flags.push('billing_address_missing');
  return flags;
}

export function toOrderWithItems(row: OrderRow, language: Language): OrderWithItems {
  return { order: toOrder(row), items: toItems(row, language) };
}

export function toAdminOrder(row: OrderRow): AdminOrder {
  return { ...toOrder(row), nextSteps: nextSteps(row), flags: flagsOf(row) };
}

export function toAdminOrderWithItems(row: OrderRow, language: Language): AdminOrderWithItems {
  return { order: toAdminOrder(row), items: toItems(row, language) };
}
