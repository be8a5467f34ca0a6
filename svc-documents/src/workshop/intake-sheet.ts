import type { Settings } from '@rigshop/contracts/catalog';
import { formatLei } from '@rigshop/money';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { orderLinkTo } from '@rigshop/service-kit/identity';
import { defineTexts } from '@rigshop/service-kit/texts';
import { letterhead } from '../letterhead';
import type { IntakeContent } from '../pdf/document-content';
import { translated, type DocumentType } from '../pdf/document-type';
import { SHARED_TEXTS } from '../pdf/letterhead-view';
import type { WorkshopJob } from './job';

const texts = defineTexts({
  en: {
    ...SHARED_TEXTS.en,
    title: 'Intake sheet',
    seller: 'Workshop',
    track: 'Follow the repair',
    private: 'This code can approve quotes. Keep it to yourself.',
    handedBy: 'Handed in by',
    takenBy: 'Received by',
    fact: {
      service: 'Service',
      receivedAt: 'Received on',
      phone: "Customer's phone",
      device: 'Device',
      serial: 'Serial',
      condition: 'Condition',
      accessories: 'Accessories',
      problem: 'Reported fault',
      boughtWith: 'Bought with order',
      remedyBy: 'Remedy by',
      price: 'Price',
    },
    terms: {
      price:
        'Any part or labour beyond the price above needs a quote that you approve. The quote also says what you pay if you decline it.',
      claim: 'A remedy under warranty is free, and time spent in repair extends the warranty.',
      data: 'The work may affect the data on the device. Tell us before we start if you have no copy of it.',
    },
  },
  ro: {
    ...SHARED_TEXTS.ro,
    title: 'Fișă de primire în service',
    seller: 'Atelier',
    track: 'Urmărește lucrarea',
    private: 'Cu acest cod se pot aproba devize. Nu îl da altcuiva.',
    handedBy: 'Am predat (client)',
    takenBy: 'Am primit (atelier)',
    fact: {
      service: 'Serviciu',
      receivedAt: 'Primit la',
      phone: 'Telefonul clientului',
      device: 'Aparat',
      serial: 'Serie',
      condition: 'Stare la primire',
      accessories: 'Accesorii',
      problem: 'Problema reclamată',
      boughtWith: 'Cumpărat cu comanda',
      remedyBy: 'Termen de remediere',
      price: 'Preț',
    },
    terms: {
      price:
        'Orice piesă sau manoperă peste prețul de mai sus are nevoie de un deviz aprobat de tine. Devizul spune și ce plătești dacă îl refuzi.',
      claim: 'Remedierea în garanție este gratuită, iar timpul petrecut în service prelungește garanția.',
      data: 'Lucrarea poate afecta datele de pe aparat. Spune-ne înainte să începem dacă nu ai o copie a lor.',
    },
  },
});

/** Null until the device is taken in. */
export function intakeContent(job: WorkshopJob, settings: Settings): Omit<IntakeContent, 'issuedAt'> | null {
  const { details } = job;
  if (!job.intake) return null;
  return {
    ...letterhead(job, settings),
    kind: 'intake_sheet',
    serviceName: job.serviceName,
    linkRevision: details.linkRevision,
    phone: details.phone,
    problem: details.notes,
    intake: { ...job.intake, serial: job.intake.serial || (job.claim?.serial ?? '') },
    claim: job.claim && { orderId: job.claim.orderId, dueBy: job.claim.dueBy },
    price: job.order.total,
  };
}

export const intakeSheet: DocumentType<IntakeContent> = {
  template: 'intake-sheet.html',
  texts,
  fileName: ({ order }) => `Intake-sheet-${order.id}`,
  view(content, say, config) {
    const { intake, claim, language, linkRevision } = content;
    const facts = [
      ['service', say(content.serviceName)],
      ['receivedAt', formatDateTime(intake.receivedAt, 'ro')],
      ['phone', content.phone],
      ['device', intake.device],
      ['serial', intake.serial],
      ['condition', intake.condition],
      ['accessories', intake.accessories],
      ['problem', content.problem],
      ['boughtWith', claim && `#${claim.orderId}`],
      ['remedyBy', claim && formatDate(claim.dueBy, 'ro')],
      ['price', claim ? null : formatLei(content.price)],
    ] as const;
    return {
      title: say(texts.both('title')),
      number: `#${content.order.id}`,
      qrText: orderLinkTo(config, { id: content.order.id, details: { linkRevision } }),
      facts: facts
        .filter(([, value]) => value !== null)
        .map(([name, value]) => ({ name: say(texts.both(`fact.${name}`)), value: value || '—' })),
      terms: [texts.both(claim ? 'terms.claim' : 'terms.price'), texts.both('terms.data')].map((text) =>
        translated(language, text),
      ),
    };
  },
};
