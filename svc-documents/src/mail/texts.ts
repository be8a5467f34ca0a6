import type { Language } from '@rigshop/contracts/wire';
import type { MailKind } from './owed-mails';

const en = {
  subject: {
    placed: 'We have received your order #{order}',
    paid: 'Payment received for order #{order}',
    invoice: 'Invoice {invoice} for order #{order}',
    shipped: 'Order #{order} is on its way',
    ready_for_pickup: 'Order #{order} is ready for pickup',
    cancelled: 'Order #{order} is cancelled',
    shop_order_placed: 'New order #{order}',
    shop_payment_claimed: 'The buyer reports paying order #{order}',
  } satisfies Record<MailKind, string>,
  lead: {
    placed: 'Thank you for your order.',
    paid: 'Your payment has arrived. Thank you.',
    invoice: 'Your invoice is attached. Keep it: it is also your proof of purchase for the warranty.',
    shipped: 'We have handed your parcel to the courier.',
    ready_for_pickup: 'Your order is waiting for you at the shop.',
    cancelled: 'Your order is cancelled. If you have paid anything, we will contact you about the refund.',
    shop_order_placed: 'An order has just been placed.',
    shop_payment_claimed: 'Check the account, and record the payment once the money is there.',
  } satisfies Record<MailKind, string>,
  greeting: 'Hello {name},',
  howToPay: {
    transfer:
      'Please pay by bank transfer, with the details below. A transfer takes 1-2 business days to be confirmed.',
    courier: 'You pay the courier on delivery.',
    counter: 'You pay at the counter, in cash or by card.',
    counterByCard: 'You pay at the counter, by card: the total is above the legal limit for cash.',
  },
  label: {
    holder: 'Account name',
    bank: 'Bank',
    reference: 'Reference',
    due: 'To pay',
    customer: 'Customer',
    payment: 'Payment',
    address: 'Delivery to',
    pickup: 'Pickup from',
    courier: 'Courier',
    tracking: 'Tracking number',
    delivery: 'Delivery',
    free: 'Free',
    scheduled: 'Paid at the workshop',
    open: 'View the order',
  },
};

const ro: typeof en = {
  subject: {
    placed: 'Am primit comanda ta #{order}',
    paid: 'Am primit plata pentru comanda #{order}',
    invoice: 'Factura {invoice} pentru comanda #{order}',
    shipped: 'Comanda #{order} a fost expediată',
    ready_for_pickup: 'Comanda #{order} este gata de ridicare',
    cancelled: 'Comanda #{order} a fost anulată',
    shop_order_placed: 'Comandă nouă #{order}',
    shop_payment_claimed: 'Clientul anunță plata comenzii #{order}',
  },
  lead: {
    placed: 'Îți mulțumim pentru comandă.',
    paid: 'Plata ta a ajuns la noi. Îți mulțumim!',
    invoice: 'Găsești factura atașată. Păstreaz-o: este și dovada cumpărării, pentru garanție.',
    shipped: 'Am predat coletul curierului.',
    ready_for_pickup: 'Comanda te așteaptă în magazin.',
    cancelled: 'Comanda ta a fost anulată. Dacă ai plătit ceva, te contactăm pentru restituirea banilor.',
    shop_order_placed: 'Tocmai a fost plasată o comandă.',
    shop_payment_claimed: 'Verifică extrasul și înregistrează plata după ce intră banii.',
  },
  greeting: 'Bună, {name}!',
  howToPay: {
    transfer:
      'Te rugăm să plătești prin transfer bancar, cu datele de mai jos. Confirmăm transferul în 1-2 zile lucrătoare.',
    courier: 'Plătești ramburs, la curier.',
    counter: 'Plătești în magazin, cu numerar sau cu cardul.',
    counterByCard: 'Plătești în magazin, cu cardul: totalul depășește plafonul legal pentru numerar.',
  },
  label: {
    holder: 'Beneficiar',
    bank: 'Banca',
    reference: 'Detalii plată',
    due: 'De plată',
    customer: 'Client',
    payment: 'Plată',
    address: 'Livrare la',
    pickup: 'Ridicare de la',
    courier: 'Curier',
    tracking: 'Număr AWB',
    delivery: 'Livrare',
    free: 'Gratuită',
    scheduled: 'Se plătește în atelier',
    open: 'Vezi comanda',
  },
};

export type MailTexts = typeof en;
export const TEXTS: Record<Language, MailTexts> = { ro, en };
