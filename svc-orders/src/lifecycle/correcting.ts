import type { OrderCorrection, OrderDetails, TypedAddress } from '@rigshop/contracts/orders';
import { goesByCourier, isOpenReturn, isVoid } from '@rigshop/contracts/order-rules';
import { readTypedAddress } from '@rigshop/romania/address';
import { ApiError } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';
import { refuseIncompleteLocker } from '../checkout/read-details';
import { refuseUnfit, toDestination } from '../places/choose-locker';
import type { LockerRow } from '../places/tables';
import { rambursOf } from '../shipments/awb-state';
import { editUnits, withSerials } from '../units/record-serials';
import { withReturned } from '../units/returned-units';
import { refuseUnbillable } from './billable';
import type { Decision, ReturnRecord } from './order';
import { orderIsOff } from './paying';
import { handedOverAt, hasGoodsInShop } from './status';

/** What was typed into it now could never be found and erased again. */
function orderIsErased(): ApiError {
  return new ApiError(409, 'order_erased');
}

/** A buyer can only add an address: one that is there may already stand on an invoice. */
export function addBillingAddress(typed: TypedAddress): Decision {
  return (order) => {
    if (isVoid(order)) throw orderIsOff(order);
    if (order.details.erased) throw orderIsErased();
    if (order.details.billingAddress) throw new ApiError(409, 'billing_address_set');
    const details = { ...order.details, billingAddress: readTypedAddress(typed) };
    refuseUnbillable(order.details, details);
    return { event: 'updated', fields: { details } };
  };
}

/** What an invoice says of its buyer. */
function payerOf({ fullName, company, billingAddress }: OrderDetails): unknown {
  return [company ?? fullName, billingAddress];
}

/** Whoever reads the old mailbox is not the buyer, so what was mailed there opens the order no more. */
function endingOldLinks(known: OrderDetails, email = known.email): Pick<OrderDetails, 'linkRevision'> {
  return known.email === '' || email === known.email ? {} : { linkRevision: (known.linkRevision ?? 0) + 1 };
}

/** Nor can an IBAN that was confirmed from there be taken for the buyer's. */
function withIbanInDoubt(request: ReturnRecord): ReturnRecord {
  return isOpenReturn(request) && request.iban ? { ...request, ibanUnconfirmed: true } : request;
}

/** An order that goes by courier can change between a locker and an address. */
function redirected(details: OrderDetails, address?: TypedAddress, locker?: LockerRow): OrderDetails {
  const { locker: _chosen, ...others } = details;
  if (locker) return { ...others, ...toDestination(locker), deliveryMethod: 'locker' };
  return address
    ? { ...others, shippingAddress: readTypedAddress(address), deliveryMethod: 'delivery' }
    : details;
}

/** `locker` is the one that the correction's `lockerId` names. */
export function correct(
  {
    shippingAddress,
    billingAddress,
    serials,
    returnedSerials,
    was: _was,
    expectedTotal: _expectedTotal,
    lockerId: _lockerId,
    ...buyer
  }: OrderCorrection,
  locker?: LockerRow,
): Decision {
  return (order) => {
    if (locker) refuseUnfit(locker, { ramburs: rambursOf(order) });
    const details = {
      ...redirected(order.details, shippingAddress, locker),
      ...buyer,
      ...endingOldLinks(order.details, buyer.email),
      ...(billingAddress && { billingAddress: readTypedAddress(billingAddress) }),
    };
    const numbered = editUnits(order.lines, serials, withSerials);
    const lines = editUnits(numbered, returnedSerials, (line, back) => withReturned(order, line, back));
    if (isDeepStrictEqual([details, lines], [order.details, order.lines])) return null;
    if (isVoid(order)) throw orderIsOff(order);

    if (details.erased && !isDeepStrictEqual(details, order.details)) throw orderIsErased();
    refuseUnbillable(order.details, details);
    if (details.locker && hasGoodsInShop(order))
      refuseIncompleteLocker({ ...details, lockerId: details.locker.id });

    const isRedirected = !isDeepStrictEqual(
      [details.shippingAddress, details.locker],
      [order.details.shippingAddress, order.details.locker],
    );
    if (isRedirected && (!goesByCourier(order.details) || handedOverAt(order)))
      throw new ApiError(409, 'step_not_allowed', 'This order has no delivery ahead of it');
    const isRebilled =
      order.details.billingAddress && !isDeepStrictEqual(payerOf(details), payerOf(order.details));
    return {
      event: 'updated',
      fields: {
        details,
        lines,
        ...(isRedirected && { destinationProblem: null }),
        billingRevision: order.billingRevision + (isRebilled ? 1 : 0),
        ...(details.linkRevision !== order.details.linkRevision && {
          returns: order.returns.map(withIbanInDoubt),
        }),
      },
    };
  };
}
