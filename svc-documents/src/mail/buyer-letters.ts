import type { BuyerMailKind } from '@rigshop/contracts/documents';
import { formatLei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { counted } from '@rigshop/romania/text';
import * as job from '../workshop/mail-parts';
import { fill, type Body, type Matter, type Pair } from './letter';
import { handover, howToPay, joined, openingHours, orderSummary, parcelSummary } from './order-parts';
import { NEW_SERIALS } from './owed-mails';
import {
  askForIban,
  declaration,
  refundDetails,
  returnedLines,
  staffNote,
  whatFollowsWithdrawal,
} from './return-parts';
import { nameToGreet } from './typed-text';

type Part = (matter: Matter) => Body;

const destination: Part = (matter) => ({ facts: [handover(matter)] });

const visit: Part = (matter) => ({ facts: [handover(matter), ...openingHours(matter)] });

const pendingServices: Part = ({ order, texts }) => ({
  paragraphs: [order.pricing.lines.some(({ type }) => type === 'service') && texts.pendingServices],
});

const missingAddress: Part = ({ order, texts, settings }) => ({
  paragraphs: [
    !order.details.billingAddress && !settings.invoicing.invoicedElsewhere && texts.needsBillingAddress,
  ],
});

/** The confirmation is the buyer's durable copy of the terms of withdrawal. */
const terms: Part = ({ order, texts, settings, language, publicUrl }) => {
  const { returnDays } = settings.policies;
  const days = language === 'ro' ? counted(returnDays, 'zi', 'zile') : `${returnDays} days`;
  return {
    smallPrint: order.details.company ? undefined : fill(texts.withdrawalRight[order.kind], { days }),
    links: [
      { label: texts.label.withdraw, url: `${publicUrl}/withdrawal?orderId=${order.id}&lang=${language}` },
      ...(['terms', 'returns', 'warranty'] as const).map((page) => ({
        label: texts.label[page],
        url: `${publicUrl}/legal/${page}?lang=${language}`,
      })),
    ],
  };
};

const tracking: Part = ({ order, texts: { label }, link }) => ({
  facts: [
    [label.courier, order.courier],
    [label.tracking, order.trackingNumber],
  ],
  ...(order.trackingUrl && {
    action: { label: label.track, url: order.trackingUrl },
    links: [{ label: label.open, url: link }],
  }),
});

const moneyBack: Part = ({ order, texts }) => {
  const held = order.refunds.reduce(
    (left, { amount, state }) => left - (state === 'completed' ? amount : 0),
    order.amountPaid,
  );
  return { paragraphs: [held > 0 && fill(texts.moneyBack, { amount: formatLei(held) })] };
};

const amountReceived: Part = ({ order, texts }) => ({
  facts: [[texts.label.received, formatLei(order.amountPaid)]],
});

const invoiceFacts: Part = ({ document, reversal, texts, language }) => {
  if (!document || !('lines' in document)) return {};
  const { kind, number, issuedAt, total, corrects } = document;
  const { label } = texts;
  return {
    facts: [
      [label.number, number],
      [label.date, formatDate(issuedAt, language)],
      [kind === 'storno' ? label.reverses : label.replaces, corrects?.number],
      ['Total', formatLei(total)],
      ...(reversal?.stornos ?? []).map(({ content }): Pair => [
        label.reversedBy,
        `${content.number} (${formatLei(content.total)})`,
      ]),
    ],
  };
};

const coveredItems: Part = ({ document, texts, language }) => ({
  facts: (document?.kind === 'warranty' ? document.items : []).map(({ name, serials, warrantyEndDate }) => [
    fill(texts.label.until, { day: formatDate(warrantyEndDate, language) }),
    serials.length > 0 ? `${name[language]} (S/N ${serials.join(', ')})` : name[language],
  ]),
});

const PARTS: Record<BuyerMailKind, Part[]> = {
  placed: [howToPay, pendingServices, destination, orderSummary, terms],
  booked: [job.appointment, visit, orderSummary, job.tracking, terms],
  claim_opened: [job.appointment, job.claimFacts, visit, job.tracking],
  booking_moved: [job.appointment, visit, job.tracking],
  booking_reminder: [job.appointment, destination, job.tracking],
  job_missed: [job.stepNote],
  job_received: [job.device, job.claimFacts, job.tracking],
  job_quote: [job.quoteLines],
  job_approved: [orderSummary, job.tracking],
  job_declined: [job.afterDeclining, job.tracking],
  job_awaiting_parts: [job.stepNote, job.tracking],
  job_ready: [job.claimFacts, job.stepNote, howToPay, visit, job.tracking],
  job_note: [job.stepNote, job.tracking],
  reminder: [howToPay, orderSummary],
  part_paid: [howToPay, orderSummary],
  paid: [amountReceived, missingAddress, destination, orderSummary],
  expired: [moneyBack, orderSummary],
  reopened: [howToPay, destination, orderSummary],
  cancelled: [moneyBack, orderSummary],
  ready_for_pickup: [howToPay, visit, parcelSummary],
  shipped: [howToPay, tracking, destination, parcelSummary],
  refused: [moneyBack, parcelSummary],
  lost: [moneyBack, parcelSummary],
  refunded: [refundDetails],
  withdrawal: [declaration, whatFollowsWithdrawal, askForIban, returnedLines],
  return_received: [staffNote, askForIban, returnedLines],
  return_rejected: [staffNote, returnedLines],
  return_closed: [staffNote, returnedLines],
  proforma: [invoiceFacts, howToPay],
  invoice: [invoiceFacts],
  storno: [invoiceFacts],
  warranty: [coveredItems],
  link: [],
};

function openingOf(kind: BuyerMailKind, { texts, reversal, cause }: Matter): string[] {
  if (reversal?.stornos.length) return reversal.isWhole ? texts.reversed.wholly : texts.reversed.partly;
  return kind === 'warranty' && cause.startsWith(NEW_SERIALS) ? texts.newSerials : texts.opening[kind];
}

export function buyerLetter(kind: BuyerMailKind, matter: Matter): Body & { subject: string } {
  const { order, texts, document } = matter;
  const [subject = '', lead] = openingOf(kind, matter);
  const name = nameToGreet(order.details.fullName);
  const values = {
    order: order.id,
    number: document && 'number' in document ? document.number : '',
  };
  const opening = { paragraphs: [name ? fill(texts.greeting, { name }) : texts.plainGreeting, lead] };
  return { subject: fill(subject, values), ...joined(opening, ...PARTS[kind].map((part) => part(matter))) };
}
