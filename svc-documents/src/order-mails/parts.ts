import type { OrderSnapshot, RefundedLine } from '@rigshop/contracts/orders';
import {
  goesByCourier,
  isPaidToCourier,
  isRamburs,
  listTotal,
  reductionIn,
  sellsNothing,
  unitsIn,
} from '@rigshop/contracts/order-rules';
import { reverseChargedVat } from '@rigshop/contracts/reverse-charge';
import { formatLei, minus, plus, share, sum, times, type Bani } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { formatIban } from '@rigshop/romania/identifiers';
import { customerFacts } from '../mail/customer-mails';
import { joined, type Body, type MailContext, type Pair } from '../mail/template';
import { unlinked } from '../mail/typed-text';
import { advanceDueOn, paidForSale, unitsKept } from '../orders/progress';
import { PAYMENT_METHODS } from '../payment-methods';

/** The lines at their listed prices, then the coupon, reverse charge and the delivery, so that they add up to the total. */
export function orderSummary(order: OrderSnapshot, { t, language }: MailContext): Body {
  const { lines, delivery, couponCode, total } = order;
  const discount = sum(lines.map((line) => line.discount));
  const untaxed = reverseChargedVat(lines);
  const items = lines.map((line): Pair =>
    line.type === 'service' && line.total === 0
      ? [line.name[language], t('label.atWorkshop')]
      : [`${line.quantity} × ${line.name[language]}`, formatLei(listTotal(line))],
  );
  const fee = delivery.total > 0 ? formatLei(delivery.total) : t('label.free');
  return {
    lines: [
      ...items,
      [`${t('label.coupon')} ${couponCode}`, discount > 0 && `−${formatLei(discount)}`],
      [t('label.reverseCharge'), untaxed > 0 && `−${formatLei(untaxed)}`],
      [order.details.express ? t('label.express') : t('label.delivery'), goesByCourier(order.details) && fee],
    ],
    total: order.kind === 'service' && total === 0 ? undefined : formatLei(total),
  };
}

/** The summary of what is left of the order after its refunds. Reductions are one row, below the prices as sold. */
export function parcelSummary(order: OrderSnapshot, context: MailContext): Body {
  const refunded = order.refunds.flatMap(({ lines }) => lines);
  const keptOf = (number: RefundedLine['line'], sold: Bani, units: number, whole: number): Bani => {
    const own = refunded.filter(({ line }) => line === number);
    return reductionIn(own) > 0 ? share(sold, units, whole) : minus(sold, ...own.map(({ total }) => total));
  };
  const lines = order.lines.flatMap((line) => {
    const quantity = unitsKept(order, line);
    const total = keptOf(line.line, line.total, quantity, line.quantity);
    const discount = line.reverseCharge
      ? share(line.discount, quantity, line.quantity)
      : minus(times(line.unitPrice, quantity), total);
    return quantity > 0 ? [{ ...line, quantity, total, discount }] : [];
  });
  if (lines.length === 0) return {};
  const fee = keptOf('delivery', order.delivery.total, 1 - unitsIn(refunded, 'delivery'), 1);
  const total = minus(order.total, ...refunded.map((each) => each.total));
  const reduction = minus(plus(fee, ...lines.map((line) => line.total)), total);
  const summary = orderSummary(
    { ...order, lines, delivery: { ...order.delivery, total: fee }, total },
    context,
  );
  const reduced: Pair = [context.t('label.reduction'), reduction > 0 && `−${formatLei(reduction)}`];
  return { ...summary, lines: [...(summary.lines ?? []), reduced] };
}

export function destination(order: OrderSnapshot, { settings, t }: MailContext): Body {
  const { shippingAddress, locker } = order.details;
  if (goesByCourier(order.details) && shippingAddress) {
    const place = [locker?.name, formatAddress(shippingAddress)].filter(Boolean).join(', ');
    return { facts: [[t('label.address'), unlinked(place)]] };
  }
  return {
    facts: [[order.kind === 'service' ? t('label.workshop') : t('label.pickup'), settings.shop.address]],
  };
}

