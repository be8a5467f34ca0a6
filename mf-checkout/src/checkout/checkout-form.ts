import type { CartLine } from '@rigshop/contracts/catalog';
import type { DeliveryMethod, OrderRequest, PaymentMethod, TypedAddress } from '@rigshop/contracts/orders';
import { BUCHAREST, COUNTIES } from '@rigshop/romania/counties';
import type { FieldPath } from 'react-hook-form';

type FormAddress = TypedAddress & { sector: string };

export interface CheckoutForm {
  fullName: string;
  email: string;
  phone: string;
  deliveryMethod: DeliveryMethod;
  shipping: FormAddress;
  billToShipping: boolean;
  billing: FormAddress;
  asCompany: boolean;
  company: { name: string; cui: string; registerNumber: string };
  paymentMethod: PaymentMethod;
  notes: string;
}

export const EMPTY_FORM: CheckoutForm = {
  fullName: '',
  email: '',
  phone: '',
  deliveryMethod: 'pickup',
  shipping: { address: '', city: '', county: '', sector: '' },
  billToShipping: true,
  billing: { address: '', city: '', county: '', sector: '' },
  asCompany: false,
  company: { name: '', cui: '', registerNumber: '' },
  paymentMethod: 'banktransfer',
  notes: '',
};

/** In Bucharest the sector takes the place of the city, as an invoice needs it. */
export function asksForSector(county: string): boolean {
  return county === COUNTIES[BUCHAREST];
}

function toTypedAddress({ address, city, county, sector }: FormAddress): TypedAddress {
  return { address, city: asksForSector(county) ? sector : city, county };
}

export function needsBillingAddress(form: Pick<CheckoutForm, 'deliveryMethod' | 'billToShipping'>): boolean {
  return form.deliveryMethod === 'pickup' || !form.billToShipping;
}

/** Sections that were filled in and then hidden are not sent. */
export function toOrderRequest(form: CheckoutForm, cartItems: CartLine[]): OrderRequest {
  const { fullName, email, phone, deliveryMethod, paymentMethod, notes } = form;
  const orderData = {
    fullName,
    email,
    phone,
    deliveryMethod,
    paymentMethod,
    notes,
    ...(deliveryMethod === 'delivery' && toTypedAddress(form.shipping)),
    ...(needsBillingAddress(form) && { billingAddress: toTypedAddress(form.billing) }),
    ...(form.asCompany && { company: form.company }),
  };
  return { orderData, cartItems };
}

/** The field of the form behind a path that the server refused. */
export function fieldOf(path: string): FieldPath<CheckoutForm> | null {
  if (!path.startsWith('orderData.')) return null;
  const name = path.replace('orderData.', '').replace('billingAddress', 'billing');
  return (name in EMPTY_FORM.shipping ? `shipping.${name}` : name) as FieldPath<CheckoutForm>;
}
