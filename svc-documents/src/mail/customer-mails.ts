import type { OrderDetails } from '@rigshop/contracts/orders';
import type { Localized } from '@rigshop/contracts/wire';
import { orderLinkTo } from '@rigshop/service-kit/identity';
import { defineTexts } from '@rigshop/service-kit/texts';
import {
  footerOf,
  joined,
  type Body,
  type MailContext,
  type MailTemplate,
  type Timing,
  type Topic,
} from './template';
import { nameToGreet } from './typed-text';

/** An order or a job. */
export interface Numbered {
  id: string;
  details: OrderDetails;
}

/** A piece of a mail that several kinds can share. */
export type Part<Item> = (item: Item, context: MailContext) => Body | Promise<Body>;

interface CustomerMail<Item> extends Timing<Item> {
  name: Localized;
  /** It may hold `{{id}}`, and the `{{number}}` of its attachment. */
  subject: Localized;
  lead: Localized;
  parts: Part<Item>[];
}

/** A greeting, the lead, the parts, and a button with the signed link. */
export function customerMail<Item extends Numbered>(
  topic: Topic<Item>,
  definition: CustomerMail<Item>,
): MailTemplate<Item> {
  const { subject, lead, parts } = definition;
  const texts = defineTexts({
    en: { subject: subject.en, lead: lead.en },
    ro: { subject: subject.ro, lead: lead.ro },
  });
  async function write(item: Item, context: MailContext): Promise<Body> {
    const { t, language, document, settings } = context;
    const number = document && 'number' in document.content ? document.content.number : '';
    let body: Body = {
      subject: texts(language)('subject', { id: item.id, number }),
      lead: texts(language)('lead'),
      action: { label: t('label.open'), url: orderLinkTo(context.config, item) },
      footer: footerOf(settings),
    };
    for (const part of parts) body = joined(body, await part(item, context));
    const name = nameToGreet(item.details.fullName);
    return joined({ paragraphs: [name ? t('greeting', { name }) : t('plainGreeting'), body.lead] }, body);
  }
  return { ...definition, topic, write };
}

interface ShopNotice<Item> extends Timing<Item> {
  name: Localized;
  /** Only ever in Romanian. */
  write(item: Item, context: MailContext): [subject: string, lead: string, ...parts: Body[]];
}

/** The shop's own notice, with a button to the back office. */
export function shopNotice<Item extends Numbered>(
  topic: Topic<Item>,
  notice: ShopNotice<Item>,
): MailTemplate<Item> {
  function write(item: Item, context: MailContext): Body {
    const [subject, lead, ...parts] = notice.write(item, context);
    const action = {
      label: context.t('label.open'),
      url: `${context.config.PUBLIC_URL}/admin/orders/${item.id}`,
    };
    return joined({ subject, paragraphs: [lead], action, footer: footerOf(context.settings) }, ...parts);
  }
  return { ...notice, topic, write };
}

export function customerFacts({ details }: Numbered): Body {
  return {
    facts: [
      ['Client', `${details.fullName}, ${details.phone}`],
      ['Firmă', details.company && `${details.company.name}, ${details.company.cui}`],
    ],
  };
}

export function customerNotes({ details }: Numbered): Body {
  return { facts: [['Observații', details.notes]] };
}

export function openingHours(_item: unknown, { settings: { hours }, t }: MailContext): Body {
  return {
    facts: (['weekdays', 'saturday', 'sunday'] as const).map((days) => [
      t(`label.${days}`),
      hours[days] && `${hours[days].opens}–${hours[days].closes}`,
    ]),
  };
}

/** The confirmation is the customer's durable copy of the terms of withdrawal. */
export function terms(sold: 'product' | 'service'): Part<Numbered> {
  return ({ id, details }, { t, settings, language, config: { PUBLIC_URL } }) => {
    const days = t('days', { count: settings.policies.returnDays });
    return {
      smallPrint: details.company ? undefined : t(`withdrawalRight.${sold}`, { days }),
      links: [
        { label: t('label.withdraw'), url: `${PUBLIC_URL}/withdrawal?orderId=${id}&lang=${language}` },
        ...(['terms', 'returns', 'warranty'] as const).map((page) => ({
          label: t(`label.${page}`),
          url: `${PUBLIC_URL}/legal/${page}?lang=${language}`,
        })),
      ],
    };
  };
}
