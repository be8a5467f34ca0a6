import type { ReceiptMethod } from '@rigshop/contracts/orders';
import type { Localized } from '@rigshop/contracts/wire';

/** How an order is paid. Cash is at the counter or to the courier. */
export const PAYMENT_METHODS: Record<ReceiptMethod, Localized> = {
  card: { ro: 'Card', en: 'Card' },
  banktransfer: { ro: 'Transfer bancar', en: 'Bank transfer' },
  cash: { ro: 'La primire', en: 'On receipt' },
  paypal: { ro: 'PayPal sau card', en: 'PayPal or card' },
  revolutpay: { ro: 'Revolut', en: 'Revolut' },
  googlepay: { ro: 'Google Pay', en: 'Google Pay' },
};

/** How money really moved. */
export const RECEIPT_METHODS: Record<ReceiptMethod, Localized> = {
  ...PAYMENT_METHODS,
  cash: { ro: 'Numerar', en: 'Cash' },
};
