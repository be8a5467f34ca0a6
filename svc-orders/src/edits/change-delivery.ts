import { namesPayer } from '@rigshop/contracts/names';
import type { NewDelivery, OrderDetails } from '@rigshop/contracts/orders';
import { lacksSector, readTypedAddress } from '@rigshop/romania/address';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { refuseIncompleteLocker } from '../checkout/read-details';
import type { Moment } from '../lifecycle/fulfilling';
import type { Order } from '../lifecycle/order';
import { toDestination } from '../places/choose-locker';
import type { LockerRow } from '../places/tables';

/** `locker` is the one that the edit names, or else the order's own. */
export function changeDelivery(
  { details, account }: Order,
  { method, shippingAddress, express }: NewDelivery,
  locker: LockerRow | null,
  { settings }: Moment,
): OrderDetails {
  const { locker: hadLocker, express: wasExpress, ...buyer } = details;
  if (method === 'pickup') return { ...buyer, deliveryMethod: method, shippingAddress: null };
  if (!namesPayer(buyer) || buyer.phone === '') throw new ApiError(409, 'courier_needs_contact');
  if (method === 'locker') {
    if (!locker) throw new ApiError(422, 'locker_unknown');
    refuseIncompleteLocker({ ...buyer, lockerId: locker.id });
    return { ...buyer, deliveryMethod: method, ...toDestination(locker) };
  }

  const address = shippingAddress ? readTypedAddress(shippingAddress) : !hadLocker && buyer.shippingAddress;
  if (!address) throw invalid({ 'delivery.shippingAddress': 'A delivery needs an address' });
  if (express && !wasExpress && settings.delivery.expressFee === null)
    throw new ApiError(409, 'express_unavailable');
  // As at checkout, the invoice goes where the goods do, unless the cash register has stood in for it.
  const billedThere = account.fiscalReceipt || lacksSector(address) ? null : address;
  return {
    ...buyer,
    deliveryMethod: method,
    shippingAddress: address,
    billingAddress: buyer.billingAddress ?? billedThere,
    ...(express && { express }),
  };
}
