import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { isVoid, lineOf } from '@rigshop/contracts/order-rules';
import { formatLei, minus } from '@rigshop/money';
import { customerMail, openingHours } from '../mail/customer-mails';
import { ONCE, type Body, type MailContext } from '../mail/template';
import { awaitedGoods, destination, howToPay, orderSummary, parcelSummary } from './parts';
import { orders } from './topic';

function moneyBack({ amountPaid, refunds }: OrderSnapshot, { t }: MailContext): Body {
  const held = minus(amountPaid, ...refunds.map(({ amount, state }) => (state === 'completed' ? amount : 0)));
  return { paragraphs: [held > 0 && t('moneyBack', { amount: formatLei(held) })] };
}

/** A missed booking has a mail of its own. */
function isCancelled({ fulfilmentState, job }: OrderSnapshot): boolean {
  return fulfilmentState === 'cancelled' && job?.state !== 'no_show';
}

/** The latest edit after which its goods had to be set aside anew. */
function lastRegathered(order: OrderSnapshot): number | undefined {
  return order.edits?.findLast(
    ({ added, isRedirected }) =>
      isRedirected || added.some(({ line }) => lineOf(order, line)?.type === 'product'),
  )?.revision;
}

export const FULFILMENT_MAILS = {
  goods_late: customerMail(orders, {
    owed: ({ missedDay, returns }) =>
      !returns.some(({ state }) => state === 'requested') && (missedDay ?? false),
    perishable: true,
    parts: [awaitedGoods, orderSummary],
    name: { en: 'Goods are late', ro: 'Produsele întârzie' },
    subject: { en: 'Order #{{id}} is running late', ro: 'Comanda #{{id}} întârzie' },
    lead: {
      en: 'We are sorry: goods for your order have not reached us on time. If you would rather not wait, reply to this message, and you will have back whatever you paid for them.',
      ro: 'Ne pare rău: produse din comanda ta nu au ajuns la noi la timp. Dacă nu vrei să mai aștepți, răspunde la acest mesaj și primești înapoi tot ce ai plătit pentru ele.',
    },
  }),
  ready_for_pickup: customerMail(orders, {
    owed: (order) => order.fulfilmentState === 'ready_for_pickup' && (lastRegathered(order) ?? ONCE),
    perishable: true,
    parts: [howToPay, destination, openingHours, parcelSummary],
    name: { en: 'Pickup notice', ro: 'Anunț de ridicare' },
    subject: { en: 'Order #{{id}} is ready for pickup', ro: 'Comanda #{{id}} este gata de ridicare' },
    lead: { en: 'Your order is waiting for you at the shop.', ro: 'Comanda te așteaptă în magazin.' },
  }),
  refused: customerMail(orders, {
    owed: ({ fulfilmentState }) => fulfilmentState === 'refused' && ONCE,
    parts: [moneyBack, parcelSummary],
    name: { en: 'Parcel refused', ro: 'Colet refuzat' },
    subject: { en: 'Order #{{id}} came back to us', ro: 'Comanda #{{id}} s-a întors la noi' },
    lead: {
      en: 'The courier could not hand over your parcel, so the order is closed. If you still want it, reply to this message.',
      ro: 'Curierul nu ți-a putut preda coletul, așa că am închis comanda. Dacă îl mai dorești, răspunde la acest mesaj.',
    },
  }),
  lost: customerMail(orders, {
    owed: ({ fulfilmentState }) => fulfilmentState === 'lost' && ONCE,
    parts: [moneyBack, parcelSummary],
    name: { en: 'Parcel lost', ro: 'Colet pierdut' },
    subject: { en: 'The parcel of order #{{id}} was lost', ro: 'Coletul comenzii #{{id}} s-a pierdut' },
    lead: {
      en: 'We are sorry: the courier has lost your parcel, so the order is closed. Reply to this message if you would like the same items again.',
      ro: 'Ne pare rău: curierul a pierdut coletul, așa că am închis comanda. Răspunde la acest mesaj dacă vrei din nou aceleași produse.',
    },
  }),
  expired: customerMail(orders, {
    owed: (order) => isCancelled(order) && order.cancelReason === 'expired' && order.holdId,
    perishable: true,
    parts: [moneyBack, orderSummary],
    name: { en: 'Order expired', ro: 'Comandă expirată' },
    subject: { en: 'Order #{{id}} has expired', ro: 'Comanda #{{id}} a expirat' },
    lead: {
      en: 'The time to pay has passed, so the items are back on sale. If your money is on its way, reply to this message: we can reopen the order while the stock lasts.',
      ro: 'Termenul de plată a trecut, așa că produsele sunt din nou la vânzare. Dacă banii sunt pe drum, răspunde la acest mesaj: putem redeschide comanda, în limita stocului.',
    },
  }),
  cancelled: customerMail(orders, {
    owed: (order) => isCancelled(order) && order.cancelReason !== 'expired' && order.holdId,
    parts: [moneyBack, orderSummary],
    name: { en: 'Cancellation', ro: 'Anulare' },
    subject: { en: 'Order #{{id}} is cancelled', ro: 'Comanda #{{id}} a fost anulată' },
    lead: { en: 'Your order is cancelled.', ro: 'Comanda ta a fost anulată.' },
  }),
  // A reopened order looks like any open one, so its event queues this.
  reopened: customerMail(orders, {
    isOutdated: (order, { cause }) => cause !== order.holdId || isVoid(order),
    parts: [howToPay, destination, orderSummary],
    name: { en: 'Order reopened', ro: 'Comandă redeschisă' },
    subject: { en: 'Order #{{id}} is open again', ro: 'Comanda #{{id}} a fost redeschisă' },
    lead: {
      en: 'We have reopened your order at its original prices, and its items are held for you.',
      ro: 'Am redeschis comanda la prețurile inițiale și ți-am rezervat din nou produsele.',
    },
  }),
};
