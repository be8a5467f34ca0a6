import type { FulfilmentState, Order, OrderStatus, PaymentState } from '@rigshop/contracts/orders';
import type { ReceiptMethod } from '@rigshop/contracts/payments';
import { useLanguage } from '@rigshop/shell-api';

const en = {
  payment: {
    unpaid: 'Unpaid',
    claimed: 'Payment reported',
    partly_paid: 'Partly paid',
    paid: 'Paid',
  } satisfies Record<PaymentState, string>,
  fulfilment: {
    open: 'In progress',
    ready_for_pickup: 'Ready for pickup',
    picked_up: 'Picked up',
    shipped: 'Shipped',
    delivered: 'Delivered',
    cancelled: 'Cancelled',
  } satisfies Record<FulfilmentState, string>,
  status: {
    pending: 'Pending',
    completed: 'Paid',
    shipped: 'Shipped',
    delivered: 'Delivered',
    failed: 'Payment failed',
    cancelled: 'Cancelled',
  } satisfies Record<OrderStatus, string>,
  method: {
    banktransfer: 'Bank transfer',
    cash: 'Cash',
    card: 'Card at the counter',
    paypal: 'PayPal or card',
    revolutpay: 'Revolut',
    googlepay: 'Google Pay',
  } satisfies Record<ReceiptMethod, string>,
  cash: { delivery: 'Cash on delivery', pickup: 'Pay at the counter' },
  handover: { delivery: 'Courier delivery', pickup: 'Store pickup' },
  subtotal: 'Subtotal',
  delivery: 'Delivery',
  free: 'Free',
  total: 'Total',
  scheduled: 'Paid at the workshop',
  name: 'Name',
  company: 'Company',
  email: 'E-mail',
  phone: 'Phone',
  paymentMethod: 'Payment method',
  shippingAddress: 'Delivery address',
  billingAddress: 'Billing address',
  tracking: 'Tracking number',
  notAvailable: 'Not available',
  notes: 'Notes',
  invoice: 'Invoice',
  noInvoice: 'The invoice is issued at payment or at dispatch.',
  downloadInvoice: 'Download the invoice',
  downloadProforma: 'Download the proforma',
  cancel: 'Cancel the order',
  cancelQuestion: 'Cancel this order?',
  cancelWarning: 'The products go back on sale. This cannot be undone.',
  keep: 'Keep the order',
};

const ro: typeof en = {
  payment: {
    unpaid: 'Neplătită',
    claimed: 'Plată anunțată',
    partly_paid: 'Plătită parțial',
    paid: 'Plătită',
  },
  fulfilment: {
    open: 'În lucru',
    ready_for_pickup: 'Gata de ridicare',
    picked_up: 'Ridicată',
    shipped: 'Expediată',
    delivered: 'Livrată',
    cancelled: 'Anulată',
  },
  status: {
    pending: 'În așteptare',
    completed: 'Plătită',
    shipped: 'Expediată',
    delivered: 'Livrată',
    failed: 'Plată eșuată',
    cancelled: 'Anulată',
  },
  method: {
    banktransfer: 'Transfer bancar',
    cash: 'Numerar',
    card: 'Card în magazin',
    paypal: 'PayPal sau card',
    revolutpay: 'Revolut',
    googlepay: 'Google Pay',
  },
  cash: { delivery: 'Ramburs', pickup: 'Plata în magazin' },
  handover: { delivery: 'Livrare prin curier', pickup: 'Ridicare din magazin' },
  subtotal: 'Subtotal',
  delivery: 'Livrare',
  free: 'Gratuită',
  total: 'Total',
  scheduled: 'Se plătește în atelier',
  name: 'Nume',
  company: 'Firmă',
  email: 'E-mail',
  phone: 'Telefon',
  paymentMethod: 'Metoda de plată',
  shippingAddress: 'Adresa de livrare',
  billingAddress: 'Adresa de facturare',
  tracking: 'Număr AWB',
  notAvailable: 'Indisponibil',
  notes: 'Observații',
  invoice: 'Factură',
  noInvoice: 'Factura se emite la plată sau la expediere.',
  downloadInvoice: 'Descarcă factura',
  downloadProforma: 'Descarcă proforma',
  cancel: 'Anulează comanda',
  cancelQuestion: 'Anulezi această comandă?',
  cancelWarning: 'Produsele revin la vânzare. Anularea este definitivă.',
  keep: 'Păstrează comanda',
};

export type OrderTexts = typeof en;

/** The words for an order, the same for its buyer and for staff. */
export function useOrderTexts(): OrderTexts {
  return { ro, en }[useLanguage()];
}

export function paymentMethodName(
  texts: OrderTexts,
  order: Pick<Order, 'paymentMethod' | 'deliveryMethod'>,
): string {
  return order.paymentMethod === 'cash'
    ? texts.cash[order.deliveryMethod]
    : texts.method[order.paymentMethod];
}
