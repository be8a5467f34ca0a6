import type { RefundedLine } from '@rigshop/contracts/orders';
import { sellsNothing } from '@rigshop/contracts/standing';
import { formatLei, sum, type Bani } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { formatDateTime } from '@rigshop/romania/dates';
import { formatIban } from '@rigshop/romania/identifiers';
import { unitsKept } from '../orders/progress';
import type { Body, Matter, Pair } from './letter';
import type { MailTexts } from './texts-en';
import { unlinked } from './typed-text';

/** The lines at their listed prices, then the coupon and the delivery, so that they add up to the total. */
export function orderSummary({ order, texts: { label }, language }: Matter): Body {
  const { lines, delivery, couponCode, total } = order.pricing;
  const discount = sum(lines.map((line) => line.discount));
  const items = lines.map((line): Pair =>
    line.type === 'service' && line.total === 0
      ? [line.name[language], label.atWorkshop]
      : [`${line.quantity} × ${line.name[language]}`, formatLei(line.total + line.discount)],
  );
  const fee = delivery.total > 0 ? formatLei(delivery.total) : label.free;
  return {
    lines: [
      ...items,
      [`${label.coupon} ${couponCode}`, discount > 0 && `−${formatLei(discount)}`],
      [
        order.details.express ? label.express : label.delivery,
        order.details.deliveryMethod === 'delivery' && fee,
      ],
    ],
    total: order.kind === 'service' && total === 0 ? undefined : formatLei(total),
  };
}

/** The summary of what is left of the order after its refunds. */
export function parcelSummary(matter: Matter): Body {
  const { order } = matter;
  const refunded = order.refunds.flatMap(({ lines }) => lines);
  const refundedOf = (position: RefundedLine['line']): Bani =>
    sum(refunded.filter(({ line }) => line === position).map(({ total }) => total));
  const lines = order.pricing.lines.flatMap((line, position) => {
    const [quantity, total] = [unitsKept(order, position), line.total - refundedOf(position)];
    const discount = line.discount > 0 ? line.unitPrice * quantity - total : 0;
    return quantity > 0 ? [{ ...line, quantity, total, discount }] : [];
  });
  if (lines.length === 0) return {};
  const delivery = {
    ...order.pricing.delivery,
    total: order.pricing.delivery.total - refundedOf('delivery'),
  };
  const total = sum(lines.map((line) => line.total)) + delivery.total;
  return orderSummary({
    ...matter,
    order: { ...order, pricing: { ...order.pricing, lines, delivery, total } },
  });
}

export function handover({ order, settings, texts: { label } }: Matter): Pair {
  const { shippingAddress, deliveryMethod } = order.details;
  if (deliveryMethod === 'delivery' && shippingAddress)
    return [label.address, unlinked(formatAddress(shippingAddress))];
  return [order.kind === 'service' ? label.workshop : label.pickup, settings.shop.address];
}

export function openingHours({ settings: { hours }, texts: { label } }: Matter): Pair[] {
  return (['weekdays', 'saturday', 'sunday'] as const).map((days) => [
    label[days],
    hours[days] && `${hours[days].opens}–${hours[days].closes}`,
  ]);
}

function wayToPay({ order: { details, pricing } }: Matter): keyof MailTexts['howToPay'] {
  if (details.paymentMethod === 'banktransfer') return 'transfer';
  if (details.paymentMethod !== 'cash') return 'online';
  if (details.deliveryMethod === 'delivery') return 'courier';
  return pricing.cardOnlyAtCounter ? 'counterByCard' : 'counter';
}

/** Empty when the buyer has nothing more to do about the money. */
export function howToPay(matter: Matter): Body {
  const {
    order,
    settings: { bank },
    texts,
    language,
  } = matter;
  const due = order.pricing.total - order.amountPaid;
  const isUnderWay = order.paymentState === 'pending' || order.paymentState === 'claimed';
  if (due <= 0 || isUnderWay || sellsNothing(order) || order.handedOverAt) return {};
  const { label } = texts;
  const way = wayToPay(matter);
  const account: Pair[] = [
    [label.holder, bank.holder],
    ['IBAN', formatIban(bank.iban)],
    [label.bank, bank.name],
    ['SWIFT', bank.swift],
    [label.reference, order.id],
  ];
  // Cash on delivery waits for the shop's confirmation, not for the buyer's money.
  const payBy = way !== 'courier' && order.payBy && formatDateTime(order.payBy, language);
  return {
    paragraphs: [texts.howToPay[way], !!payBy && texts.expires],
    facts: [
      ...(way === 'transfer' ? account : []),
      [label.received, order.amountPaid > 0 && formatLei(order.amountPaid)],
      [label.due, formatLei(due)],
      [label.payBy, payBy],
    ],
    ...(way === 'online' && { action: { label: label.pay } }),
  };
}

/** Paragraphs and facts follow each other. Of anything else, the last part that has it wins. */
export function joined(...parts: Body[]): Body {
  return {
    ...parts.reduce((all, part) => ({ ...all, ...part }), {}),
    paragraphs: parts.flatMap(({ paragraphs = [] }) => paragraphs),
    facts: parts.flatMap(({ facts = [] }) => facts),
  };
}
