import type { Settings } from '@rigshop/contracts/catalog';
import type { Job, OrderSnapshot } from '@rigshop/contracts/orders';
import type { Localized } from '@rigshop/contracts/wire';
import { formatLei, type Bani } from '@rigshop/money';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { letterhead, type Letterhead } from '../letterhead';
import { bilingual, labelled, letterheadView, type DocumentView } from '../pdf/letterhead-view';

export interface IntakeContent extends Letterhead, Pick<Job, 'serviceName'> {
  kind: 'intake_sheet';
  issuedAt: string;
  linkRevision?: number;
  phone: string;
  problem: string;
  intake: NonNullable<Job['intake']>;
  claim: Pick<NonNullable<Job['claim']>, 'orderId' | 'dueBy'> | null;
  price: Bani;
}

const LABELS = {
  seller: { ro: 'Atelier', en: 'Workshop' },
  track: { ro: 'Urmărește lucrarea', en: 'Follow the repair' },
  private: {
    ro: 'Cu acest cod se pot aproba devize. Nu îl da altcuiva.',
    en: 'This code can approve quotes. Keep it to yourself.',
  },
  handedBy: { ro: 'Am predat (client)', en: 'Handed in by' },
  takenBy: { ro: 'Am primit (atelier)', en: 'Received by' },
  notFiscal: { ro: 'Acesta nu este un document fiscal.', en: 'This is not a tax document.' },
} satisfies Record<string, Localized>;

const TERMS = {
  price: {
    ro: 'Orice piesă sau manoperă peste prețul de mai sus are nevoie de un deviz aprobat de tine. Devizul spune și ce plătești dacă îl refuzi.',
    en: 'Any part or labour beyond the price above needs a quote that you approve. The quote also says what you pay if you decline it.',
  },
  claim: {
    ro: 'Remedierea în garanție este gratuită, iar timpul petrecut în service prelungește garanția.',
    en: 'A remedy under warranty is free, and time spent in repair extends the warranty.',
  },
  data: {
    ro: 'Lucrarea poate afecta datele de pe aparat. Spune-ne înainte să începem dacă nu ai o copie a lor.',
    en: 'The work may affect the data on the device. Tell us before we start if you have no copy of it.',
  },
} satisfies Record<string, Localized>;

/** Null until the device is taken in. */
export function intakeContent(
  order: OrderSnapshot,
  settings: Settings,
): Omit<IntakeContent, 'issuedAt'> | null {
  const { job, details } = order;
  if (!job?.intake) return null;
  return {
    ...letterhead(order, settings),
    kind: 'intake_sheet',
    serviceName: job.serviceName,
    linkRevision: details.linkRevision,
    phone: details.phone,
    problem: details.notes,
    intake: { ...job.intake, serial: job.intake.serial || (job.claim?.serial ?? '') },
    claim: job.claim && { orderId: job.claim.orderId, dueBy: job.claim.dueBy },
    price: order.pricing.total,
  };
}

export function intakeView(content: IntakeContent): DocumentView {
  const { intake, claim, language } = content;
  const say = bilingual(language);
  const facts: [ro: string, en: string, value: string | null][] = [
    ['Serviciu', 'Service', say(content.serviceName)],
    ['Primit la', 'Received on', formatDateTime(intake.receivedAt, 'ro')],
    ['Telefonul clientului', "Customer's phone", content.phone],
    ['Aparat', 'Device', intake.device],
    ['Serie', 'Serial', intake.serial],
    ['Stare la primire', 'Condition', intake.condition],
    ['Accesorii', 'Accessories', intake.accessories],
    ['Problema reclamată', 'Reported fault', content.problem],
    ['Cumpărat cu comanda', 'Bought with order', claim && `#${claim.orderId}`],
    ['Termen de remediere', 'Remedy by', claim && formatDate(claim.dueBy, 'ro')],
    ['Preț', 'Price', claim ? null : formatLei(content.price)],
  ];
  return {
    ...letterheadView(content),
    title: say({ ro: 'Fișă de primire în service', en: 'Intake sheet' }),
    number: `#${content.order.id}`,
    label: labelled(language, LABELS),
    facts: facts
      .filter(([, , value]) => value !== null)
      .map(([ro, en, value]) => ({ name: say({ ro, en }), value: value || '—' })),
    terms: [claim ? TERMS.claim : TERMS.price, TERMS.data].map(({ ro, en }) => ({
      text: ro,
      translation: language === 'en' && en,
    })),
  };
}