/** A payment moves the day a moment later, so its mail leaves the day to the order's page. */
export function awaitedGoods(order: OrderSnapshot, { t, language }: MailContext): Body {
  const { awaited = [], lines, wasPaid, payBy, missedDay } = order;
  const nameOf = (productId: number): string | undefined =>
    lines.find(({ type, id }) => type === 'product' && id === productId)?.name[language];
  // The catalog's word on a product can come after an edit has taken it off the order.
  const waiting = awaited.filter(
    ({ productId, quantity }) => quantity > 0 && nameOf(productId) !== undefined,
  );
  const goods = waiting.map(({ productId, quantity }) => `${quantity} × ${nameOf(productId)}`).join('; ');
  const due = waiting
    .flatMap(({ dueOn }) => dueOn ?? [])
    .toSorted()
    .at(-1);
  if (!due || wasPaid || missedDay)
    return { paragraphs: [waiting.length > 0 && t('goodsAwaited', { goods })] };
  return {
    paragraphs: [t('goodsDue', { goods, day: formatDate(due, language) }), !!payBy && t('goodsFromPayment')],
  };
}

type Way = 'transfer' | 'online' | 'courier' | 'locker' | 'counter' | 'counterByCard';

function wayToPay({ details, cardOnlyAtCounter }: OrderSnapshot): Way {
  if (details.paymentMethod === 'banktransfer') return 'transfer';
  if (details.paymentMethod !== 'cash') return 'online';
  if (goesByCourier(details)) return details.deliveryMethod === 'locker' ? 'locker' : 'courier';
  return cardOnlyAtCounter ? 'counterByCard' : 'counter';
}

export function bankAccount(order: OrderSnapshot, { settings: { bank }, t }: MailContext): Pair[] {
  return [
    [t('label.holder'), bank.holder],
    ['IBAN', formatIban(bank.iban)],
    [t('label.bank'), bank.name],
    ['SWIFT', bank.swift],
    [t('label.reference'), order.id],
  ];
}

/** Empty when the buyer has nothing more to do about the money. */
export function howToPay(order: OrderSnapshot, context: MailContext): Body {
  const [{ t, language }, terms] = [context, order.paymentTerms];
  const due = minus(order.total, paidForSale(order));
  const isUnderWay = order.paymentState === 'pending' || order.paymentState === 'claimed';
  if (
    due <= 0 ||
    isUnderWay ||
    sellsNothing(order) ||
    (order.handedOverAt && !terms) ||
    isPaidToCourier(order)
  )
    return {};
  const advance = advanceDueOn(order);
  // No courier collects an advance, so the buyer chooses a way on the order's page.
  const waitsForCourier = isRamburs(order.details) && advance === 0;
  const way = isRamburs(order.details) && !waitsForCourier ? 'online' : wayToPay(order);
  // Cash on delivery waits for the shop's confirmation, not for the buyer's money.
  const payBy = !waitsForCourier && order.payBy && formatDateTime(order.payBy, language);
  return {
    paragraphs: [
      terms?.dueOn === null && t('onTerms', { days: t('days', { count: terms.days }) }),
      t(way === 'online' && order.amountPaid > 0 ? 'howToPay.onlineRest' : `howToPay.${way}`),
      !!payBy && t('expires'),
    ],
    facts: [
      ...(way === 'transfer' ? bankAccount(order, context) : []),
      [t('label.received'), order.amountPaid > 0 && formatLei(order.amountPaid)],
      [t('label.advance'), advance > 0 && formatLei(advance)],
      [t(advance > 0 ? 'label.rest' : 'label.due'), due > advance && formatLei(minus(due, advance))],
      [t('label.payBy'), payBy],
      [t('label.dueOn'), terms?.dueOn && formatDate(terms.dueOn, language)],
    ],
    ...(way === 'online' && { action: { label: t('label.pay') } }),
  };
}

/** An invoice or a storno of a sale on terms comes before its money. */
export function stillOwedOnTerms(order: OrderSnapshot, context: MailContext): Body {
  return order.paymentTerms ? howToPay(order, context) : {};
}

/** For the shop: who buys what, and how they pay. */
export function saleFacts(order: OrderSnapshot, context: MailContext): Body {
  const facts: Pair[] = [
    ['Plată', PAYMENT_METHODS[order.details.paymentMethod].ro],
    ['Încasat', order.amountPaid > 0 && formatLei(order.amountPaid)],
  ];
  return joined(customerFacts(order), { facts }, orderSummary(order, context));
}
