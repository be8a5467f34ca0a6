import {
  isPaidToCourier,
  isVoid,
  MONEY_FLAGS,
  reductionIn,
  sellsNothing,
  lineOf,
} from '@rigshop/contracts/order-rules';
import type { OrderEdit, OrderFlag, OrderRefund, OrderSnapshot } from '@rigshop/contracts/orders';
import { isReverseCharged } from '@rigshop/contracts/reverse-charge';
import { formatLei, minus, sum, type Bani } from '@rigshop/money';
import { customerMail, shopNotice } from '../mail/customer-mails';
import type { Body, MailContext, Pair } from '../mail/template';
import { advanceDueOn, paidForSale } from '../orders/progress';
import { RECEIPT_METHODS } from '../payment-methods';
import { awaitedGoods, destination, howToPay, orderSummary, saleFacts } from './parts';
import { orders } from './topic';

const MONEY: Record<(typeof MONEY_FLAGS)[number], [subject: string, advice: string]> = {
  reverse_charge_due: [
    'Taxare inversă de aplicat',
    'ANAF arată că firma este plătitoare de TVA, deci comanda intră la taxare inversă. Schimbă totalul din pagina comenzii.',
  ],
  reverse_charge_not_due: [
    'TVA de adăugat',
    'ANAF arată că firma nu este plătitoare de TVA, dar comanda este cu taxare inversă. Vorbește cu clientul și schimbă totalul din pagina comenzii.',
  ],
  reverse_charge_ended: [
    'Taxare inversă expirată',
    'Comanda nu a fost plătită până în ultima zi a taxării inverse. Dacă măsura nu a fost prelungită, vorbește cu clientul și schimbă totalul din pagina comenzii.',
  ],
  partly_paid: [
    'Plată parțială',
    'Comanda nu este plătită integral. Așteaptă restul sau ia legătura cu clientul.',
  ],
  overpaid: ['Plată în plus', 'A intrat mai mult decât totalul comenzii. Restituie diferența.'],
  paid_but_cancelled: [
    'Bani de restituit',
    'Vânzarea nu mai are loc, dar banii sunt la noi. Restituie-i sau, dacă a expirat, redeschide comanda.',
  ],
  refund_failed: [
    'Rambursare eșuată',
    'Banii nu au ajuns la client. Reîncearcă sau trimite-i prin transfer.',
  ],
  parcel_lost: [
    'Colet pierdut',
    'Un colet al comenzii s-a pierdut. Rambursează produsele din el și cere despăgubiri curierului.',
  ],
  provider_mismatch: [
    'Sumă neașteptată',
    'Procesatorul de plăți raportează altă sumă decât cea cerută. Verifică plata în contul lui.',
  ],
  provider_dispute: [
    'Plată contestată',
    'Clientul a contestat plata. Răspunde în contul procesatorului de plăți, în termenul dat de acesta.',
  ],
  paid_after_dispatch: [
    'Plată după expediere',
    'Coletul a plecat cu ramburs, dar au intrat bani pe altă cale. Anulează sau scade rambursul la curier.',
  ],
  provider_problem: [
    'Problemă de plată',
    'Procesatorul de plăți semnalează o problemă. Verifică plata în contul lui.',
  ],
};

function awaitsBuyer(order: OrderSnapshot): boolean {
  const isDue = ['unpaid', 'failed', 'partly_paid'].includes(order.paymentState) && order.payBy !== null;
  return isDue && !sellsNothing(order);
}

/** The courier's payout is no news to a buyer who has had their money back since. */
function isLatePayout(order: OrderSnapshot): boolean {
  return isPaidToCourier(order) && order.refunds.length > 0;
}

/** What was paid before the total rose is no news, nor is an exchange whose rest is paid at handover. */
function isNewPartPayment(order: OrderSnapshot): boolean {
  const { paymentState, wasPaid, amountPaid, paidBy, repricing } = order;
  if (paidBy === 'exchange' && order.details.paymentMethod === 'cash') return false;
  return (
    !sellsNothing(order) && paymentState === 'partly_paid' && !wasPaid && amountPaid !== repricing?.amountPaid
  );
}

/** The edit that last changed the total, unless reverse charge has since. */
function repricingEdit({ edits, repricing }: OrderSnapshot): OrderEdit | undefined {
  return edits?.find(({ revision }) => revision === repricing?.revision);
}

/** A paid order that an edit made dearer is paid a second time. */
function paidDifference(order: OrderSnapshot): string | false {
  const { paymentState, amountPaid, repricing } = order;
  const edit = repricingEdit(order);
  return (
    !!edit?.wasPaid &&
    paymentState === 'paid' &&
    amountPaid !== repricing?.amountPaid &&
    `edit-${edit.revision}`
  );
}

