import type { FlatOrder, OrderDetails, OrderWithCart } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { readAddress, readAddressLine, type Address } from '@rigshop/romania/address';
import { invalid } from '@rigshop/service-kit/errors';
import { withNamedPayer } from '../lifecycle/billable';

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
  const shippingAddress = given.deliveryMethod === 'delivery' ? shippingAddressOf(body) : null;
  const billing = given.billingAddress;
  const details: OrderDetails = {
    fullName: given.fullName,
    email: given.email,
    phone: given.phone,
    language: given.language ?? language,
    company: given.company ?? null,
    deliveryMethod: given.deliveryMethod,
    ...(given.express && shippingAddress && { express: true }),
    paymentMethod: given.paymentMethod,
    shippingAddress,
    billingAddress: billing ? readAddress(billing.address, billing.city, billing.county) : shippingAddress,
    notes: given.notes ?? '',
  };
  return withNamedPayer(details, 'orderData' in body ? 'orderData.' : '');
}
