import type { Settings } from '@rigshop/contracts/catalog';
import { ONLINE_METHODS } from '@rigshop/contracts/payment-providers';
import type { Language } from '@rigshop/contracts/wire';
import { lei } from '@rigshop/money';
import { defineTexts } from '@rigshop/service-kit/texts';
import type { Answer } from '../conversation';
import { linkTo, type PagePath } from './links';

export const TOPICS = ['delivery', 'hours', 'warranty', 'returns', 'payment', 'contact'] as const;
export type Topic = (typeof TOPICS)[number];

const texts = defineTexts({
  en: {
    free: 'Delivery is free across Romania.',
    fee: 'Delivery in Romania costs {{amount}}.',
    locker: 'To a locker it costs {{amount}}.',
    step: 'Above {{kg}} kg it costs another {{amount}}.',
    freeInBucharest: 'It is free in Bucharest (but not in Ilfov).',
    freeAbove: 'It is free from {{amount}}.',
    takes: 'It takes {{near}} working days in Bucharest, {{city}} in major cities and {{far}} elsewhere.',
    express: 'Express delivery costs another {{amount}}.',
    pickup: 'Pickup from the shop is free. We do not deliver abroad.',
    hours: 'Our opening hours:\nMonday to Friday: {{weekdays}}\nSaturday: {{saturday}}\nSunday: {{sunday}}',
    closed: 'closed',
    months_one: '{{count}} month',
    months_other: '{{count}} months',
    days_one: '{{count}} day',
    days_other: '{{count}} days',
    warranty:
      "PCs have a warranty of {{months}}, and repair work of {{days}}. For parts and peripherals, the period is on the product's page. A consumer always has the two-year legal guarantee.",
    returns:
      'You can return a product within {{days}} of delivery. Tell us through the withdrawal form at the foot of the page. You pay for sending it back, and we refund you within 14 days.',
    payment:
      'You can pay by bank transfer, cash on delivery (up to {{ceiling}} for a person), or at the shop in cash or by card. Checkout shows which online methods are on ({{brands}}), and whether a card can pay in instalments.',
    contact: 'You can write to us from the contact page, and a person will answer.',
    address: 'Address',
    phone: 'Phone',
    email: 'E-mail',
  },
  ro: {
    free: 'Livrarea este gratuită în toată România.',
    fee: 'Livrarea în România costă {{amount}}.',
    locker: 'La locker costă {{amount}}.',
    step: 'Peste {{kg}} kg costă încă {{amount}}.',
    freeInBucharest: 'În București este gratuită (nu și în Ilfov).',
    freeAbove: 'Este gratuită de la {{amount}}.',
    takes:
      'Durează {{near}} zile lucrătoare în București, {{city}} în orașele mari și {{far}} în restul țării.',
    express: 'Livrarea expres costă încă {{amount}}.',
    pickup: 'Ridicarea din magazin este gratuită. Nu livrăm în afara țării.',
    hours: 'Programul nostru:\nLuni–vineri: {{weekdays}}\nSâmbătă: {{saturday}}\nDuminică: {{sunday}}',
    closed: 'închis',
    months_one: '{{count}} lună',
    months_few: '{{count}} luni',
    months_other: '{{count}} de luni',
    days_one: '{{count}} zi',
    days_few: '{{count}} zile',
    days_other: '{{count}} de zile',
    warranty:
      'PC-urile au garanție {{months}}, iar reparațiile {{days}}. La componente și periferice, perioada este pe pagina produsului. Ca persoană fizică ai oricum garanția legală de doi ani.',
    returns:
      'Poți returna un produs în {{days}} de la livrare. Anunță-ne prin formularul de retragere din subsolul paginii. Transportul de retur îl plătești tu, iar banii îi primești înapoi în cel mult 14 zile.',
    payment:
      'Poți plăti prin transfer bancar, ramburs la curier (până la {{ceiling}} pentru persoane fizice) sau în magazin, cash ori cu cardul. Plățile online active ({{brands}}) apar la finalizarea comenzii, unde vezi și dacă poți plăti în rate cu cardul.',
    contact: 'Ne poți scrie din pagina de contact, iar un om din echipă îți răspunde.',
    address: 'Adresă',
    phone: 'Telefon',
    email: 'E-mail',
  },
});
type T = ReturnType<typeof texts>;

function delivery({ delivery: rule }: Settings, t: T): string {
  const [near = '', city = '', far = ''] = [
    rule.daysInBucharest,
    rule.daysInMajorCities,
    rule.daysElsewhere,
  ].map(({ from, to }) => (from === to ? from : `${from}–${to}`));
  const cost = [
    t('fee', { amount: lei(rule.fee) }),
    rule.lockerFee !== null && t('locker', { amount: lei(rule.lockerFee) }),
    ...rule.weightSteps.map(({ aboveKg, surcharge }) =>
      t('step', { kg: String(aboveKg).replace('.', ','), amount: lei(surcharge) }),
    ),
    rule.freeInBucharest && t('freeInBucharest'),
    rule.freeAbove !== null && t('freeAbove', { amount: lei(rule.freeAbove) }),
  ];
  const express = rule.expressFee !== null && t('express', { amount: lei(rule.expressFee) });
  const sentences = [
    rule.fee === 0 && !rule.lockerFee && rule.weightSteps.length === 0 ? t('free') : cost,
    t('takes', { near, city, far }),
    express,
    t('pickup'),
  ];
  return sentences.flat().filter(Boolean).join(' ');
}

function hours({ hours: { weekdays, saturday, sunday } }: Settings, t: T): string {
  const times = (day: typeof sunday): string => (day ? `${day.opens}–${day.closes}` : t('closed'));
  return t('hours', { weekdays: times(weekdays), saturday: times(saturday), sunday: times(sunday) });
}

function warranty({ policies }: Settings, t: T): string {
  const months = t('months', { count: policies.pcWarrantyMonths });
  return t('warranty', { months, days: t('days', { count: policies.repairWarrantyDays }) });
}

function returns({ policies }: Settings, t: T): string {
  return t('returns', { days: t('days', { count: policies.returnDays }) });
}

/** Which providers have keys is known only to svc-payments, so checkout has the last word on those. */
function payment({ payments }: Settings, t: T): string {
  const brands = Object.values(ONLINE_METHODS).map(({ brand }) => brand);
  return t('payment', { ceiling: lei(payments.cashCeilingPerson), brands: brands.join(', ') });
}

function contact({ shop }: Settings, t: T): string {
  const known = (['address', 'phone', 'email'] as const).filter((key) => shop[key]);
  return [t('contact'), ...known.map((key) => `${t(key)}: ${shop[key]}`)].join('\n');
}

const POLICIES: Record<Topic, [write: (settings: Settings, t: T) => string, page: PagePath]> = {
  delivery: [delivery, '/legal/delivery'],
  hours: [hours, '/contact'],
  warranty: [warranty, '/legal/warranty'],
  returns: [returns, '/legal/returns'],
  payment: [payment, '/legal/terms'],
  contact: [contact, '/contact'],
};

export function describePolicy(topic: Topic, settings: Settings, language: Language): Answer {
  const [write, page] = POLICIES[topic];
  return { text: write(settings, texts(language)), links: [linkTo(page, language)] };
}
