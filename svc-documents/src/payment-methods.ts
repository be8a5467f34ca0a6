import type { PaymentMethod, ReceiptMethod } from '@rigshop/contracts/orders';
import type { Localized } from '@rigshop/contracts/wire';

/** How the buyer chose to pay. */
export const PAYMENT_METHODS: Record<PaymentMethod, Localized> = {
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
  card: { ro: 'Card', en: 'Card' },
};
