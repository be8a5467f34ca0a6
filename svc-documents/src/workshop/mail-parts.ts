import { formatLei, sum } from '@rigshop/money';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { fill, type Body, type Matter } from '../mail/letter';
import { handover, howToPay, joined, openingHours, orderSummary } from '../mail/order-parts';

export function appointment({ order: { job }, texts: { job: texts }, language }: Matter): Body {
  if (job?.state !== 'scheduled') return {};
  return {
    paragraphs: [job.slot ? texts.mayMove : texts.callsBack],
    facts: [
      [texts.service, job.serviceName[language]],
      [texts.time, job.slot && formatDateTime(job.slot.start, language)],
    ],
  };
}

export function device({ order: { job }, texts: { job: texts } }: Matter): Body {
  const { device: name, serial, condition, accessories } = job?.intake ?? {};
  return {
    facts: [
      [texts.device, name],
      [texts.serial, !job?.claim?.serial && serial],
      [texts.condition, condition],
      [texts.accessories, accessories],
    ],
  };
}

export function claimFacts({ order: { job }, texts: { job: texts }, language }: Matter): Body {
  if (!job?.claim) return {};
  const { itemName, serial, dueBy, outcome, replacementSerial } = job.claim;
  return {
    paragraphs: [!!outcome && texts.outcome[outcome]],
    facts: [
      [texts.item, itemName[language]],
      [texts.serial, serial],
      [texts.newSerial, replacementSerial],
      [texts.remedyBy, !outcome && formatDate(dueBy, language)],
    ],
  };
}

/** Of the timeline entry that the mail is about. */
export function stepNote({ order: { job }, cause, texts }: Matter): Body {
  return { facts: [[texts.label.note, job?.timeline[Number(cause)]?.note]] };
}

export function afterDeclining(matter: Matter): Body {
  const { order, texts } = matter;
  if (order.job?.quote?.amends)
    return joined({ paragraphs: [texts.job.earlierStands] }, orderSummary(matter));
  return joined(
    { paragraphs: [texts.job.workStopped], facts: [handover(matter), ...openingHours(matter)] },
    howToPay(matter),
  );
}

export function quoteLines({ order: { job }, texts, language }: Matter): Body {
  const { lines = [], note, declineFee = 0, amends } = job?.quote ?? {};
  const atNoCost = amends ? texts.job.declineKeepsEarlier : texts.job.declineIsFree;
  const totals = lines.map(({ unitPrice, quantity }) => unitPrice * quantity);
  return {
    paragraphs: [declineFee > 0 ? fill(texts.job.declineFee, { amount: formatLei(declineFee) }) : atNoCost],
    facts: [[texts.label.note, note]],
    lines: lines.map(({ name, quantity }, at) => [
      `${quantity} × ${name[language]}`,
      formatLei(totals[at] ?? 0),
    ]),
    total: formatLei(sum(totals)),
    action: { label: texts.job.answer },
  };
}

export function tracking({ texts }: Matter): Body {
  return { action: { label: texts.job.follow } };
}
