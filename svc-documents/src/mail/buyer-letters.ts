import type { BuyerMailKind } from '@rigshop/contracts/documents';
import { formatLei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { counted } from '@rigshop/romania/text';
import * as job from '../workshop/mail-parts';
import { fill, type Body, type Matter } from './letter';
import { handover, howToPay, joined, openingHours, orderSummary } from './order-parts';
import {
  askForIban,
  declaration,
  refundDetails,
  returnedLines,
  staffNote,
  whatFollowsWithdrawal,
} from './return-parts';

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

const invoiceFacts: Part = ({ document, texts, language }) => {
  if (!document || !('lines' in document)) return {};
  const { kind, number, issuedAt, total, corrects } = document;
  const { label } = texts;
  return {
    facts: [
      [label.number, number],
      [label.date, formatDate(issuedAt, language)],
      [kind === 'storno' ? label.reverses : label.replaces, corrects?.number],
      ['Total', formatLei(total)],
    ],
  };
};

const coveredItems: Part = ({ document, texts, language }) => ({
  facts: (document?.kind === 'warranty' ? document.items : []).map(({ name, warrantyEndDate }) => [
    fill(texts.label.until, { day: formatDate(warrantyEndDate, language) }),
    name[language],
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
  ready_for_pickup: [howToPay, visit, orderSummary],
  shipped: [howToPay, tracking, destination, orderSummary],
  refused: [moneyBack, orderSummary],
  lost: [moneyBack, orderSummary],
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

export function buyerLetter(kind: BuyerMailKind, matter: Matter): Body & { subject: string } {
  const { order, texts, document } = matter;
  const [subject, lead] = texts.opening[kind];
  const values = {
    order: order.id,
    name: order.details.fullName,
    number: document && 'number' in document ? document.number : '',
  };
  const opening = { paragraphs: [fill(texts.greeting, values), lead] };
  return { subject: fill(subject, values), ...joined(opening, ...PARTS[kind].map((part) => part(matter))) };
}
