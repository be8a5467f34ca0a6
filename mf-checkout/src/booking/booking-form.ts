import type { ServiceOrderRequest } from '@rigshop/contracts/orders';
import { parseLei, toRon } from '@rigshop/money';
import { toTypedAddress } from '../forms/address';
import { EMPTY_BUYER, type BuyerForm } from '../forms/buyer';

export const TAKES_LICENSE_KEY = 2;
export const CUSTOM_ASSEMBLY = 3;

const MAX_PC_PRICE = 10_000_000;

export interface BookingForm extends BuyerForm {
  withBilling: boolean;
  notes: string;
  pcPrice: string;
  licenseKey: string;
  /** Its start, or empty when the shop is to call. */
  slot: string;
}

export const EMPTY_BOOKING: BookingForm = {
  ...EMPTY_BUYER,
  withBilling: false,
  notes: '',
  pcPrice: '',
  licenseKey: '',
  slot: '',
};

export function asksForPcPrice(serviceId: number): boolean {
  return serviceId === TAKES_LICENSE_KEY || serviceId === CUSTOM_ASSEMBLY;
}

/** In lei, or undefined when it is blank or no price. */
export function pcPriceOf(typed: string): number | undefined {
  const bani = parseLei(typed);
  return bani !== null && toRon(bani) <= MAX_PC_PRICE ? toRon(bani) : undefined;
}

/** Only what this service asks for is sent. */
export function toBookingRequest(
  form: BookingForm,
  serviceId: number,
  productOrderId?: string,
): ServiceOrderRequest {
  const { fullName, email, phone, notes, withBilling } = form;
  return {
    fullName,
    email,
    phone,
    notes,
    serviceId,
    productOrderId,
    slot: form.slot || undefined,
    pcPrice: asksForPcPrice(serviceId) ? pcPriceOf(form.pcPrice) : undefined,
    licenseKey: serviceId === TAKES_LICENSE_KEY ? form.licenseKey : undefined,
    ...(withBilling && { billingAddress: toTypedAddress(form.billing) }),
    ...(withBilling && form.asCompany && { company: form.company }),
  };
}
