import { NAMELESS_BUYER } from '@rigshop/contracts/names';
import type { Locker, StaffOrder, TypedAddress } from '@rigshop/contracts/orders';
import { NO_ADDRESS } from '../address-fields';
import { NO_COMPANY } from '../company-fields';
import { toStaffLines, type TypedLine } from '../lines/typed-lines';

export interface Typed extends Pick<
  StaffOrder,
  'fullName' | 'phone' | 'email' | 'language' | 'deliveryMethod' | 'paymentMethod' | 'notes'
> {
  lines: TypedLine[];
  priceReason: string;
  couponCode: string;
  locker: Locker | null;
  shippingAddress: TypedAddress;
  hasBilling: boolean;
  billingAddress: TypedAddress;
  asCompany: boolean;
  company: typeof NO_COMPANY;
}

export const EMPTY: Typed = {
  lines: [],
  priceReason: '',
  couponCode: '',
  fullName: '',
  phone: '',
  email: '',
  language: 'ro',
  deliveryMethod: 'pickup',
  paymentMethod: 'cash',
  notes: '',
  locker: null,
  shippingAddress: NO_ADDRESS,
  hasBilling: false,
  billingAddress: NO_ADDRESS,
  asCompany: false,
  company: NO_COMPANY,
};

/** Someone who pays at the counter and wants no invoice need not give a name. */
export function mayBeNameless({ deliveryMethod, paymentMethod, hasBilling }: Typed): boolean {
  return deliveryMethod === 'pickup' && paymentMethod === 'cash' && !hasBilling;
}

export function toOrder(typed: Typed, expectedTotal: number | undefined): StaffOrder {
  const { lines, locker, hasBilling, asCompany, ...given } = typed;
  return {
    ...given,
    fullName: given.fullName.trim() || NAMELESS_BUYER,
    email: given.email.trim(),
    couponCode: given.couponCode.trim() || null,
    items: toStaffLines(lines),
    lockerId: given.deliveryMethod === 'locker' ? locker?.id : null,
    shippingAddress: given.deliveryMethod === 'delivery' ? given.shippingAddress : null,
    billingAddress: hasBilling ? given.billingAddress : null,
    company: hasBilling && asCompany ? given.company : null,
    expectedTotal,
  };
}
