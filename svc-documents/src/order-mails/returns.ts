import type { OrderReturn, OrderSnapshot } from '@rigshop/contracts/orders';
import {
  hasLeft,
  isOpenReturn,
  isSplit,
  isWithdrawnUnpaid,
  lineOf,
  refundsByTransfer,
} from '@rigshop/contracts/order-rules';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { customerMail, shopNotice } from '../mail/customer-mails';
import type { Body, MailContext, Pair } from '../mail/template';
import { unlinked } from '../mail/typed-text';
import { unitsSent } from '../orders/progress';
import { orders } from './topic';

const BASIS: Record<OrderReturn['basis'], string> = {
  statutory: 'În cele 14 zile legale',
  policy: 'În termenul oferit de magazin',
  late: 'În afara termenului',
};

function returnOf(order: OrderSnapshot, { mail }: MailContext): OrderReturn {
  const found = order.returns.find(({ id }) => id === mail.cause);
  if (!found) throw new Error('A mail names a return that its order does not have');
  return found;
}

/** The units were taken off an unpaid order, and that was the end of it. */
function loweredOrder({ edits = [] }: OrderSnapshot, returnId: string): boolean {
  return edits.some((edit) => edit.returnId === returnId);
}

function returnedLines(order: OrderSnapshot, context: MailContext): Body {
  return {
    lines: returnOf(order, context).lines.map(({ line, quantity }): Pair => [
      lineOf(order, line)?.name[context.language] ?? '',
      `${quantity} ${context.t('label.units')}`,
    ]),
  };
}

function askForIban(order: OrderSnapshot, context: MailContext): Body {
  const request = returnOf(order, context);
  const hasIban = request.iban !== null && !request.ibanUnconfirmed;
  if (hasIban || !isOpenReturn(request) || !refundsByTransfer(order.details, order.paidBy, hasLeft(order)))
    return {};
  const ask = request.ibanUnconfirmed ? 'confirmIban' : 'giveIban';
  return { paragraphs: [context.t(ask)], action: { label: context.t(`label.${ask}`) } };
}

function staffNote(order: OrderSnapshot, context: MailContext): Body {
  const { note } = returnOf(order, context);
  return { paragraphs: [note && `${context.t('label.note')}: ${note}`] };
}

/** What was declared, and when: the acknowledgement that the law asks for. */
function declaration(order: OrderSnapshot, context: MailContext): Body {
  const { t, language } = context;
  const { fullName, requestedAt, reason, iban, ibanUnconfirmed } = returnOf(order, context);
  return {
    facts: [
      [t('label.declaredAt'), `${formatDateTime(requestedAt, language)} (${t('label.romanianTime')})`],
      [t('label.name'), unlinked(fullName)],
      [t('label.order'), `#${order.id}, ${formatDate(order.createdAt, language)}`],
      ['E-mail', order.details.email],
      [t('label.reason'), unlinked(reason)],
      ['IBAN', iban && `…${iban.slice(-4)}${ibanUnconfirmed ? ` (${t('label.unconfirmed')})` : ''}`],
    ],
  };
}

function nextSteps(order: OrderSnapshot, context: MailContext): Body {
  const { t, settings, language } = context;
  const { basis, refundBy, lines } = returnOf(order, context);
  if (loweredOrder(order, context.mail.cause)) return { paragraphs: [t('afterWithdrawal.lowered')] };
  if (basis === 'late') return { paragraphs: [t('afterWithdrawal.late')] };
  const goodsLeft = order.kind === 'product' && hasLeft(order);
  const sendsBack = goodsLeft && (!isSplit(order) || lines.some(({ line }) => unitsSent(order, line) > 0));
  return {
    paragraphs: [
      t(sendsBack ? 'afterWithdrawal.sendBack' : 'afterWithdrawal.notLeft'),
      order.kind === 'product' && isWithdrawnUnpaid(order) && t('afterWithdrawal.unpaid'),
    ],
    facts: [
      [t('label.returnTo'), sendsBack && settings.shop.address],
      [t('label.refundBy'), (order.amountPaid > 0 || goodsLeft) && formatDate(refundBy, language)],
    ],
  };
}

