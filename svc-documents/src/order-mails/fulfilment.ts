import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { isVoid, parcelOf } from '@rigshop/contracts/standing';
import { formatLei, sum } from '@rigshop/money';
import { customerLink, customerMail, openingHours } from '../mail/customer-mails';
import { ONCE, type Body, type MailContext } from '../mail/template';
import { destination, howToPay, orderSummary, parcelSummary } from './parts';
import { orders } from './topic';

function tracking(order: OrderSnapshot, context: MailContext): Body {
  const { t } = context;
  const { courier, trackingNumber, trackingUrl } = parcelOf(order);
  return {
    facts: [
      [t('label.courier'), courier],
      [t('label.tracking'), trackingNumber],
    ],
    ...(trackingUrl && {
      action: { label: t('label.track'), url: trackingUrl },
      links: [{ label: t('label.open'), url: customerLink(order, context) }],
    }),
  };
}

function moneyBack({ amountPaid, refunds }: OrderSnapshot, { t }: MailContext): Body {
  const held = amountPaid - sum(refunds.map(({ amount, state }) => (state === 'completed' ? amount : 0)));
  return { paragraphs: [held > 0 && t('moneyBack', { amount: formatLei(held) })] };
}

/** A missed booking has a mail of its own. */
function isCancelled({ fulfilmentState, job }: OrderSnapshot): boolean {
  return fulfilmentState === 'cancelled' && job?.state !== 'no_show';
}

export const FULFILMENT_MAILS = {
  ready_for_pickup: customerMail(orders, {
    owed: ({ fulfilmentState }) => fulfilmentState === 'ready_for_pickup' && ONCE,
    perishable: true,
    parts: [howToPay, destination, openingHours, parcelSummary],
    en: {
      name: 'Pickup notice',
      subject: 'Order #{{id}} is ready for pickup',
      lead: 'Your order is waiting for you at the shop.',
    },
    ro: {
      name: 'Anunț de ridicare',
      subject: 'Comanda #{{id}} este gata de ridicare',
      lead: 'Comanda te așteaptă în magazin.',
    },
  }),
  shipped: customerMail(orders, {
    owed: (order) =>
      ['shipped', 'delivered'].includes(order.fulfilmentState) && (parcelOf(order).trackingNumber ?? ''),
    parts: [howToPay, tracking, destination, parcelSummary],
    en: {
      name: 'Dispatch notice',
      subject: 'Order #{{id}} is on its way',
      lead: 'We have handed your parcel to the courier.',
    },
    ro: {
      name: 'Anunț de expediere',
      subject: 'Comanda #{{id}} a fost expediată',
      lead: 'Am predat coletul curierului.',
    },
  }),
  refused: customerMail(orders, {
    owed: ({ fulfilmentState }) => fulfilmentState === 'refused' && ONCE,
    parts: [moneyBack, parcelSummary],
    en: {
      name: 'Parcel refused',
      subject: 'Order #{{id}} came back to us',
      lead: 'The courier could not hand over your parcel, so the order is closed. If you still want it, reply to this message.',
    },
    ro: {
      name: 'Colet refuzat',
      subject: 'Comanda #{{id}} s-a întors la noi',
      lead: 'Curierul nu ți-a putut preda coletul, așa că am închis comanda. Dacă îl mai dorești, răspunde la acest mesaj.',
    },
  }),
  lost: customerMail(orders, {
    owed: ({ fulfilmentState }) => fulfilmentState === 'lost' && ONCE,
    parts: [moneyBack, parcelSummary],
    en: {
      name: 'Parcel lost',
      subject: 'The parcel of order #{{id}} was lost',
      lead: 'We are sorry: the courier has lost your parcel, so the order is closed. Reply to this message if you would like the same items again.',
    },
    ro: {
      name: 'Colet pierdut',
      subject: 'Coletul comenzii #{{id}} s-a pierdut',
      lead: 'Ne pare rău: curierul a pierdut coletul, așa că am închis comanda. Răspunde la acest mesaj dacă vrei din nou aceleași produse.',
    },
  }),
  expired: customerMail(orders, {
    owed: (order) => isCancelled(order) && order.cancelReason === 'expired' && order.holdId,
    perishable: true,
    parts: [moneyBack, orderSummary],
    en: {
      name: 'Order expired',
      subject: 'Order #{{id}} has expired',
      lead: 'The time to pay has passed, so the items are back on sale. If your money is on its way, reply to this message: we can reopen the order while the stock lasts.',
    },
    ro: {
      name: 'Comandă expirată',
      subject: 'Comanda #{{id}} a expirat',
      lead: 'Termenul de plată a trecut, așa că produsele sunt din nou la vânzare. Dacă banii sunt pe drum, răspunde la acest mesaj: putem redeschide comanda, în limita stocului.',
    },
  }),
  cancelled: customerMail(orders, {
    owed: (order) => isCancelled(order) && order.cancelReason !== 'expired' && order.holdId,
    parts: [moneyBack, orderSummary],
    en: { name: 'Cancellation', subject: 'Order #{{id}} is cancelled', lead: 'Your order is cancelled.' },
    ro: { name: 'Anulare', subject: 'Comanda #{{id}} a fost anulată', lead: 'Comanda ta a fost anulată.' },
  }),
  // A reopened order looks like any open one, so its event queues this.
  reopened: customerMail(orders, {
    isOutdated: (order, { cause }) => cause !== order.holdId || isVoid(order),
    parts: [howToPay, destination, orderSummary],
    en: {
      name: 'Order reopened',
      subject: 'Order #{{id}} is open again',
      lead: 'We have reopened your order at its original prices, and its items are held for you.',
    },
    ro: {
      name: 'Comandă redeschisă',
      subject: 'Comanda #{{id}} a fost redeschisă',
      lead: 'Am redeschis comanda la prețurile inițiale și ți-am rezervat din nou produsele.',
    },
  }),
};
