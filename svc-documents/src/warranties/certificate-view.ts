import type { Localized } from '@rigshop/contracts/wire';
import { formatDate } from '@rigshop/romania/dates';
import { counted } from '@rigshop/romania/text';
import { bilingual, labelled, letterheadView, type DocumentView } from '../pdf/letterhead-view';
import type { CertificateContent } from './certificate-content';
import { certificateTerms } from './certificate-terms';
import type { CoveredItem } from './cover';

const LABELS = {
  seller: { ro: 'Vânzător și garant', en: 'Seller and guarantor' },
  start: { ro: 'Garanția începe la', en: 'Cover starts on' },
  period: { ro: 'Perioadă', en: 'Period' },
  until: { ro: 'Valabilă până la', en: 'Valid until' },
  check: { ro: 'Verifică garanția online', en: 'Check the warranty online' },
  fromDelivery: {
    ro: 'Până înregistrăm predarea, termenele sunt socotite de la data comenzii. Ele curg din ziua în care primești produsele.',
    en: 'Until the handover is recorded, the dates count from the order. Cover runs from the day on which you receive the goods.',
  },
} satisfies Record<string, Localized>;

function period({ warrantyDays: days, warrantyMonths: months }: CoveredItem): Localized {
  return days === null
    ? { ro: counted(months, 'lună', 'luni'), en: `${months} ${months === 1 ? 'month' : 'months'}` }
    : { ro: counted(days, 'zi', 'zile'), en: `${days} ${days === 1 ? 'day' : 'days'}` };
}

/** Where the law gives more than the shop, the certificate states both. */
function periodNotes({ byLaw, ownMonths }: CoveredItem): Localized[] {
  if (!byLaw) return [];
  const own = { ro: `comercială: ${counted(ownMonths, 'lună', 'luni')}`, en: `ours: ${ownMonths}` };
  return [{ ro: 'garanție legală', en: 'by law' }, ...(ownMonths > 0 ? [own] : [])];
}

export function certificateView(content: CertificateContent): DocumentView {
  const { language } = content;
  const say = bilingual(language);
  return {
    ...letterheadView(content),
    title: say({ ro: 'Certificat de garanție', en: 'Warranty certificate' }),
    number: `CG-${content.order.id}`,
    label: labelled(language, LABELS),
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
    terms: certificateTerms(content).map(({ title, text }) => ({
      title: say(title),
      text: text.ro,
      translation: language === 'en' && text.en,
    })),
  };
}
