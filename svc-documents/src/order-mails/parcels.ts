import { COURIERS } from '@rigshop/contracts/couriers';
import type { Awb, OrderSnapshot, Shipment } from '@rigshop/contracts/orders';
import { awbOf, isSplit, isVoid, lineOf, trackedBy, type Tracked } from '@rigshop/contracts/order-rules';
import { orderLinkTo } from '@rigshop/service-kit/identity';
import { customerMail } from '../mail/customer-mails';
import type { Body, MailContext, Pair } from '../mail/template';
import { destination, howToPay, parcelSummary } from './parts';
import { orders } from './topic';

/** A corrected number is mailed anew. */
function causeOf({ number, trackingNumber }: Shipment): string {
  return `${number > 1 ? `${number}: ` : ''}${trackingNumber ?? ''}`;
}

function shipmentOf({ shipments }: OrderSnapshot, cause: string): Shipment | undefined {
  return shipments.find((each) => causeOf(each) === cause);
}

function tracking(order: OrderSnapshot, parcel: Tracked | undefined, { t, config }: MailContext): Body {
  return {
    facts: [
      [t('label.courier'), parcel?.courier],
      [t('label.tracking'), parcel?.trackingNumber],
    ],
    ...(parcel?.trackingUrl && {
      action: { label: t('label.track'), url: parcel.trackingUrl },
      links: [{ label: t('label.open'), url: orderLinkTo(config, order) }],
    }),
  };
}

function contents(order: OrderSnapshot, shipment: Shipment | undefined, { t, language }: MailContext): Body {
  return {
    lines: shipment?.lines.map(({ line, quantity }): Pair => [
      lineOf(order, line)?.name[language] ?? '',
      `${quantity} ${t('label.units')}`,
    ]),
  };
}

/** A parcel of several lists what it holds, and says whether more follows. */
function dispatch(order: OrderSnapshot, context: MailContext): Body {
  const { t, mail } = context;
  const shipment = shipmentOf(order, mail.cause);
  const isWaiting = !!shipment && awbOf(order, shipment)?.stage === 'created';
  const ofAny = { ...tracking(order, shipment, context), ...(isWaiting && { lead: t('parcel.packed') }) };
  if (!isSplit(order)) return { ...ofAny, ...parcelSummary(order, context) };
  return {
    ...ofAny,
    ...contents(order, shipment, context),
    subject: t('parcel.subject', { id: order.id }),
    paragraphs: [order.unsent ? t('parcel.moreFollows') : t('parcel.nothingFollows')],
  };
}

function awbsFor(purpose: Awb['purpose']): (order: OrderSnapshot) => string[] {
  return ({ awbs = [] }) =>
    awbs.filter((awb) => awb.purpose === purpose && awb.state === 'made').map(({ id }) => id);
}

function awbFacts(order: OrderSnapshot, context: MailContext): Body {
  const { t, mail } = context;
  const awb = order.awbs?.find(({ id }) => id === mail.cause);
  if (!awb) throw new Error('A mail names an AWB that its order does not have');
  const parcel = trackedBy(awb);
  if (awb.purpose !== 'return') return tracking(order, parcel, context);
  const { name, locker, needsPickupOrder } = COURIERS[awb.courier];
  const byCourier = needsPickupOrder ? t('parcel.takeToCourier', { name }) : t('parcel.handToCourier');
  return {
    paragraphs: [awb.lockerCode ? t('parcel.leaveInLocker', { name: locker.name }) : byCourier],
    facts: [...(tracking(order, parcel, context).facts ?? []), [t('label.lockerCode'), awb.lockerCode]],
  };
}

export const PARCEL_MAILS = {
  shipped: customerMail(orders, {
    owed: ({ shipments }) =>
      shipments.filter(({ state }) => state === 'shipped' || state === 'delivered').map(causeOf),
    // Its AWB was cancelled, or its number corrected.
    isOutdated: (order, { cause }) => !shipmentOf(order, cause),
    parts: [howToPay, dispatch, destination],
    name: { en: 'Dispatch notice', ro: 'Anunț de expediere' },
    subject: { en: 'Order #{{id}} is on its way', ro: 'Comanda #{{id}} a fost expediată' },
    lead: { en: 'We have handed your parcel to the courier.', ro: 'Am predat coletul curierului.' },
  }),
  parcel_undelivered: customerMail(orders, {
    owed: (order) =>
      order.shipments.map(
        ({ state, number }) => !isVoid(order) && (state === 'refused' || state === 'lost') && number,
      ),
    perishable: true,
    parts: [
      (order, context) =>
        contents(
          order,
          order.shipments.find(({ number }) => String(number) === context.mail.cause),
          context,
        ),
    ],
    name: { en: 'Parcel not delivered', ro: 'Colet nelivrat' },
    subject: {
      en: 'A parcel of order #{{id}} did not reach you',
      ro: 'Un colet din comanda #{{id}} nu a ajuns la tine',
    },
    lead: {
      en: 'The courier could not hand over the items below. The rest of your order is not affected. Reply to this message to say whether you still want them, or their money back.',
      ro: 'Curierul nu ți-a putut preda produsele de mai jos. Restul comenzii nu este afectat. Răspunde la acest mesaj și spune-ne dacă le mai dorești sau vrei banii înapoi.',
    },
  }),
  return_awb: customerMail(orders, {
    owed: awbsFor('return'),
    perishable: true,
    parts: [awbFacts],
    name: { en: 'Return AWB', ro: 'AWB de retur' },
    subject: { en: 'How to send us your parcel for #{{id}}', ro: 'Cum ne trimiți coletul pentru #{{id}}' },
    lead: {
      en: 'We have booked the transport, and you pay the courier nothing. Pack the items well, in their own box if you have it.',
      ro: 'Am comandat transportul și nu plătești nimic curierului. Ambalează bine produsele, în cutia lor dacă o mai ai.',
    },
  }),
  sent_back: customerMail(orders, {
    owed: awbsFor('send_back'),
    perishable: true,
    parts: [awbFacts],
    name: { en: 'Sent to the customer', ro: 'Trimis clientului' },
    subject: {
      en: 'Your parcel for #{{id}} is on its way',
      ro: 'Coletul tău pentru #{{id}} a fost expediat',
    },
    lead: {
      en: 'We have packed it, and the courier brings it to you. There is nothing to pay on delivery.',
      ro: 'L-am ambalat, iar curierul ți-l aduce. Nu ai nimic de plătit la livrare.',
    },
  }),
};
