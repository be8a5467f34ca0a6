import type { FulfilmentState, JobState, OrderSnapshot, PaymentState } from '@rigshop/contracts/orders';
import { isWithdrawnUnpaid, parcelOf } from '@rigshop/contracts/standing';
import type { Language } from '@rigshop/contracts/wire';
import type { Answer } from '../conversation';
import { linkTo } from './links';

type Words = [ro: string, en: string];

const PROGRESS: Record<FulfilmentState | JobState, Words> = {
  open: ['este înregistrată și nu a plecat încă', 'is placed and has not left yet'],
  confirmed: ['este confirmată', 'is confirmed'],
  ready_for_pickup: ['te așteaptă în magazin', 'is ready for pickup'],
  picked_up: ['a fost ridicată', 'was picked up'],
  shipped: ['a fost expediată', 'has been shipped'],
  delivered: ['a fost livrată', 'was delivered'],
  refused: ['a fost refuzată la livrare', 'was refused on delivery'],
  lost: ['a fost pierdută de curier', 'was lost by the courier'],
  cancelled: ['este anulată', 'is cancelled'],
  scheduled: ['este programată', 'is scheduled'],
  received: ['a ajuns în atelier', 'is in the workshop'],
  diagnosed: ['a trecut de diagnostic', 'has been diagnosed'],
  awaiting_approval: ['așteaptă să aprobi devizul', 'is waiting for you to approve the quote'],
  awaiting_parts: ['așteaptă piese', 'is waiting for parts'],
  in_repair: ['este în lucru', 'is being worked on'],
  quality_check: ['este la testele finale', 'is in its final tests'],
  ready: ['este gata de ridicare', 'is ready to collect'],
  collected: ['este încheiată', 'is finished and collected'],
  declined: ['s-a oprit, fiindcă devizul a fost refuzat', 'has stopped, because the quote was declined'],
  no_show: ['s-a închis după o programare ratată', 'was closed after a missed appointment'],
};

const PAYMENT: Record<PaymentState, Words> = {
  unpaid: ['Nu este plătită încă.', 'It is not paid yet.'],
  failed: ['Plata nu a reușit.', 'The payment failed.'],
  claimed: ['Așteptăm să ajungă plata.', 'We are waiting for the payment to arrive.'],
  pending: ['Plata este în verificare.', 'The payment is being reviewed.'],
  partly_paid: ['Este plătită parțial.', 'It is partly paid.'],
  paid: ['Este plătită.', 'It is paid.'],
  partly_refunded: ['O parte din bani a fost restituită.', 'It is partly refunded.'],
  refunded: ['Banii au fost restituiți.', 'It is refunded.'],
};

const NOT_HELD = {
  ro: 'Pot vedea doar comenzile plasate sau deschise în acest browser, iar pe aceasta nu o găsesc. Deschide linkul din e-mailul de confirmare și întreabă-mă din nou, sau scrie-ne.',
  en: 'I can see only orders that were placed or opened in this browser, and I find no such order. Open the link in its confirmation e-mail and ask me again, or write to us.',
};

/** It names no person, address or item, because with a key this text goes to the model's provider. */
export function describeOrder(order: OrderSnapshot | null, language: Language): Answer {
  if (!order) return { text: NOT_HELD[language], links: [linkTo('/contact', language)] };
  const at = language === 'ro' ? 0 : 1;
  const { id, job, fulfilmentState, paymentState } = order;
  const { courier, trackingNumber } = parcelOf(order);
  const owesNothing =
    paymentState === 'unpaid' &&
    (job !== null || fulfilmentState === 'cancelled' || isWithdrawnUnpaid(order));
  const sentences = [
    `${['Comanda', 'Order'][at]} ${id} ${PROGRESS[job?.state ?? fulfilmentState][at]}.`,
    !owesNothing && PAYMENT[paymentState][at],
    trackingNumber && `${courier ?? ''} AWB: ${trackingNumber}.`.trim(),
  ];
  const page = job ? '/service-confirmation' : '/order-confirmation';
  return { text: sentences.filter(Boolean).join(' '), links: [linkTo(page, language, `${page}/${id}`)] };
}
