import type {
  AdminOrder,
  AdminOrderWithItems,
  Order,
  OrderItem,
  OrderWithItems,
} from '@rigshop/contracts/orders';
import { isWithdrawnUnpaid } from '@rigshop/contracts/standing';
import type { Language } from '@rigshop/contracts/wire';
import { sum, toRon } from '@rigshop/money';
import { formatAddress, type Address } from '@rigshop/romania/address';
import type { OrderRow } from '../db/schema';
import { restockableUnits, returnableUnits } from '../returns/units';
import { isRefundedByTransfer, toAdminReturn, toReturnView } from '../returns/views';
import { amountRefunded, balance, flagsOf, paymentStateOf, refundedUnits, statusOf } from './standing';
import { payByOf } from './term';
import { allows, isReopenable, nextSteps } from './transitions';

export function toOrder(row: OrderRow): Order {
  const { details, pricing, dispatch } = row;
  const discount = sum(pricing.lines.map((line) => line.discount));
  return {
    id: row.id,
    kind: row.kind,
    createdAt: row.createdAt.toISOString(),
    status: statusOf(row),
    paymentState: paymentStateOf(row),
    fulfilmentState: row.fulfilmentState,
    cancelReason: row.cancelReason,
    subtotal: toRon(pricing.total - pricing.delivery.total + discount),
    discount: toRon(discount),
    couponCode: pricing.couponCode,
    deliveryFee: toRon(pricing.delivery.total),
    total: toRon(pricing.total),
    amountPaid: toRon(row.account.totalReceived),
    amountRefunded: toRon(amountRefunded(row)),
    amountDue: toRon(balance(row).outstanding),
    payBy: payByOf(row),
    withdrawnUnpaid: isWithdrawnUnpaid(row),
    payable: allows(row, 'choose_method') && row.term.overdueRevision === null,
    deliveryMethod: details.deliveryMethod,
    express: details.express ?? false,
    paymentMethod: details.paymentMethod,
    cardOnlyAtCounter: pricing.cardOnlyAtCounter,
    fullName: details.fullName,
    email: details.email,
    contactEmail: details.email,
    contactPhone: details.phone,
    company: details.company,
    shippingAddress: details.shippingAddress && formatAddress(details.shippingAddress),
    billingAddress: details.billingAddress && formatAddress(details.billingAddress),
    courier: dispatch.courier,
    trackingNumber: dispatch.trackingNumber,
    trackingUrl: dispatch.trackingUrl,
    handedOverAt: dispatch.handedOverAt,
    notes: details.notes,
    cancellable: allows(row, 'cancel'),
    refundsByTransfer: isRefundedByTransfer(row),
  };
}

function toItems(row: OrderRow, language: Language): OrderItem[] {
  return row.pricing.lines.map(({ type, id, name, imageUrl, unitPrice, quantity, discount }, line) => ({
    line,
    type,
    productId: type === 'product' ? id : null,
    serviceId: type === 'service' ? id : null,
    serviceOrderId: (type === 'service' && row.bookings[id]) || null,
    name: name[language],
    imageUrl,
    price: toRon(unitPrice),
    quantity,
    total: toRon(unitPrice * quantity),
    discount: toRon(discount),
    refunded: refundedUnits(row, line, 'completed'),
    refundOwed: refundedUnits(row, line) - refundedUnits(row, line, 'completed'),
    returnable: returnableUnits(row, line),
    serials: row.dispatch.serials[line] ?? [],
  }));
}

export function toOrderWithItems(
  row: OrderRow,
  language: Language,
  { readOnly } = { readOnly: false },
): OrderWithItems {
  const returns = row.returns.map((request) => toReturnView(row, request, language, readOnly));
  return { order: toOrder(row), items: toItems(row, language), returns, readOnly };
}

export function toAdminOrder(row: OrderRow): AdminOrder {
  return {
    ...toOrder(row),
    nextSteps: nextSteps(row),
    flags: flagsOf(row),
    jobState: row.job?.state ?? null,
    reopenable: isReopenable(row),
    unitsOffSale: sum(row.pricing.lines.map((_item, line) => refundedUnits(row, line))),
    paymentSequence: row.account.sequence,
  };
}

function inParts(address: Address | null): AdminOrderWithItems['addresses']['billing'] {
  if (!address) return null;
  const { street, city, county, sector } = address;
  return { address: street, city: sector ? `Sector ${sector}` : city, county };
}

export function toAdminOrderWithItems(row: OrderRow, language: Language): AdminOrderWithItems {
  return {
    order: toAdminOrder(row),
    items: toItems(row, language).map((item) => ({
      ...item,
      restocked: row.dispatch.restocked[item.line] ?? 0,
      restockable: restockableUnits(row, item.line),
    })),
    returns: row.returns.map((request) => toAdminReturn(row, request, language)),
    addresses: {
      shipping: inParts(row.details.shippingAddress),
      billing: inParts(row.details.billingAddress),
    },
  };
}
