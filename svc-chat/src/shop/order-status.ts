import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { isWithdrawnUnpaid } from '@rigshop/contracts/order-rules';
import type { Language } from '@rigshop/contracts/wire';
import { defineTexts } from '@rigshop/service-kit/texts';
import type { Answer } from '../conversation';
import { linkTo } from './links';

const texts = defineTexts({
  en: {
    notHeld:
      'I can see only orders that were placed or opened in this browser, and I find no such order. Open the link in its confirmation e-mail and ask me again, or write to us.',
    status: 'Order {{id}} {{progress}}.',
    progress: {
      open: 'is placed and has not left yet',
      confirmed: 'is confirmed',
      ready_for_pickup: 'is ready for pickup',
      picked_up: 'was picked up',
      shipped: 'has been shipped',
      partlyShipped: 'has been shipped in part, and the rest follows',
      delivered: 'was delivered',
      refused: 'was refused on delivery',
      lost: 'was lost by the courier',
      cancelled: 'is cancelled',
      scheduled: 'is scheduled',
      received: 'is in the workshop',
      diagnosed: 'has been diagnosed',
      awaiting_approval: 'is waiting for you to approve the quote',
      awaiting_parts: 'is waiting for parts',
      in_repair: 'is being worked on',
      quality_check: 'is in its final tests',
      ready: 'is ready to collect',
      collected: 'is finished and collected',
      declined: 'has stopped, because the quote was declined',
      no_show: 'was closed after a missed appointment',
    },
    payment: {
      unpaid: 'It is not paid yet.',
      failed: 'The payment failed.',
      claimed: 'We are waiting for the payment to arrive.',
      pending: 'The payment is being reviewed.',
      partly_paid: 'It is partly paid.',
      paid: 'It is paid.',
      partly_refunded: 'It is partly refunded.',
      refunded: 'It is refunded.',
    },
  },
  ro: {
    notHeld:
      'Pot vedea doar comenzile plasate sau deschise în acest browser, iar pe aceasta nu o găsesc. Deschide linkul din e-mailul de confirmare și întreabă-mă din nou, sau scrie-ne.',
    status: 'Comanda {{id}} {{progress}}.',
    progress: {
      open: 'este înregistrată și nu a plecat încă',
      confirmed: 'este confirmată',
      ready_for_pickup: 'te așteaptă în magazin',
      picked_up: 'a fost ridicată',
      shipped: 'a fost expediată',
      partlyShipped: 'a fost expediată parțial, iar restul urmează',
      delivered: 'a fost livrată',
      refused: 'a fost refuzată la livrare',
      lost: 'a fost pierdută de curier',
      cancelled: 'este anulată',
      scheduled: 'este programată',
      received: 'a ajuns în atelier',
      diagnosed: 'a trecut de diagnostic',
      awaiting_approval: 'așteaptă să aprobi devizul',
      awaiting_parts: 'așteaptă piese',
      in_repair: 'este în lucru',
      quality_check: 'este la testele finale',
      ready: 'este gata de ridicare',
      collected: 'este încheiată',
      declined: 's-a oprit, fiindcă devizul a fost refuzat',
      no_show: 's-a închis după o programare ratată',
    },
    payment: {
      unpaid: 'Nu este plătită încă.',
      failed: 'Plata nu a reușit.',
      claimed: 'Așteptăm să ajungă plata.',
      pending: 'Plata este în verificare.',
      partly_paid: 'Este plătită parțial.',
      paid: 'Este plătită.',
      partly_refunded: 'O parte din bani a fost restituită.',
      refunded: 'Banii au fost restituiți.',
    },
  },
});

/** It names no person, address or item, because with a key this text goes to the model's provider. */
export function describeOrder(order: OrderSnapshot | null, language: Language): Answer {
  const t = texts(language);
  if (!order) return { text: t('notHeld'), links: [linkTo('/contact', language)] };
  const { id, job, fulfilmentState, paymentState, shipments, unsent } = order;
  const owesNothing =
    paymentState === 'unpaid' &&
    (job !== null || fulfilmentState === 'cancelled' || isWithdrawnUnpaid(order));
  const sentences = [
    t('status', {
      id,
      progress: t(`progress.${job?.state ?? (unsent ? 'partlyShipped' : fulfilmentState)}`),
    }),
    !owesNothing && t(`payment.${paymentState}`),
    ...shipments.map(
      ({ courier, trackingNumber }) => trackingNumber && `${courier ?? ''} AWB: ${trackingNumber}.`.trim(),
    ),
  ];
  const page = job ? '/service-confirmation' : '/order-confirmation';
  return { text: sentences.filter(Boolean).join(' '), links: [linkTo(page, language, `${page}/${id}`)] };
}
