import { nameWithSerials } from '@rigshop/contracts/names';
import { listTotal } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { formatLei, sum } from '@rigshop/money';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { openingHours } from '../mail/customer-mails';
import { joined, type Body, type MailContext, type Pair } from '../mail/template';
import { howToPay, orderSummary } from '../order-mails/parts';
import { calendarFile } from './calendar';
import type { WorkshopJob } from './job';
import { jobTexts } from './mail-texts';

/** A part about the job's order. */
function charged(part: (order: OrderSnapshot, context: MailContext) => Body) {
  return ({ order }: WorkshopJob, context: MailContext): Body => part(order, context);
}

export const price = charged(orderSummary);
export const payment = charged(howToPay);

export function appointment(job: WorkshopJob, { language, settings, config }: MailContext): Body {
  if (job.state !== 'scheduled') return {};
  const t = jobTexts(language);
  const calendar = calendarFile(job, settings, config.PUBLIC_URL);
  return {
    paragraphs: [t(job.slot ? 'mayMove' : 'callsBack')],
    facts: [
      [t('service'), job.serviceName[language]],
      [t('time'), job.slot && formatDateTime(job.slot.start, language)],
    ],
    attachments: calendar ? [{ filename: `Booking-${job.id}.ics`, content: calendar }] : [],
  };
}

export function address(_job: WorkshopJob, { t, settings }: MailContext): Body {
  return { facts: [[t('label.workshop'), settings.shop.address]] };
}

export function device({ intake, claim }: WorkshopJob, { language }: MailContext): Body {
  const t = jobTexts(language);
  return {
    facts: [
      [t('device'), intake?.device],
      [t('serial'), !claim?.serial && intake?.serial],
      [t('condition'), intake?.condition],
      [t('accessories'), intake?.accessories],
    ],
  };
}

export function claimFacts({ claim }: WorkshopJob, { language }: MailContext): Body {
  if (!claim) return {};
  const t = jobTexts(language);
  const { itemName, serial, dueBy, outcome, replacementSerial, parts } = claim;
  return {
    paragraphs: [!!outcome && t(`outcome.${outcome}`)],
    facts: [
      [t('item'), itemName[language]],
      [t('serial'), serial],
      ...parts.map(({ name, serials }, at): Pair => [
        t(outcome === 'replacement' && at === 0 ? 'replacedBy' : 'part'),
        nameWithSerials(name[language], serials),
      ]),
      [t('newSerial'), replacementSerial],
      [t('remedyBy'), !outcome && formatDate(dueBy, language)],
    ],
  };
}

/** Of the timeline entry that the mail is about. */
export function stepNote({ timeline }: WorkshopJob, { mail, t }: MailContext): Body {
  return { facts: [[t('label.note'), timeline[Number(mail.cause)]?.note]] };
}

export function afterDeclining(job: WorkshopJob, context: MailContext): Body {
  const t = jobTexts(context.language);
  const parts = job.quote?.amends ? [price] : [address, openingHours, payment];
  return joined(
    { paragraphs: [t(job.quote?.amends ? 'earlierStands' : 'workStopped')] },
    ...parts.map((part) => part(job, context)),
  );
}

export function quoteLines({ quote }: WorkshopJob, context: MailContext): Body {
  const t = jobTexts(context.language);
  const { lines = [], note, declineFee = 0, amends } = quote ?? {};
  const atNoCost = t(amends ? 'declineKeepsEarlier' : 'declineIsFree');
  return {
    paragraphs: [declineFee > 0 ? t('declineFee', { amount: formatLei(declineFee) }) : atNoCost],
    facts: [[context.t('label.note'), note]],
    lines: lines.map((line) => [
      `${line.quantity} × ${line.name[context.language]}`,
      formatLei(listTotal(line)),
    ]),
    total: formatLei(sum(lines.map(listTotal))),
    action: { label: t('answer') },
  };
}

export function follow(_job: WorkshopJob, { language }: MailContext): Body {
  return { action: { label: jobTexts(language)('follow') } };
}
