import { advanceDue } from '@rigshop/contracts/advances';
import type {
  AdminOrder,
  AdminOrderWithItems,
  Order as OrderView,
  OrderItem,
  OrderLine,
  OrderWithItems,
  TypedAddress,
} from '@rigshop/contracts/orders';
import {
  isEndedByWithdrawal,
  isPaidToCourier,
  isWithdrawnUnpaid,
  isWork,
  listTotal,
  parcelOf,
  sellsNothing,
  serialsOf,
  unitsIn,
} from '@rigshop/contracts/order-rules';
import { reverseChargedVat } from '@rigshop/contracts/reverse-charge';
import type { Language } from '@rigshop/contracts/wire';
import { minus, plus, sum, toRon, toRonIfKnown } from '@rigshop/money';
import { formatAddress, type Address } from '@rigshop/romania/address';
import { isAbroad } from '@rigshop/romania/countries';
import { takesAdvance } from '../advances/ask-advance';
import { awaitedLines, awaitsGoods, goodsDueOn } from '../backorders/awaited';
import { customerKeyOf } from '../customers/customer-key';
import { nextAction } from '../desk/next-action';
import { obstacleToEdit, removableUnits } from '../edits/editable';
import { mayBeLowered } from '../edits/withdraw-part';
import { restockableUnits, returnableUnits, unitsBack } from '../returns/quantities';
import { isRefundedByTransfer, toAdminReturn, toReturnView } from '../returns/views';
import { returnAwbsOf } from '../shipments/awb-state';
import { unsentLines } from '../shipments/unsent';
import { toAdminParcels, toParcels } from '../shipments/views';
import { awaitsRestock, settledUnits } from '../units/follow-units';
import { needsReturnedSerials } from '../units/returned-units';
import { switched } from '../vat/reprice';
import { flagsOf } from './flags';
import type { Order } from './order';
import { amountRefunded, balance, handedOverAt, paymentStateOf, refundedUnits, statusOf } from './status';
import { payByOf } from './term';
import { allows, isReopenable, nextSteps } from './transitions';

export function toOrder(row: Order): OrderView {
  const { details } = row;
  const discount = sum(row.lines.map((line) => line.discount));
  const untaxed = reverseChargedVat(row.lines);
  return {
    id: row.id,
    kind: row.kind,
    createdAt: row.createdAt,
    status: statusOf(row),
    paymentState: paymentStateOf(row),
    fulfilmentState: row.fulfilmentState,
    cancelReason: row.cancelReason,
    subtotal: toRon(minus(plus(row.total, discount, untaxed), row.delivery.total)),
    discount: toRon(discount),
    couponCode: row.couponCode,
    reverseChargedVat: toRon(untaxed),
    deliveryFee: toRon(row.delivery.total),
    total: toRon(row.total),
    amountPaid: toRon(row.account.totalReceived),
    amountRefunded: toRon(amountRefunded(row)),
    amountKept: toRon(minus(row.account.totalReceived, amountRefunded(row))),
    amountDue: toRon(balance(row).outstanding),
    advance: toRon(row.advance?.amount ?? 0),
    advanceDue: toRon(advanceDue(row, balance(row))),
    payBy: payByOf(row),
    paymentTerms: row.paymentTerms,
    withdrawnUnpaid: isWithdrawnUnpaid(row),
    withdrawalEndsIt: isEndedByWithdrawal(row) && !mayBeLowered(row),
    withdrawalLowersIt: mayBeLowered(row),
    payable: allows(row, 'choose_method') && row.term.overdueRevision === null,
    deliveryMethod: details.deliveryMethod ?? 'pickup',
    express: details.express ?? false,
    paymentMethod: details.paymentMethod,
    cardOnlyAtCounter: row.cardOnlyAtCounter,
    fullName: details.fullName,
    email: details.email,
    contactEmail: details.email,
    contactPhone: details.phone,
    company: details.company,
    locker: details.locker ?? null,
    shippingAddress: details.shippingAddress && formatAddress(details.shippingAddress),
    billingAddress: details.billingAddress && formatAddress(details.billingAddress, details.language),
    ...parcelOf(row),
    handedOverAt: handedOverAt(row),
    partlyShipped: row.unsent.length > 0,
    awaitsGoods: awaitsGoods(row),
    goodsDueOn: goodsDueOn(row),
    paidToCourier: isPaidToCourier(row),
    notes: details.notes,
    cancellable: allows(row, 'cancel'),
    refundsByTransfer: isRefundedByTransfer(row),
  };
}

