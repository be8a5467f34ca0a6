import { refundsByTransfer, type OrderReturn } from '@rigshop/contracts/orders';
import { hasLeft, isOpenReturn, isWithdrawnUnpaid } from '@rigshop/contracts/standing';
import { formatLei } from '@rigshop/money';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { RECEIPT_METHODS } from '../payment-methods';
import type { Body, Matter, Pair } from './letter';
import { unlinked } from './typed-text';

export function returnOf({ order, cause }: Matter): OrderReturn {
  const found = order.returns.find(({ id }) => id === cause);
  if (!found) throw new Error('A mail names a return that its order does not have');
  return found;
}

export function returnedLines(matter: Matter): Body {
  const { order, language, texts } = matter;
  return {
    lines: returnOf(matter).lines.map(({ line, quantity }): Pair => [
      order.pricing.lines[line]?.name[language] ?? '',
      `${quantity} ${texts.label.units}`,
    ]),
  };
}

export function askForIban(matter: Matter): Body {
  const request = returnOf(matter);
  if (
    (request.iban !== null && !request.ibanUnconfirmed) ||
    !isOpenReturn(request) ||
    !refundsByTransfer(matter.order.details, matter.order.paidBy, hasLeft(matter.order))
  )
    return {};
  const { needsIban, confirmIban, label } = matter.texts;
  return request.ibanUnconfirmed
    ? { paragraphs: [confirmIban], action: { label: label.confirmIban } }
    : { paragraphs: [needsIban], action: { label: label.giveIban } };
}

export function staffNote(matter: Matter): Body {
  const { note } = returnOf(matter);
  return { paragraphs: [note && `${matter.texts.label.note}: ${note}`] };
}

/** What was declared, and when: the acknowledgement that the law asks for. */
export function declaration(matter: Matter): Body {
  const {
    order,
    language,
    texts: { label },
  } = matter;
  const { fullName, requestedAt, reason, iban, ibanUnconfirmed } = returnOf(matter);
  return {
    facts: [
      [label.declaredAt, `${formatDateTime(requestedAt, language)} (${label.romanianTime})`],
      [label.name, unlinked(fullName)],
      [label.order, `#${order.id}, ${formatDate(order.createdAt, language)}`],
      ['E-mail', order.details.email],
      [label.reason, unlinked(reason)],
      ['IBAN', iban && `…${iban.slice(-4)}${ibanUnconfirmed ? ` (${label.unconfirmed})` : ''}`],
    ],
  };
}

export function whatFollowsWithdrawal(matter: Matter): Body {
  const { order, texts, settings, language } = matter;
  const { basis, refundBy } = returnOf(matter);
  if (basis === 'late') return { paragraphs: [texts.afterWithdrawal.late] };
  const sendsBack = order.kind === 'product' && hasLeft(order);
  return {
    paragraphs: [
      sendsBack ? texts.afterWithdrawal.sendBack : texts.afterWithdrawal.notLeft,
      order.kind === 'product' && isWithdrawnUnpaid(order) && texts.afterWithdrawal.unpaid,
    ],
    facts: [
      [texts.label.returnTo, sendsBack && settings.shop.address],
      [texts.label.refundBy, (order.amountPaid > 0 || sendsBack) && formatDate(refundBy, language)],
    ],
  };
}

export function refundDetails({ order, cause, language, texts: { label } }: Matter): Body {
  const refund = order.refunds.find(({ id }) => id === cause);
  if (!refund) throw new Error('A mail names a refund that its order does not have');
  return {
    facts: [
      [label.refunded, formatLei(refund.amount)],
      [label.refundedBy, RECEIPT_METHODS[refund.method][language]],
    ],
    lines: refund.lines.map(({ line, quantity, total }): Pair => [
      line === 'delivery' ? label.delivery : `${quantity} × ${order.pricing.lines[line]?.name[language]}`,
      formatLei(total),
    ]),
  };
}
