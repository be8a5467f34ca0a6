import type { Settings } from '@rigshop/contracts/catalog';
import type { OnlineMethod, PaymentMethod } from '@rigshop/contracts/orders';
import { isOnline, ONLINE_METHOD_NAMES, ONLINE_METHODS } from '@rigshop/contracts/payment-providers';

type PaymentSettings = Pick<Settings['payments'], 'revolutHandle'>;

/** The methods that can be used, in the order in which they are shown. */
export function offeredMethods(online: OnlineMethod[], iban: string, revolutHandle: string): PaymentMethod[] {
  const usable = ONLINE_METHOD_NAMES.filter(
    (method) => online.includes(method) || (method === 'revolutpay' && revolutHandle !== ''),
  );
  const inOrder = usable.toSorted((a, b) => ONLINE_METHODS[a].place - ONLINE_METHODS[b].place);
  return iban === '' ? [...inOrder, 'cash'] : [...inOrder, 'banktransfer', 'cash'];
}

/** With a handle, Revolut has a page of ours first, where money can also be sent by hand. */
export function goesStraightToProvider(
  method: PaymentMethod,
  { revolutHandle }: PaymentSettings,
): method is OnlineMethod {
  return isOnline(method) && (method !== 'revolutpay' || revolutHandle === '');
}

/** A method with no page of its own is paid from the page of choices. */
export function paymentPath(orderId: string, method: PaymentMethod): string {
  const page: Partial<Record<PaymentMethod, string>> = {
    paypal: '/paypal-checkout?orderId=',
    googlepay: '/googlepay-checkout/',
    revolutpay: '/revolut-checkout/',
    banktransfer: '/bank-transfer/',
    cash: '/order-confirmation/',
  };
  return (page[method] ?? '/payment-options/') + encodeURIComponent(orderId);
}
