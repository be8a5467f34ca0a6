import { lineOf, sellsNothing } from '@rigshop/contracts/order-rules';
import type { LineQuantity, OrderEdit, OrderSnapshot } from '@rigshop/contracts/orders';
import { balanceOf, formatLei } from '@rigshop/money';
import { defineTexts } from '@rigshop/service-kit/texts';
import { customerMail } from '../mail/customer-mails';
import { joined, type Body, type MailContext, type Pair } from '../mail/template';
import { awaitedGoods, destination, howToPay, orderSummary } from './parts';
import { orders } from './topic';

const texts = defineTexts({
  en: {
    removed: 'Taken off',
    added: 'Added',
    before: 'Earlier total',
    surplus: 'We will return the {{amount}} that you paid above the new total.',
    covered: 'What you have paid covers it, so there is nothing more to pay.',
  },
  ro: {
    removed: 'Am scos',
    added: 'Am adăugat',
    before: 'Totalul anterior',
    surplus: 'Îți restituim {{amount}}, cât ai plătit peste noul total.',
    covered: 'Suma plătită acoperă noul total, așa că nu mai ai nimic de plată.',
  },
});

function changes(order: OrderSnapshot, context: MailContext): Body {
  const { language, mail } = context;
  const edit: OrderEdit | undefined = order.edits?.find(({ revision }) => String(revision) === mail.cause);
  if (!edit) throw new Error('A mail names an edit that its order does not have');
  const t = texts(language);
  const named = (lines: LineQuantity[]): string =>
    lines.map(({ line, quantity }) => `${quantity} × ${lineOf(order, line)?.name[language]}`).join('; ');
  const facts: Pair[] = [
    [t('removed'), named(edit.removed)],
    [t('added'), named(edit.added)],
    [t('before'), edit.totalBefore !== order.total && formatLei(edit.totalBefore)],
  ];
  const { held, outstanding, surplus } = balanceOf(order.total, order.amountPaid, order.refunds);
  const paragraphs = [
    surplus > 0 && t('surplus', { amount: formatLei(surplus) }),
    held > 0 && surplus + outstanding === 0 && t('covered'),
  ];
  return joined({ facts, paragraphs }, edit.isRedirected ? destination(order, context) : {});
}

export const EDIT_MAILS = {
  edited: customerMail(orders, {
    owed: (order) => !sellsNothing(order) && (order.edits?.at(-1)?.revision ?? false),
    perishable: true,
    parts: [changes, howToPay, awaitedGoods, orderSummary],
    name: { en: 'Order changed', ro: 'Comandă modificată' },
    subject: { en: 'Order #{{id}} has changed', ro: 'Comanda #{{id}} a fost modificată' },
    lead: {
      en: 'Here is your order as it now stands. If this is not what you wanted, reply to this message.',
      ro: 'Iată cum arată acum comanda ta. Dacă nu este ce ai vrut, răspunde la acest mesaj.',
    },
  }),
};
