import { goesByCourier } from '@rigshop/contracts/order-rules';
import {
  NO_DELIVERY_ABROAD,
  type CustomerDetails,
  type FlatOrder,
  type OrderDetails,
  type OrderWithCart,
} from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { readAddressLine, readTypedAddress, type Address } from '@rigshop/romania/address';
import { isAbroad } from '@rigshop/romania/countries';
import { compact } from '@rigshop/romania/identifiers';
import { mobileIn } from '@rigshop/romania/phones';
import { invalid } from '@rigshop/service-kit/errors';
import { withValidPayer } from '../lifecycle/billable';

type TypedCustomer = Pick<CustomerDetails, 'fullName' | 'email' | 'phone'> &
  Pick<FlatOrder, 'language' | 'company' | 'billingAddress' | 'notes'>;

/** The invoice goes to the customer's address, unless it has one of its own. */
export function readCustomer(
  given: TypedCustomer,
  language: Language,
  address: Address | null = null,
): CustomerDetails {
  return {
    fullName: given.fullName,
    email: given.email,
    phone: given.phone,
    language: given.language ?? language,
    company: given.company ?? null,
    billingAddress: given.billingAddress ? readTypedAddress(given.billingAddress) : address,
    notes: given.notes ?? '',
  };
}

function addressOf(body: OrderWithCart | FlatOrder): Address | null {
  if ('orderData' in body) {
    const { address, city, county, country, postcode } = body.orderData;
    return address
      ? readTypedAddress({ address, city: city ?? '', county: county ?? '', country, postcode })
      : null;
  }
  const address = readAddressLine(body.deliveryAddress ?? '');
  return address.street === ''
    ? null
    : { ...address, ...(body.postcode && { postcode: compact(body.postcode) }) };
}

type LockerField = 'lockerId' | 'email' | 'phone';

/** The courier sends the code that opens a locker by e-mail and by SMS. `pathOf` is where a request has a field. */
export function refuseIncompleteLocker(
  { lockerId, email, phone }: Pick<FlatOrder, 'lockerId'> & Pick<CustomerDetails, 'email' | 'phone'>,
  pathOf = (field: LockerField): string => field,
): void {
  const missing = {
    ...(!lockerId && { [pathOf('lockerId')]: 'Choose a locker' }),
    ...(!email && { [pathOf('email')]: 'A locker needs an e-mail address' }),
    ...(!mobileIn(phone) && { [pathOf('phone')]: 'A locker needs a Romanian mobile number' }),
  };
  if (Object.keys(missing).length > 0) throw invalid(missing);
}

const FLAT_PATHS = { lockerId: 'lockerId', email: 'contactEmail', phone: 'contactPhone' };

/** Brings both versions of the payload to one form. With a locker, the buyer's own address is only for the invoice. */
export function readDetails(body: OrderWithCart | FlatOrder, language: Language): OrderDetails {
  const given =
    'orderData' in body ? body.orderData : { ...body, email: body.contactEmail, phone: body.contactPhone };
  const at = 'orderData' in body ? 'orderData.' : '';
  const address = goesByCourier(given) ? addressOf(body) : null;
  const toHome = given.deliveryMethod === 'delivery';
  // One line is read by Romanian rules, so a flat order's address abroad goes in `billingAddress`.
  if ((toHome || (address && !at)) && isAbroad(given))
    throw invalid({ [`${at}country`]: NO_DELIVERY_ABROAD });
  if (toHome && !address)
    throw invalid({
      [at ? `${at}address` : 'deliveryAddress']: 'Address, city, and county are required for delivery',
    });
  if (given.deliveryMethod === 'locker')
    refuseIncompleteLocker(given, (field) => (at ? at + field : FLAT_PATHS[field]));
  const details: OrderDetails = {
    ...readCustomer(given, language, address),
    deliveryMethod: given.deliveryMethod,
    ...(given.express && toHome && { express: true }),
    paymentMethod: given.paymentMethod,
    shippingAddress: toHome ? address : null,
  };
  return withValidPayer(details, at);
}