/** A refunded return is told of by its refund's own mail. */
export const RETURN_MAILS = {
  withdrawal: customerMail(orders, {
    owed: ({ returns }) => returns.map(({ id }) => id),
    parts: [declaration, nextSteps, askForIban, returnedLines],
    name: { en: 'Withdrawal acknowledged', ro: 'Confirmarea retragerii' },
    subject: {
      en: 'We have received your withdrawal from order #{{id}}',
      ro: 'Am primit retragerea ta din comanda #{{id}}',
    },
    lead: {
      en: 'You have declared that you withdraw from the contract for the items below. Keep this message as your proof.',
      ro: 'Ai declarat că te retragi din contract pentru articolele de mai jos. Păstrează acest mesaj ca dovadă.',
    },
  }),
  shop_withdrawal: shopNotice(orders, {
    owed: ({ returns }) => returns.map(({ id }) => id),
    name: { en: 'To the shop: withdrawal', ro: 'Către magazin: retragere' },
    write(order, context) {
      const { id, basis, refundBy } = returnOf(order, context);
      const isSettled = loweredOrder(order, id);
      const facts: Pair[] = [
        ['Încadrare', BASIS[basis]],
        ['Termen de rambursare', !isSettled && formatDate(refundBy, 'ro')],
      ];
      const parts = [declaration(order, context), { facts }, returnedLines(order, context)];
      const lead = isSettled
        ? 'Un client a renunțat la o parte dintr-o comandă neplătită. Produsele au fost scoase din ea, iar restul merge mai departe.'
        : 'Un client s-a retras din contract.';
      return [`Retragere din comanda #${order.id}`, lead, ...parts];
    },
  }),
  return_received: customerMail(orders, {
    owed: ({ returns }) => returns.map(({ id, state }) => state === 'received' && id),
    parts: [staffNote, askForIban, returnedLines],
    name: { en: 'Return received', ro: 'Retur primit' },
    subject: {
      en: 'Your return from order #{{id}} has arrived',
      ro: 'Am primit returul din comanda #{{id}}',
    },
    lead: {
      en: 'The items are with us. We are checking them, and will write again when the refund is sent.',
      ro: 'Produsele au ajuns la noi. Le verificăm și îți scriem din nou când trimitem banii.',
    },
  }),
  return_rejected: customerMail(orders, {
    owed: ({ returns }) => returns.map(({ id, state }) => state === 'rejected' && id),
    parts: [staffNote, returnedLines],
    name: { en: 'Return rejected', ro: 'Retur respins' },
    subject: {
      en: 'We cannot accept your return from order #{{id}}',
      ro: 'Nu putem accepta returul din comanda #{{id}}',
    },
    lead: {
      en: 'The reason is below. If you disagree, reply to this message. Your rights under the warranty are not affected.',
      ro: 'Găsești motivul mai jos. Dacă nu ești de acord, răspunde la acest mesaj. Drepturile din garanție rămân neschimbate.',
    },
  }),
  return_closed: customerMail(orders, {
    owed: (order) =>
      order.returns.map(({ id, state }) => state === 'closed' && !loweredOrder(order, id) && id),
    parts: [staffNote, returnedLines],
    name: { en: 'Return closed', ro: 'Retur închis' },
    subject: {
      en: 'Your return from order #{{id}} is closed',
      ro: 'Returul din comanda #{{id}} a fost închis',
    },
    lead: {
      en: 'There is nothing more for you to do. If you have a question, reply to this message.',
      ro: 'Nu mai ai nimic de făcut. Dacă ai o întrebare, răspunde la acest mesaj.',
    },
  }),
};
