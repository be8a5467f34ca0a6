import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { customerMail, customerNotes, shopNotice, terms } from '../mail/customer-mails';
import { ONCE, type Body, type MailContext } from '../mail/template';
import { awaitedGoods, destination, howToPay, orderSummary, saleFacts } from './parts';
import { orders } from './topic';

function pendingServices({ lines }: OrderSnapshot, { t }: MailContext): Body {
  return { paragraphs: [lines.some(({ type }) => type === 'service') && t('pendingServices')] };
}

export const PLACING_MAILS = {
  placed: customerMail(orders, {
    owed: ({ job, details }) => !job && !details.atTill && ONCE,
    parts: [howToPay, awaitedGoods, pendingServices, destination, orderSummary, terms('product')],
    name: { en: 'Order confirmation', ro: 'Confirmarea comenzii' },
    subject: { en: 'We have received your order #{{id}}', ro: 'Am primit comanda ta #{{id}}' },
    lead: { en: 'Thank you for your order.', ro: 'Îți mulțumim pentru comandă.' },
  }),
  shop_order_placed: shopNotice(orders, {
    owed: ({ job, details }) => !job && !details.atTill && ONCE,
    name: { en: 'To the shop: new order', ro: 'Către magazin: comandă nouă' },
    write: (order, context) => [
      `Comandă nouă #${order.id}`,
      'Tocmai a fost plasată o comandă.',
      saleFacts(order, context),
      destination(order, context),
      awaitedGoods(order, context),
      customerNotes(order),
    ],
  }),
  link: customerMail(orders, {
    // A corrected e-mail has ended the links in the earlier mails.
    owed: ({ details }) => details.linkRevision || false,
    parts: [],
    name: { en: 'Link to the order', ro: 'Linkul comenzii' },
    subject: { en: 'Your link to order #{{id}}', ro: 'Linkul comenzii tale #{{id}}' },
    lead: {
      en: 'This link lets you see and change your order, so keep it to yourself. If you did not ask for it, you need do nothing.',
      ro: 'Cu acest link îți poți vedea și modifica comanda, așa că nu îl da altcuiva. Dacă nu l-ai cerut tu, nu trebuie să faci nimic.',
    },
  }),
};
