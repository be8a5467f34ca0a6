import type { Settings } from '@rigshop/contracts/catalog';
import type { Language, Localized } from '@rigshop/contracts/wire';
import { lei } from '@rigshop/money';
import { counted } from '@rigshop/romania/text';
import type { Answer } from '../conversation';
import { linkTo, type PagePath } from './links';

export const TOPICS = ['delivery', 'hours', 'warranty', 'returns', 'payment', 'contact'] as const;
export type Topic = (typeof TOPICS)[number];

function delivery({ delivery: rule }: Settings): Localized {
  const [near, city, far] = [rule.daysInBucharest, rule.daysInMajorCities, rule.daysElsewhere].map(
    ({ from, to }) => (from === to ? from : `${from}–${to}`),
  );
  const above = rule.freeAbove === null ? null : lei(rule.freeAbove);
  const cost = {
    ro: [
      `Livrarea în România costă ${lei(rule.fee)}.`,
      rule.freeInBucharest && 'În București este gratuită (nu și în Ilfov).',
      above && `Este gratuită de la ${above}.`,
    ],
    en: [
      `Delivery in Romania costs ${lei(rule.fee)}.`,
      rule.freeInBucharest && 'It is free in Bucharest (but not in Ilfov).',
      above && `It is free from ${above}.`,
    ],
  };
  const costIn = (language: Language, free: string): string =>
    rule.fee === 0 ? free : cost[language].filter(Boolean).join(' ');
  const express = rule.expressFee === null ? null : lei(rule.expressFee);
  return {
    ro: `${costIn('ro', 'Livrarea este gratuită în toată România.')} Durează ${near} zile lucrătoare în București, ${city} în orașele mari și ${far} în restul țării.${express ? ` Livrarea expres costă încă ${express}.` : ''} Ridicarea din magazin este gratuită. Nu livrăm în afara țării.`,
    en: `${costIn('en', 'Delivery is free across Romania.')} It takes ${near} working days in Bucharest, ${city} in major cities and ${far} elsewhere.${express ? ` Express delivery costs another ${express}.` : ''} Pickup from the shop is free. We do not deliver abroad.`,
  };
}

function hours({ hours: { weekdays, saturday, sunday } }: Settings): Localized {
  const times = (day: typeof sunday, closed: string): string => (day ? `${day.opens}–${day.closes}` : closed);
  return {
    ro: `Programul nostru:\nLuni–vineri: ${times(weekdays, 'închis')}\nSâmbătă: ${times(saturday, 'închis')}\nDuminică: ${times(sunday, 'închis')}`,
    en: `Our opening hours:\nMonday to Friday: ${times(weekdays, 'closed')}\nSaturday: ${times(saturday, 'closed')}\nSunday: ${times(sunday, 'closed')}`,
  };
}

function warranty({ policies: { pcWarrantyMonths: months, repairWarrantyDays: days } }: Settings): Localized {
  return {
    ro: `PC-urile au garanție ${counted(months, 'lună', 'luni')}, iar reparațiile ${counted(days, 'zi', 'zile')}. La componente și periferice, perioada este pe pagina produsului. Ca persoană fizică ai oricum garanția legală de doi ani.`,
    en: `PCs have a warranty of ${months} months, and repair work of ${days} days. For parts and peripherals, the period is on the product's page. A consumer always has the two-year legal guarantee.`,
  };
}

function returns({ policies: { returnDays } }: Settings): Localized {
  return {
    ro: `Poți returna un produs în ${counted(returnDays, 'zi', 'zile')} de la livrare. Anunță-ne prin formularul de retragere din subsolul paginii. Transportul de retur îl plătești tu, iar banii îi primești înapoi în cel mult 14 zile.`,
    en: `You can return a product within ${returnDays} days of delivery. Tell us through the withdrawal form at the foot of the page. You pay for sending it back, and we refund you within 14 days.`,
  };
}

/** Which providers have keys is known only to svc-payments, so checkout has the last word on those. */
function payment({ payments }: Settings): Localized {
  const ceiling = lei(payments.cashCeilingPerson);
  return {
    ro: `Poți plăti prin transfer bancar, ramburs la curier (până la ${ceiling} pentru persoane fizice) sau în magazin, cash ori cu cardul. Plățile online active (PayPal, Revolut, Google Pay) apar la finalizarea comenzii. Nu avem plata în rate.`,
    en: `You can pay by bank transfer, cash on delivery (up to ${ceiling} for a person), or at the shop in cash or by card. Checkout shows which online methods are on (PayPal, Revolut, Google Pay). We have no instalment plan.`,
  };
}

function contact({ shop: { address, phone, email } }: Settings): Localized {
  const lines = (intro: string, labels: string[]): string =>
    [
      intro,
      ...[address, phone, email].flatMap((value, at) => (value ? [`${labels[at]}: ${value}`] : [])),
    ].join('\n');
  return {
    ro: lines('Ne poți scrie din pagina de contact, iar un om din echipă îți răspunde.', [
      'Adresă',
      'Telefon',
      'E-mail',
    ]),
    en: lines('You can write to us from the contact page, and a person will answer.', [
      'Address',
      'Phone',
      'E-mail',
    ]),
  };
}

const POLICIES: Record<Topic, [write: (settings: Settings) => Localized, page: PagePath]> = {
  delivery: [delivery, '/legal/delivery'],
  hours: [hours, '/contact'],
  warranty: [warranty, '/legal/warranty'],
  returns: [returns, '/legal/returns'],
  payment: [payment, '/legal/terms'],
  contact: [contact, '/contact'],
};

export function describePolicy(topic: Topic, settings: Settings, language: Language): Answer {
  const [write, page] = POLICIES[topic];
  return { text: write(settings)[language], links: [linkTo(page, language)] };
}
