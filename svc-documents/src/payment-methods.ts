import type { ReceiptMethod } from '@rigshop/contracts/orders';
import { labelOf, perOnlineMethod } from '@rigshop/contracts/payment-providers';
import type { Localized } from '@rigshop/contracts/wire';
import { defineTexts } from '@rigshop/service-kit/texts';

const texts = defineTexts({
  en: {
    card: 'Card',
    transfer: 'Bank transfer',
    onReceipt: 'On receipt',
    cash: 'Cash',
    exchange: 'Set off in an exchange',
  },
  ro: {
    card: 'Card',
    transfer: 'Transfer bancar',
    onReceipt: 'La primire',
    cash: 'Numerar',
    exchange: 'Compensare la schimb',
  },
});

/** How an order is paid. Cash is at the counter or to the courier. */
export const PAYMENT_METHODS: Record<ReceiptMethod, Localized> = {
  card: texts.both('card'),
  exchange: texts.both('exchange'),
  banktransfer: texts.both('transfer'),
  cash: texts.both('onReceipt'),
  ...perOnlineMethod(labelOf),
};

/** How money really moved. */
export const RECEIPT_METHODS: Record<ReceiptMethod, Localized> = {
  ...PAYMENT_METHODS,
  cash: texts.both('cash'),
};