function toItem(row: Order, item: OrderLine, language: Language): OrderItem {
  const { line, type, id, unitPrice } = item;
  return {
    ...item,
    productId: type === 'product' ? id : null,
    serviceId: type === 'service' ? id : null,
    serviceOrderId: item.bookingId,
    name: item.name[language],
    price: toRon(unitPrice),
    listPrice: toRonIfKnown(item.listPrice ?? null),
    total: toRon(listTotal(item)),
    discount: toRon(item.discount),
    reverseCharge: !!item.reverseCharge,
    refunded: refundedUnits(row, line, 'completed'),
    refundOwed: refundedUnits(row, line) - refundedUnits(row, line, 'completed'),
    awaited: unitsIn(awaitedLines(row), line),
    returnable: returnableUnits(row, item),
    serials: serialsOf(item, 'sold', 'returned'),
  };
}

function toAdminItem(row: Order, item: OrderLine, language: Language): AdminOrderWithItems['items'][number] {
  return {
    ...toItem(row, item, language),
    isWork: isWork(item),
    removable: removableUnits(row, item),
    unsent: unitsIn(unsentLines(row), item.line),
    restocked: item.restocked,
    restockable: restockableUnits(row, item),
    unitsBack: unitsBack(row, item),
    returnedSerials: serialsOf(item, 'returned'),
    restockableSerials: settledUnits(row, item)
      .filter(awaitsRestock)
      .flatMap(({ serial }) => serial ?? []),
    needsReturnedSerials: needsReturnedSerials(row, item),
    supplied: item.units.flatMap(({ serial, state, supplied }) =>
      supplied && state !== 'replaced'
        ? { jobId: supplied.jobId, name: supplied.product.name[language], serial, isPart: state === 'fitted' }
        : [],
    ),
  };
}

export function toOrderWithItems(row: Order, language: Language, readOnly = false): OrderWithItems {
  return {
    order: toOrder(row),
    items: row.lines.map((line) => toItem(row, line, language)),
    returns: row.returns.map((request) => toReturnView(row, request, language, readOnly)),
    parcels: toParcels(row, language, readOnly),
    readOnly,
  };
}

export function toAdminOrder(row: Order): AdminOrder {
  return {
    ...toOrder(row),
    nextSteps: nextSteps(row),
    flags: flagsOf(row),
    jobState: row.job?.state ?? null,
    reopenable: isReopenable(row),
    takesAdvance: takesAdvance(row),
    reviewedTotal: row.buyerVat?.doubt && !sellsNothing(row) ? toRon(switched(row).total) : null,
    unitsOffSale: sum(row.lines.map(({ line }) => refundedUnits(row, line))),
    shipmentCount: row.shipments.length,
    hasCustomer: customerKeyOf(row.details) !== null,
    language: row.details.language,
    editable: obstacleToEdit(row) === null,
    editCount: row.edits.length,
    paymentSequence: row.account.sequence,
  };
}

export function inParts(address: Address | null): AdminOrderWithItems['addresses']['billing'] {
  if (!address) return null;
  const { street, city, county, countyCode: _code, sector, ...countryAndPostcode } = address;
  return { address: street, city: sector ? `Sector ${sector}` : city, county, ...countryAndPostcode };
}

/** Where the customer was last reached. A locker is nobody's address, and no courier goes abroad. */
export function customerAddressOf({ awbs, details }: Order): TypedAddress | null {
  const last = awbs.findLast(({ address }) => address !== null)?.address;
  const known = (details.locker ? null : details.shippingAddress) ?? details.billingAddress;
  return last ?? (isAbroad(known) ? null : inParts(known));
}

export function toAdminOrderWithItems(row: Order, language: Language, now: Date): AdminOrderWithItems {
  return {
    order: toAdminOrder(row),
    next: nextAction(row),
    items: row.lines.map((line) => toAdminItem(row, line, language)),
    returns: row.returns.map((request) => toAdminReturn(row, request, language, now)),
    parcels: toAdminParcels(row, language),
    returnAwbs: returnAwbsOf(row),
    addresses: {
      shipping: inParts(row.details.shippingAddress),
      billing: inParts(row.details.billingAddress),
      customer: customerAddressOf(row),
    },
  };
}
