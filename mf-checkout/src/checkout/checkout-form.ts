import type { CartLine } from '@rigshop/contracts/catalog';
import type { DeliveryMethod, Locker, OrderRequest, PaymentMethod } from '@rigshop/contracts/orders';
import { isAbroad } from '@rigshop/romania/countries';
import { EMPTY_ADDRESS, toTypedAddress, type FormAddress } from '../forms/address';
import { EMPTY_BUYER, type BuyerForm } from '../forms/buyer';

export interface CheckoutForm extends BuyerForm {
  deliveryMethod: DeliveryMethod;
  locker: Locker | null;
  express: boolean;
  shipping: FormAddress;
  billToShipping: boolean;
  paymentMethod: PaymentMethod;
  notes: string;
  typedCoupon: string;
  /** The code that the total on the screen takes into account. */
  couponCode: string;
}

export const EMPTY_FORM: CheckoutForm = {
  ...EMPTY_BUYER,
  deliveryMethod: 'pickup',
  locker: null,
  express: false,
  shipping: EMPTY_ADDRESS,
  billToShipping: true,
  paymentMethod: 'banktransfer',
  notes: '',
  typedCoupon: '',
  couponCode: '',
};

type BillingChoices = Pick<CheckoutForm, 'deliveryMethod' | 'billToShipping' | 'asCompany' | 'billing'>;

/** A company from abroad has its own address. */
export function mayBillToShipping({ deliveryMethod, asCompany, billing }: BillingChoices): boolean {
  return deliveryMethod === 'delivery' && !(asCompany && isAbroad(billing));
}

export function needsBillingAddress(form: BillingChoices): boolean {
  return !(mayBillToShipping(form) && form.billToShipping);
}

export function toBuyer(form: CheckoutForm): BuyerForm {
  const { fullName, email, phone, asCompany, company } = form;
  const billing = needsBillingAddress(form) ? form.billing : form.shipping;
  return { fullName, email, phone, billing, asCompany, company };
}

/** Sections that were filled in and then hidden are not sent. */
export function toOrderRequest(form: CheckoutForm, cartItems: CartLine[]): OrderRequest {
  const { fullName, email, phone, deliveryMethod, paymentMethod, notes, couponCode } = form;
  const orderData = {
    fullName,
    email,
    phone,
    deliveryMethod,
    paymentMethod,
    notes,
    ...(deliveryMethod === 'delivery' && toTypedAddress(form.shipping)),
    ...(deliveryMethod === 'delivery' && form.express && { express: true }),
    ...(deliveryMethod === 'locker' && { lockerId: form.locker?.id }),
    ...(needsBillingAddress(form) && { billingAddress: toTypedAddress(form.billing) }),
    ...(form.asCompany && { company: form.company }),
  };
  return { orderData, cartItems, ...(couponCode && { couponCode }) };
}

/** The field of the form behind a path that the server refused. */
export function fieldOf(path: string): string | null {
  if (!path.startsWith('orderData.')) return null;
  const name = path.replace('orderData.', '').replace('billingAddress', 'billing');
  return name in EMPTY_ADDRESS ? `shipping.${name}` : name;
}
