import { isPaidToCourier, sellsNothing } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { formatLei, minus, type Bani } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { defineTexts } from '@rigshop/service-kit/texts';
import { currentInvoice, fiscalDocumentsOf } from '../invoices/find-invoices';
import { pdfsOf } from '../mail/attached-document';
import { customerMail } from '../mail/customer-mails';
import type { Body, MailContext } from '../mail/template';
import { paidForSale } from '../orders/progress';
import { bankAccount, howToPay } from './parts';
import { orders } from './topic';

const texts = defineTexts({
  en: {
    invoice: 'Invoice',
    dated: '{{number}} of {{day}}',
  },
  ro: {
    invoice: 'Factura',
    dated: '{{number}} din {{day}}',
  },
});

function owedFor(order: OrderSnapshot): Bani {
  return sellsNothing(order) || isPaidToCourier(order) ? 0 : minus(order.total, paidForSale(order));
}

/** The bank's details are there whichever way to pay was chosen last. */
async function debt(order: OrderSnapshot, context: MailContext): Promise<Body> {
  const { sql, t, language, settings } = context;
  const [own, amount] = [texts(language), formatLei(owedFor(order))];
  const invoice = currentInvoice(await fiscalDocumentsOf(sql, order.id));
  const { number, issuedAt } = invoice?.content ?? {};
  const dueOn = order.paymentTerms?.dueOn;
  return {
    facts: [
      [own('invoice'), number && issuedAt && own('dated', { number, day: formatDate(issuedAt, language) })],
      [t('label.dueOn'), dueOn && formatDate(dueOn, language)],
      [t('label.received'), order.amountPaid > 0 && formatLei(order.amountPaid)],
      [t('label.due'), amount],
      ...(settings.bank.iban ? bankAccount(order, context) : []),
    ],
    attachments: await pdfsOf(sql, invoice ? [invoice] : []),
    ...((order.paymentTerms ?? (!order.leftAt && !order.job)) && { action: { label: t('label.pay') } }),
  };
}

export const DEBT_MAILS = {
  terms_granted: customerMail(orders, {
    owed: (order) => owedFor(order) > 0 && order.paymentTerms?.dueOn === null && order.holdId,
    perishable: true,
    parts: [howToPay],
    name: { en: 'Payment terms', ro: 'Plată la termen' },
    subject: { en: 'Order #{{id}} can be paid later', ro: 'Comanda #{{id}} se poate plăti la termen' },
    lead: {
      en: 'We have put this order on payment terms, so it no longer expires unpaid.',
      ro: 'Am aprobat plata la termen pentru această comandă, așa că nu mai expiră dacă rămâne neplătită.',
    },
  }),
  debt_reminder: customerMail(orders, {
    owed: (order) => owedFor(order) > 0 && (order.debtReminder?.number ?? false),
    perishable: true,
    parts: [debt],
    name: { en: 'Reminder of what is owed', ro: 'Reamintire pentru suma datorată' },
    subject: { en: 'Payment reminder for order #{{id}}', ro: 'Reamintire de plată pentru comanda #{{id}}' },
    lead: {
      en: 'Our records show that the sum below is still to be paid. If you have just paid it, thank you, and please ignore this message.',
      ro: 'În evidențele noastre, suma de mai jos a rămas de plată. Dacă tocmai ai achitat-o, îți mulțumim și te rugăm să ignori acest mesaj.',
    },
  }),
};