/** Staff who change a total or make an exchange have seen what that leaves to settle. */
function isOwnDoing(order: OrderSnapshot, flag: OrderFlag): boolean {
  const isEdited =
    repricingEdit(order)?.returnId === null && order.amountPaid === order.repricing?.amountPaid;
  return (isEdited || order.paidBy === 'exchange') && (flag === 'overpaid' || flag === 'partly_paid');
}

/** It names what is left to pay even to a buyer who has the goods, or says that they have paid the old total. */
function newTotal(order: OrderSnapshot, context: MailContext): Body {
  const { t } = context;
  const due = minus(order.total, paidForSale(order));
  const payment = howToPay(order, context);
  return {
    facts: [
      [t('label.received'), order.amountPaid > 0 && formatLei(order.amountPaid)],
      [t('label.due'), due > 0 && formatLei(due)],
    ],
    ...payment,
    paragraphs: [
      t(isReverseCharged(order.lines) ? 'repriced.withoutVat' : 'repriced.withVat', {
        total: formatLei(order.total),
      }),
      order.flags.includes('overpaid') && t('repriced.surplus'),
      ...(payment.paragraphs ?? []),
    ],
  };
}

function advanceAsked(order: OrderSnapshot, { t }: MailContext): Body {
  return { lead: t('advance.asked', { amount: formatLei(advanceDueOn(order)) }) };
}

function advanceArrived(order: OrderSnapshot, { t }: MailContext): Body {
  if (!order.advance?.amount || advanceDueOn(order) > 0) return {};
  return { subject: t('advance.arrivedSubject', { id: order.id }), lead: t('advance.arrived') };
}

function receipt({ amountPaid, details }: OrderSnapshot, { t, settings }: MailContext): Body {
  return {
    paragraphs: [
      !details.billingAddress && !settings.invoicing.invoicedElsewhere && t('needsBillingAddress'),
    ],
    facts: [[t('label.received'), formatLei(amountPaid)]],
  };
}

const offSale = ({ lines }: OrderRefund): Bani => sum(lines.map(({ total }) => total));

function refundDetails(order: OrderSnapshot, { mail, language, t }: MailContext): Body {
  const refund = order.refunds.find(({ id }) => id === mail.cause);
  if (!refund) throw new Error('A mail names a refund that its order does not have');
  // The first part of a refund that goes back in two ways names the lines of both.
  const isWhole = order.refunds[order.refunds.indexOf(refund) + 1]?.lines.length !== 0;
  const rest = minus(offSale(refund), refund.amount);
  const offDebt = isWhole ? rest : 0;
  const paragraphs = [refund.method !== 'cash' && t('refundDelay')];
  const facts: Pair[] = [
    [t('label.offDebt'), offDebt > 0 && formatLei(offDebt)],
    [t('label.refunded'), formatLei(refund.amount)],
    [t('label.refundedBy'), RECEIPT_METHODS[refund.method][language]],
  ];
  const reduction = reductionIn(refund.lines);
  if (reduction > 0 && !refund.toOrder)
    return {
      facts,
      paragraphs,
      ...(offDebt <= 0 && { lead: t('reduced', { amount: formatLei(reduction) }) }),
    };
  const { toOrder, amount } = refund;
  const inExchange = toOrder && {
    subject: t('exchanged.subject', { id: order.id }),
    lead: t('exchanged.lead', { amount: formatLei(amount), toOrder }),
    paragraphs: [!order.paymentTerms && rest > 0 && t('exchanged.rest', { amount: formatLei(rest) })],
    facts: [],
  };
  return {
    facts,
    paragraphs,
    ...inExchange,
    lines: refund.lines.map(({ line, quantity, total }): Pair => [
      line === 'delivery' ? t('label.delivery') : `${quantity} × ${lineOf(order, line)?.name[language]}`,
      formatLei(total),
    ]),
  };
}

