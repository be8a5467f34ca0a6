import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { formatLei } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { formatIban } from '@rigshop/romania/identifiers';
import { PAYMENT_METHODS } from '../payment-methods';
import { isForShop, type MailKind } from './owed-mails';
import { TEXTS, type MailTexts } from './texts';

type Pair = [label: string, value: string | null];
type HowToPay = keyof MailTexts['howToPay'];

export interface MailFacts {
  kind: MailKind;
  order: OrderSnapshot;
  settings: Settings;
  invoiceNumber: string;
  link: string;
}

/** Null when this mail should not ask for money. */
function howToPay({ kind, order }: MailFacts): HowToPay | null {
  const { paymentMethod, deliveryMethod } = order.details;
  const asks = kind === 'placed' || kind === 'shipped' || kind === 'ready_for_pickup';
  if (!asks || order.paymentState === 'paid' || order.fulfilmentState === 'cancelled') return null;
  if (paymentMethod !== 'cash') return 'transfer';
  if (deliveryMethod === 'delivery') return 'courier';
  return order.pricing.cardOnlyAtCounter ? 'counterByCard' : 'counter';
}

function facts({ kind, order, settings }: MailFacts, paying: HowToPay | null, language: Language): Pair[] {
  const { label } = TEXTS[language];
  const { details } = order;
  const { bank } = settings;
  const onlyIf = (condition: boolean, pairs: Pair[]): Pair[] => (condition ? pairs : []);
  return [
    ...onlyIf(isForShop(kind), [
      [label.customer, `${details.fullName}, ${details.phone}`],
      [label.payment, PAYMENT_METHODS[details.paymentMethod][language]],
    ]),
    ...onlyIf(paying === 'transfer', [
      [label.holder, bank.holder],
      ['IBAN', formatIban(bank.iban)],
      [label.bank, bank.name],
      ['SWIFT', bank.swift],
      [label.reference, order.id],
    ]),
    ...onlyIf(paying !== null, [[label.due, formatLei(order.pricing.total - order.amountPaid)]]),
    ...onlyIf(kind === 'shipped', [
      [label.courier, order.courier],
      [label.tracking, order.trackingNumber],
    ]),
    ...onlyIf(kind !== 'cancelled' && kind !== 'invoice', [
      details.shippingAddress
        ? [label.address, formatAddress(details.shippingAddress)]
        : [label.pickup, settings.shop.address],
    ]),
  ];
}

function lines({ pricing, details }: OrderSnapshot, language: Language): Pair[] {
  const { label } = TEXTS[language];
  const items = pricing.lines.map(({ type, name, quantity, total }): Pair =>
    type === 'service'
      ? [name[language], label.scheduled]
      : [`${quantity} × ${name[language]}`, formatLei(total)],
  );
  if (details.deliveryMethod === 'pickup') return items;
  return [
    ...items,
    [label.delivery, pricing.delivery.total > 0 ? formatLei(pricing.delivery.total) : label.free],
  ];
}

function toRows(pairs: Pair[]): object[] {
  return pairs.filter(([, value]) => value).map(([label, value]) => ({ label, value }));
}

/** What both the HTML and the text of a mail are made from. The shop's own notices are in Romanian. */
export function mailView(mail: MailFacts): { subject: string } & Record<string, unknown> {
  const { kind, order } = mail;
  const { shop, company } = mail.settings;
  const language = isForShop(kind) ? 'ro' : order.details.language;
  const texts = TEXTS[language];
  const paying = howToPay(mail);
  const values: Record<string, string> = {
    order: order.id,
    invoice: mail.invoiceNumber,
    name: order.details.fullName,
  };
  const fill = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (_match, name: string) => values[name] ?? '');

  return {
    language,
    shop,
    subject: fill(texts.subject[kind]),
    paragraphs: [
      !isForShop(kind) && fill(texts.greeting),
      texts.lead[kind],
      paying && texts.howToPay[paying],
    ].filter(Boolean),
    facts: toRows(facts(mail, paying, language)),
    lines: toRows(lines(order, language)),
    total: formatLei(order.pricing.total),
    action: { label: texts.label.open, url: mail.link },
    footer: [
      [company.name, company.cui, company.registerNumber],
      [shop.address, shop.phone, shop.email],
    ].map((parts) => parts.filter(Boolean).join(' · ')),
  };
}
