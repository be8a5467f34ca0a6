import type {
  FulfilmentState,
  Order,
  OrderStatus,
  PaymentState,
  ReceiptMethod,
} from '@rigshop/contracts/orders';
import { useLanguage } from '@rigshop/shell-api';

const en = {
  payment: {
    unpaid: 'Unpaid',
    failed: 'Payment failed',
    claimed: 'Payment reported',
    pending: 'Payment in review',
    partly_paid: 'Partly paid',
    paid: 'Paid',
    partly_refunded: 'Partly refunded',
    refunded: 'Refunded',
  } satisfies Record<PaymentState, string>,
  fulfilment: {
    open: 'In progress',
    confirmed: 'Confirmed',
    refused: 'Parcel refused',
    lost: 'Parcel lost',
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
  handover: { delivery: 'Courier delivery', pickup: 'Store pickup', express: 'Express delivery' },
  expired: 'Expired',
  subtotal: 'Subtotal',
  coupon: 'Coupon',
  paid: 'Paid',
  refunded: 'Refunded',
  service: 'Service',
  pcPrice: 'PC price',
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
  cancel: { product: 'Cancel the order', service: 'Cancel the booking' },
  cancelQuestion: { product: 'Cancel this order?', service: 'Cancel this booking?' },
  cancelWarning: {
    product: 'The products go back on sale. This cannot be undone.',
    service: 'The booking is dropped. This cannot be undone.',
  },
  cancelFailed: 'Failed to cancel order',
  cancelPaid: 'Money was received for it. Cancelling does not send it back: refund it afterwards.',
  keep: { product: 'Keep the order', service: 'Keep the booking' },
};

const ro: typeof en = {
  payment: {
    unpaid: 'Neplătită',
    failed: 'Plată eșuată',
    claimed: 'Plată anunțată',
    pending: 'Plată în verificare',
    partly_paid: 'Plătită parțial',
    paid: 'Plătită',
    partly_refunded: 'Rambursată parțial',
    refunded: 'Rambursată',
  },
  fulfilment: {
    open: 'În lucru',
    confirmed: 'Confirmată',
    refused: 'Colet refuzat',
    lost: 'Colet pierdut',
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
  handover: { delivery: 'Livrare prin curier', pickup: 'Ridicare din magazin', express: 'Livrare expres' },
  expired: 'Expirată',
  subtotal: 'Subtotal',
  coupon: 'Cupon',
  paid: 'Plătit',
  refunded: 'Rambursat',
  service: 'Serviciu',
  pcPrice: 'Prețul PC-ului',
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
  cancel: { product: 'Anulează comanda', service: 'Anulează programarea' },
  cancelQuestion: { product: 'Anulezi această comandă?', service: 'Anulezi această programare?' },
  cancelWarning: {
    product: 'Produsele revin la vânzare. Anularea este definitivă.',
    service: 'Renunți la programare. Anularea este definitivă.',
  },
  cancelFailed: 'Comanda nu a fost anulată',
  cancelPaid: 'S-au încasat bani pentru ea. Anularea nu îi trimite înapoi: rambursează-i după aceea.',
  keep: { product: 'Păstrează comanda', service: 'Păstrează programarea' },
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
