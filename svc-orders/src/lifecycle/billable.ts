import { namesPayer } from '@rigshop/contracts/names';
import { SECTOR_NEEDED, type CustomerDetails, type OrderDetails } from '@rigshop/contracts/orders';
import { lacksSector } from '@rigshop/romania/address';
import { isAbroad } from '@rigshop/romania/countries';
import { isTaxNumber, vatCountryOf } from '@rigshop/romania/tax-numbers';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';

function refuseWrongTaxNumber({ company, billingAddress }: CustomerDetails, at = ''): void {
  if (!company || isTaxNumber(company.cui, billingAddress)) return;
  const looksForeign = isAbroad({ country: vatCountryOf(company.cui) ?? undefined });
  const atHome = looksForeign
    ? 'A foreign VAT number needs a billing address abroad'
    : 'This CUI is not valid';
  throw invalid({ [`${at}company.cui`]: isAbroad(billingAddress) ? 'This tax number is not valid' : atHome });
}

/** For a new order, whose invoice would otherwise wait unseen. `at` is where its request has the buyer. */
export function withValidPayer<Details extends CustomerDetails>(details: Details, at = ''): Details {
  refuseWrongTaxNumber(details, at);
  if (!details.billingAddress || namesPayer(details)) return details;
  throw invalid({
    [at + (details.company ? 'company.name' : 'fullName')]: "An invoice needs the buyer's name",
  });
}

/** An issued invoice cannot be edited, so no change may lead to one that names nobody or cannot be filed. */
export function refuseUnbillable(before: OrderDetails, after: OrderDetails): void {
  if (after.company?.cui !== before.company?.cui) refuseWrongTaxNumber(after);
  if (!after.billingAddress) return;
  const isNewAddress = !isDeepStrictEqual(after.billingAddress, before.billingAddress);
  if (isNewAddress && lacksSector(after.billingAddress))
    throw invalid({ 'billingAddress.city': SECTOR_NEEDED });
  if (after.company && !isTaxNumber(after.company.cui, after.billingAddress))
    throw new ApiError(409, 'company_abroad');
  if (!namesPayer(after) && (isNewAddress || namesPayer(before))) throw new ApiError(409, 'buyer_unnamed');
}
