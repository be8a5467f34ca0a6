import { goesByCourier } from '@rigshop/contracts/order-rules';
import type {
  CustomerDetails,
  FlatOrder,
  OrderDetails,
  OrderWithCart,
  TypedAddress,
} from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { readAddress, readAddressLine, type Address } from '@rigshop/romania/address';
import { invalid } from '@rigshop/service-kit/errors';
import { withNamedPayer } from '../lifecycle/billable';

type TypedCustomer = Pick<CustomerDetails, 'fullName' | 'email' | 'phone'> &
  Pick<FlatOrder, 'language' | 'company' | 'billingAddress' | 'notes'>;

export function toAddress({ address, city, county }: TypedAddress): Address {
  return readAddress(address, city, county);
}

/** The invoice goes where the parcel does, unless it has an address of its own. */
export function readCustomer(
  given: TypedCustomer,
  language: Language,
  shippingAddress: Address | null = null,
): CustomerDetails {
  return {
    fullName: given.fullName,
    email: given.email,
    phone: given.phone,
    language: given.language ?? language,
    company: given.company ?? null,
    billingAddress: given.billingAddress ? toAddress(given.billingAddress) : shippingAddress,
    notes: given.notes ?? '',
  };
}

function shippingAddressOf(body: OrderWithCart | FlatOrder): Address {
  const address =
    'orderData' in body
      ? readAddress(body.orderData.address ?? '', body.orderData.city ?? '', body.orderData.county ?? '')
      : readAddressLine(body.deliveryAddress ?? '');
  if (address.street !== '') return address;
  const field = 'orderData' in body ? 'orderData.address' : 'deliveryAddress';
  throw invalid({ [field]: 'Address, city, and county are required for delivery' });
}

/** Brings both versions of the payload to one form. */
export function readDetails(body: OrderWithCart | FlatOrder, language: Language): OrderDetails {
  const given =
    'orderData' in body ? body.orderData : { ...body, email: body.contactEmail, phone: body.contactPhone };
  const shippingAddress = goesByCourier(given) ? shippingAddressOf(body) : null;
  const details: OrderDetails = {
    ...readCustomer(given, language, shippingAddress),
    deliveryMethod: given.deliveryMethod,
    ...(given.express && shippingAddress && { express: true }),
    paymentMethod: given.paymentMethod,
    shippingAddress,
  };
  return withNamedPayer(details, 'orderData' in body ? 'orderData.' : '');
}
