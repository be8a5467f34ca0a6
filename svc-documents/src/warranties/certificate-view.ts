import type { Localized } from '@rigshop/contracts/wire';
import { formatDate } from '@rigshop/romania/dates';
import { translated, type DocumentType } from '../pdf/document-type';
import type { CertificateContent } from './certificate-content';
import { certificateTerms } from './certificate-terms';
import type { CoveredItem } from './cover';
import { texts } from './texts';

function period({ warrantyDays: days, warrantyMonths: months }: CoveredItem): Localized {
  return days === null ? texts.both('months', { count: months }) : texts.both('days', { count: days });
}

/** Where the law gives more than the shop, the certificate states both. */
function periodNotes({ byLaw, ownMonths, startDate }: CoveredItem): Localized[] {
  const own = startDate ? [texts.both('from', { day: formatDate(startDate, 'ro') })] : [];
  if (!byLaw) return own;
  return [
    ...own,
    texts.both('byLaw'),
    ...(ownMonths > 0 ? [texts.both('ownMonths', { count: ownMonths })] : []),
  ];
}

export const certificate: DocumentType<CertificateContent> = {
  template: 'warranty.html',
  texts,
  fileName: ({ order }) => `Warranty-${order.id}`,
  view: (content, say, { PUBLIC_URL }) => ({
    title: say(texts.both('title')),
    number: `CG-${content.order.id}`,
    qrText: `${PUBLIC_URL}/warranty?order=${content.order.id}`,
    host: new URL(PUBLIC_URL).host,
    start: formatDate(content.startDate, 'ro'),
    handedOver: content.handedOver,
    items: content.items.map((item, index) => ({
      position: index + 1,
      name: say(item.name),
      serials: item.serials.join(', '),
      quantity: item.quantity,
      period: say(period(item)),
      periodNotes: periodNotes(item).map(say),
      until: formatDate(item.warrantyEndDate, 'ro'),
    })),
    terms: certificateTerms(content).map(([title, text]) => ({
      title: say(title),
      ...translated(content.language, text),
    })),
  }),
};
