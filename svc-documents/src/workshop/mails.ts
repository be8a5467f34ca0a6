import type { JobState } from '@rigshop/contracts/orders';
import {
  customerFacts,
  customerMail,
  customerNotes,
  openingHours,
  shopNotice,
  terms,
} from '../mail/customer-mails';
import { ONCE } from '../mail/template';
import { jobs, type WorkshopJob } from './job';
import {
  address,
  afterDeclining,
  appointment,
  claimFacts,
  device,
  follow,
  payment,
  price,
  quoteLines,
  stepNote,
} from './mail-parts';

/** The mails of these states carry their own note. */
const MAILED_STATES: (JobState | null)[] = [
  'received',
  'awaiting_approval',
  'awaiting_parts',
  'ready',
  'no_show',
];

/** A walk-in was not. */
function wasBooked({ timeline }: WorkshopJob): boolean {
  return timeline[0]?.state === 'scheduled';
}

function move({ state, slotRevision }: WorkshopJob): number | false {
  return state === 'scheduled' && slotRevision > 0 && slotRevision;
}

/** An entry's place on the timeline is its mail's cause, so a state that is entered twice is told twice. */
function eachEntry({ timeline }: WorkshopJob, wanted: JobState): (number | false)[] {
  return timeline.map(({ state }, place) => state === wanted && place);
}

function latestEntry({ timeline }: WorkshopJob, wanted: JobState): number | false {
  const place = timeline.findLastIndex(({ state }) => state !== null);
  return timeline[place]?.state === wanted && place;
}

