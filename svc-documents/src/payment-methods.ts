import type { PaymentMethod } from '@rigshop/contracts/orders';
import type { Localized } from '@rigshop/contracts/wire';

export const PAYMENT_METHODS: Record<PaymentMethod, Localized> = {
  banktransfer: { ro: 'Transfer bancar', en: 'Bank transfer' },
  cash: { ro: 'La primire', en: 'On receipt' },
  paypal: { ro: 'PayPal sau card', en: 'PayPal or card' },
  revolutpay: { ro: 'Revolut', en: 'Revolut' },
  googlepay: { ro: 'Google Pay', en: 'Google Pay' },
};