/** An expired order can be reopened, and each of its lives has its own hold id. */
export const PAYMENT_MAILS = {
  repriced: customerMail(orders, {
    owed: (order) => !sellsNothing(order) && !repricingEdit(order) && (order.repricing?.revision ?? false),
    perishable: true,
    parts: [newTotal, orderSummary],
    name: { en: 'New total', ro: 'Total nou' },
    subject: { en: 'The total of order #{{id}} has changed', ro: 'Totalul comenzii #{{id}} s-a schimbat' },
    lead: {
      en: 'We have worked out the VAT on your order again.',
      ro: 'Am recalculat TVA-ul comenzii tale.',
    },
  }),
  advance_asked: customerMail(orders, {
    owed: (order) => advanceDueOn(order) > 0 && (order.advance?.revision ?? false),
    perishable: true,
    parts: [advanceAsked, howToPay, orderSummary],
    name: { en: 'Advance asked for', ro: 'Cerere de avans' },
    subject: { en: 'The advance for order #{{id}}', ro: 'Avansul pentru comanda #{{id}}' },
    lead: { en: 'We ask for an advance on your order.', ro: 'Te rugăm să plătești un avans pentru comandă.' },
  }),
  reminder: customerMail(orders, {
    owed: (order) => order.reminded && awaitsBuyer(order) && order.holdId,
    perishable: true,
    parts: [howToPay, orderSummary],
    name: { en: 'Payment reminder', ro: 'Reamintire de plată' },
    subject: { en: 'Order #{{id}} is waiting for you', ro: 'Comanda #{{id}} te așteaptă' },
    lead: {
      en: 'We are still holding your items, but the order is not paid yet. If you have just paid, please ignore this message.',
      ro: 'Îți păstrăm în continuare produsele, dar comanda nu este încă plătită. Dacă tocmai ai plătit, ignoră acest mesaj.',
    },
  }),
  shop_payment_claimed: shopNotice(orders, {
    owed: (order) =>
      !isVoid(order) && order.paymentState === 'claimed' && `${order.holdId}/${order.amountPaid}`,
    perishable: true,
    name: { en: 'To the shop: payment reported', ro: 'Către magazin: plată anunțată' },
    write: (order, context) => [
      `Clientul anunță plata comenzii #${order.id}`,
      'Verifică extrasul și înregistrează plata după ce intră banii.',
      saleFacts(order, context),
    ],
  }),
  part_paid: customerMail(orders, {
    owed: (order) => isNewPartPayment(order) && order.amountPaid,
    perishable: true,
    parts: [advanceArrived, howToPay, orderSummary],
    name: { en: 'Part payment', ro: 'Plată parțială' },
    subject: {
      en: 'Part of the payment for order #{{id}} has arrived',
      ro: 'Am primit o parte din plata comenzii #{{id}}',
    },
    lead: {
      en: 'Thank you. The amount does not cover the whole order yet.',
      ro: 'Îți mulțumim! Suma nu acoperă încă toată comanda.',
    },
  }),
  paid: customerMail(orders, {
    owed: (order) =>
      order.wasPaid &&
      order.total > 0 &&
      order.amountPaid > 0 &&
      !order.details.atTill &&
      !isLatePayout(order)
        ? [order.paymentRevision, paidDifference(order)]
        : [],
    parts: [receipt, awaitedGoods, destination, orderSummary],
    name: { en: 'Payment received', ro: 'Plată primită' },
    subject: { en: 'Payment received for order #{{id}}', ro: 'Am primit plata pentru comanda #{{id}}' },
    lead: { en: 'Your payment has arrived. Thank you.', ro: 'Plata ta a ajuns la noi. Îți mulțumim!' },
  }),
  refunded: customerMail(orders, {
    // Of what only lowers a debt, the storno tells.
    owed: ({ refunds }) =>
      refunds.map(
        (each) => each.state === 'completed' && (each.amount > 0 || offSale(each) === 0) && each.id,
      ),
    perishable: true,
    parts: [refundDetails],
    name: { en: 'Refund sent', ro: 'Rambursare trimisă' },
    subject: { en: 'Refund for order #{{id}}', ro: 'Rambursare pentru comanda #{{id}}' },
    lead: {
      en: 'We have sent your money back.',
      ro: 'Ți-am restituit banii.',
    },
  }),
  shop_money: shopNotice(orders, {
    // A flag that returns after more money has moved is news again.
    owed: (order) =>
      MONEY_FLAGS.map(
        (flag) =>
          order.flags.includes(flag) &&
          !isOwnDoing(order, flag) &&
          `${flag}/${flag === 'refund_failed' ? order.refunds.length : order.amountPaid}`,
      ),
    name: { en: 'To the shop: money to check', ro: 'Către magazin: bani de verificat' },
    write(order, context) {
      const flag = MONEY_FLAGS.find((each) => context.mail.cause.startsWith(each));
      const [subject, advice] = MONEY[flag ?? 'provider_problem'];
      return [`${subject} la comanda #${order.id}`, advice, saleFacts(order, context)];
    },
  }),
};