export const JOB_MAILS = {
  booked: customerMail(jobs, {
    owed: (job) => wasBooked(job) && !job.claim && ONCE,
    parts: [appointment, address, openingHours, price, follow, terms('service')],
    name: { en: 'Booking confirmation', ro: 'Confirmarea programării' },
    subject: { en: 'We have received your booking #{{id}}', ro: 'Am primit programarea ta #{{id}}' },
    lead: {
      en: 'Thank you. You pay in store, when the work is done.',
      ro: 'Îți mulțumim! Plătești în magazin, după ce terminăm lucrarea.',
    },
  }),
  claim_opened: customerMail(jobs, {
    owed: (job) => wasBooked(job) && !!job.claim && ONCE,
    parts: [appointment, claimFacts, address, openingHours, follow],
    name: { en: 'Warranty claim', ro: 'Solicitare de garanție' },
    subject: {
      en: 'We have received your warranty claim #{{id}}',
      ro: 'Am primit solicitarea ta de garanție #{{id}}',
    },
    lead: {
      en: 'Please bring or send the item to our workshop. A claim costs you nothing.',
      ro: 'Te rugăm să aduci sau să trimiți produsul la atelier. Solicitarea nu te costă nimic.',
    },
  }),
  shop_booking: shopNotice(jobs, {
    owed: (job) => wasBooked(job) && ONCE,
    name: { en: 'To the shop: new booking', ro: 'Către magazin: programare nouă' },
    write: (job, context) => [
      `${job.claim ? 'Solicitare de garanție' : 'Programare nouă'} #${job.id}`,
      job.slot ? 'Clientul și-a ales ora.' : 'Sună clientul ca să stabiliți ora.',
      customerFacts(job),
      { facts: appointment(job, context).facts },
      { facts: claimFacts(job, context).facts },
      customerNotes(job),
    ],
  }),
  booking_moved: customerMail(jobs, {
    owed: move,
    perishable: true,
    parts: [appointment, address, openingHours, follow],
    name: { en: 'Booking moved', ro: 'Programare mutată' },
    subject: { en: 'Booking #{{id}} has changed', ro: 'Programarea #{{id}} s-a schimbat' },
    lead: { en: 'This is how your booking stands now.', ro: 'Iată cum arată acum programarea ta.' },
  }),
  shop_booking_changed: shopNotice(jobs, {
    owed: (job) => [move(job), job.cancelReason === 'buyer' && 'cancelled'],
    name: { en: 'To the shop: booking changed', ro: 'Către magazin: programare schimbată' },
    write: (job, context) =>
      job.state === 'cancelled'
        ? [`Programarea #${job.id} a fost anulată`, 'Ora ei este din nou liberă.', customerFacts(job)]
        : [
            `Programarea #${job.id} s-a schimbat`,
            job.slot ? 'Aceasta este ora nouă.' : 'Nu mai are o oră. Sună clientul.',
            customerFacts(job),
            { facts: appointment(job, context).facts },
          ],
  }),
  booking_reminder: customerMail(jobs, {
    owed: ({ state, reminded, slotRevision }) => state === 'scheduled' && reminded && slotRevision,
    perishable: true,
    parts: [appointment, address, follow],
    name: { en: 'Booking reminder', ro: 'Memento pentru programare' },
    subject: { en: 'A reminder of booking #{{id}}', ro: 'Îți amintim de programarea #{{id}}' },
    lead: { en: 'We are expecting you at the workshop.', ro: 'Te așteptăm la atelier.' },
  }),
  job_quote: customerMail(jobs, {
    owed: ({ state, quote }) => state === 'awaiting_approval' && (quote?.number ?? 0),
    perishable: true,
    parts: [quoteLines],
    name: { en: 'Quote', ro: 'Deviz' },
    subject: { en: 'Your quote for job #{{id}}', ro: 'Devizul lucrării #{{id}}' },
    lead: {
      en: 'We go on only once you approve this price. It replaces any earlier quote.',
      ro: 'Continuăm doar după ce aprobi acest preț. El înlocuiește orice deviz anterior.',
    },
  }),
  job_approved: customerMail(jobs, {
    owed: ({ quote }) => quote?.state === 'approved' && quote.number,
    perishable: true,
    parts: [price, follow],
    name: { en: 'Quote approved', ro: 'Deviz aprobat' },
    subject: { en: 'You have approved the quote for job #{{id}}', ro: 'Ai aprobat devizul lucrării #{{id}}' },
    lead: {
      en: 'Thank you. We will write again when the work is done.',
      ro: 'Îți mulțumim! Îți scriem din nou când terminăm.',
    },
  }),
  job_declined: customerMail(jobs, {
    owed: ({ quote }) => quote?.state === 'declined' && quote.number,
    perishable: true,
    parts: [afterDeclining, follow],
    name: { en: 'Quote declined', ro: 'Deviz refuzat' },
    subject: { en: 'You have declined the quote for job #{{id}}', ro: 'Ai refuzat devizul lucrării #{{id}}' },
    lead: { en: 'Thank you for your answer.', ro: 'Îți mulțumim pentru răspuns.' },
  }),
  shop_quote_answered: shopNotice(jobs, {
    owed: ({ quote }) => quote !== null && quote.state !== 'sent' && quote.number,
    perishable: true,
    name: { en: 'To the shop: quote answered', ro: 'Către magazin: răspuns la deviz' },
    write: (job, context) =>
      job.quote?.state === 'approved'
        ? [
            `Deviz aprobat la lucrarea #${job.id}`,
            'Piesele sunt rezervate, iar lucrarea poate continua.',
            customerFacts(job),
            price(job, context),
          ]
        : [
            `Deviz refuzat la lucrarea #${job.id}`,
            job.quote?.amends
              ? 'Rămâne valabil devizul aprobat anterior.'
              : 'Oprește lucrarea și pregătește aparatul pentru predare.',
            customerFacts(job),
          ],
  }),
  job_received: customerMail(jobs, {
    owed: (job) => eachEntry(job, 'received'),
    parts: [device, claimFacts, follow],
    name: { en: 'Device taken in', ro: 'Aparat primit' },
    subject: { en: 'We have your device for job #{{id}}', ro: 'Am primit aparatul pentru lucrarea #{{id}}' },
    lead: {
      en: 'This is what we noted when we took it in. If anything is wrong, reply to this message.',
      ro: 'Iată ce am notat la primire. Dacă ceva nu este corect, răspunde la acest mesaj.',
    },
  }),
  job_note: customerMail(jobs, {
    owed: ({ timeline }) =>
      timeline.map(({ state, note }, place) => note !== '' && !MAILED_STATES.includes(state) && place),
    parts: [stepNote, follow],
    name: { en: 'Note from the workshop', ro: 'Mesaj de la atelier' },
    subject: { en: 'News about job #{{id}}', ro: 'Vești despre lucrarea #{{id}}' },
    lead: { en: 'The workshop has left you a message.', ro: 'Ai un mesaj de la atelier.' },
  }),
  job_awaiting_parts: customerMail(jobs, {
    owed: (job) => latestEntry(job, 'awaiting_parts'),
    perishable: true,
    parts: [stepNote, follow],
    name: { en: 'Waiting for parts', ro: 'În așteptarea pieselor' },
    subject: { en: 'Job #{{id}} is waiting for parts', ro: 'Lucrarea #{{id}} așteaptă piese' },
    lead: { en: 'We will go on as soon as they arrive.', ro: 'Continuăm imediat ce ajung.' },
  }),
  job_ready: customerMail(jobs, {
    owed: (job) => latestEntry(job, 'ready'),
    perishable: true,
    parts: [claimFacts, stepNote, payment, address, openingHours, follow],
    name: { en: 'Job ready', ro: 'Lucrare gata' },
    subject: { en: 'Job #{{id}} is ready', ro: 'Lucrarea #{{id}} este gata' },
    lead: {
      en: 'We have finished, and are expecting you at the workshop.',
      ro: 'Am terminat și te așteptăm la atelier.',
    },
  }),
  job_missed: customerMail(jobs, {
    owed: (job) => eachEntry(job, 'no_show'),
    parts: [stepNote],
    name: { en: 'Booking missed', ro: 'Neprezentare' },
    subject: { en: 'We missed you for booking #{{id}}', ro: 'Nu ai ajuns la programarea #{{id}}' },
    lead: {
      en: 'You did not come, so we have closed the booking. You owe nothing, and can book again at any time.',
      ro: 'Am închis programarea. Nu ai nimic de plată și poți face oricând alta.',
    },
  }),
};
