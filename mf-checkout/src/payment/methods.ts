import type { Settings } from '@rigshop/contracts/catalog';
import type { OnlineMethod, PaymentMethod } from '@rigshop/contracts/orders';

type PaymentSettings = Pick<Settings['payments'], 'revolutHandle'>;

export function isOnline(method: PaymentMethod): method is OnlineMethod {
  return method !== 'banktransfer' && method !== 'cash';
}

/** The methods that can be used, in the order in which they are shown. */
export function offeredMethods(online: OnlineMethod[], iban: string, revolutHandle: string): PaymentMethod[] {
  const isOffered: Record<PaymentMethod, boolean> = {
    paypal: online.includes('paypal'),
    googlepay: online.includes('googlepay'),
    revolutpay: online.includes('revolutpay') || revolutHandle !== '',
    banktransfer: iban !== '',
    cash: true,
  };
  return (Object.keys(isOffered) as PaymentMethod[]).filter((method) => isOffered[method]);
}

/** With a handle, Revolut has a page of ours first, where money can also be sent by hand. */
export function goesStraightToProvider(
  method: PaymentMethod,
  { revolutHandle }: PaymentSettings,
): method is OnlineMethod {
  return isOnline(method) && (method !== 'revolutpay' || revolutHandle === '');
}

export function paymentPath(orderId: string, method: PaymentMethod): string {
  const page: Record<PaymentMethod, string> = {
    paypal: '/paypal-checkout?orderId=',
    googlepay: '/googlepay-checkout/',
    revolutpay: '/revolut-checkout/',
    banktransfer: '/bank-transfer/',
    cash: '/order-confirmation/',
  };
  return page[method] + encodeURIComponent(orderId);
}
