import { lineOf, sellsNothing } from '@rigshop/contracts/order-rules';
import type { LineQuantity, OrderEdit, OrderLine, OrderSnapshot } from '@rigshop/contracts/orders';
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
    repriced: 'New price',
    insteadOf: '{{name}}: {{price}} instead of {{before}}',
    before: 'Earlier total',
    surplus: 'We will return the {{amount}} that you paid above the new total.',
    covered: 'What you have paid covers it, so there is nothing more to pay.',
  },
  ro: {
    removed: 'Am scos',
    added: 'Am adăugat',
    repriced: 'Preț nou',
    insteadOf: '{{name}}: {{price}} în loc de {{before}}',
    before: 'Totalul anterior',
    surplus: 'Îți restituim {{amount}}, cât ai plătit peste noul total.',
    covered: 'Suma plătită acoperă noul total, așa că nu mai ai nimic de plată.',
  },
});

/** Another price takes a line off and adds a new one, which to the buyer is the same goods. */
function netChanges(
  order: OrderSnapshot,
  edit: OrderEdit,
): Pick<OrderEdit, 'added' | 'removed'> & { repriced: [was: OrderLine, now: OrderLine][] } {
  const { added, removed } = structuredClone(edit);
  const repriced: [OrderLine, OrderLine][] = [];
  for (const off of removed)
    for (const on of added) {
      const [was, now] = [lineOf(order, off.line), lineOf(order, on.line)];
      const units = Math.min(off.quantity, on.quantity);
      if (!was || !now || units === 0 || was.id !== now.id || was.name.ro !== now.name.ro) continue;
      off.quantity -= units;
      on.quantity -= units;
      if (was.unitPrice !== now.unitPrice) repriced.push([was, now]);
    }
  return { added, removed, repriced };
}

function changes(order: OrderSnapshot, context: MailContext): Body {
  const { language, mail } = context;
  const edit: OrderEdit | undefined = order.edits?.find(({ revision }) => String(revision) === mail.cause);
  if (!edit) throw new Error('A mail names an edit that its order does not have');
  const t = texts(language);
  const named = (lines: LineQuantity[]): string =>
    lines
      .filter(({ quantity }) => quantity > 0)
      .map(({ line, quantity }) => `${quantity} × ${lineOf(order, line)?.name[language]}`)
      .join('; ');
  const { added, removed, repriced } = netChanges(order, edit);
  const prices = repriced.map(([was, { name, unitPrice }]) =>
    t('insteadOf', { name: name[language], price: formatLei(unitPrice), before: formatLei(was.unitPrice) }),
  );
  const facts: Pair[] = [
    [t('removed'), named(removed)],
    [t('added'), named(added)],
    [t('repriced'), prices.join('; ')],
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
