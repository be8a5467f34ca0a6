import { namesPayer } from '@rigshop/contracts/names';
import { SECTOR_NEEDED, type OrderDetails } from '@rigshop/contracts/orders';
import { lacksSector } from '@rigshop/romania/address';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';

/** For a new order, whose invoice would otherwise wait unseen. `at` is where its request has the buyer. */
export function withNamedPayer(details: OrderDetails, at = ''): OrderDetails {
  if (!details.billingAddress || namesPayer(details)) return details;
  throw invalid({
    [at + (details.company ? 'company.name' : 'fullName')]: "An invoice needs the buyer's name",
  });
}

/** An issued invoice cannot be edited, so no change may lead to one that names nobody or cannot be filed. */
export function refuseUnbillable(before: OrderDetails, after: OrderDetails): void {
  if (!after.billingAddress) return;
  const isNewAddress = !isDeepStrictEqual(after.billingAddress, before.billingAddress);
  if (isNewAddress && lacksSector(after.billingAddress))
    throw invalid({ 'billingAddress.city': SECTOR_NEEDED });
  if (!namesPayer(after) && (isNewAddress || namesPayer(before))) throw new ApiError(409, 'buyer_unnamed');
}
