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
    en: {
      name: 'Booking confirmation',
      subject: 'We have received your booking #{{id}}',
      lead: 'Thank you. You pay in store, when the work is done.',
    },
    ro: {
      name: 'Confirmarea programării',
      subject: 'Am primit programarea ta #{{id}}',
      lead: 'Îți mulțumim! Plătești în magazin, după ce terminăm lucrarea.',
    },
  }),
  claim_opened: customerMail(jobs, {
    owed: (job) => wasBooked(job) && !!job.claim && ONCE,
    parts: [appointment, claimFacts, address, openingHours, follow],
    en: {
      name: 'Warranty claim',
      subject: 'We have received your warranty claim #{{id}}',
      lead: 'Please bring or send the item to our workshop. A claim costs you nothing.',
    },
    ro: {
      name: 'Solicitare de garanție',
      subject: 'Am primit solicitarea ta de garanție #{{id}}',
      lead: 'Te rugăm să aduci sau să trimiți produsul la atelier. Solicitarea nu te costă nimic.',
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
    en: {
      name: 'Booking moved',
      subject: 'Booking #{{id}} has changed',
      lead: 'This is how your booking stands now.',
    },
    ro: {
      name: 'Programare mutată',
      subject: 'Programarea #{{id}} s-a schimbat',
      lead: 'Iată cum arată acum programarea ta.',
    },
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
    en: {
      name: 'Booking reminder',
      subject: 'A reminder of booking #{{id}}',
      lead: 'We are expecting you at the workshop.',
    },
    ro: {
      name: 'Memento pentru programare',
      subject: 'Îți amintim de programarea #{{id}}',
      lead: 'Te așteptăm la atelier.',
    },
  }),
  job_quote: customerMail(jobs, {
    owed: ({ state, quote }) => state === 'awaiting_approval' && (quote?.number ?? 0),
    perishable: true,
    parts: [quoteLines],
    en: {
      name: 'Quote',
      subject: 'Your quote for job #{{id}}',
      lead: 'We go on only once you approve this price. It replaces any earlier quote.',
    },
    ro: {
      name: 'Deviz',
      subject: 'Devizul lucrării #{{id}}',
      lead: 'Continuăm doar după ce aprobi acest preț. El înlocuiește orice deviz anterior.',
    },
  }),
  job_approved: customerMail(jobs, {
    owed: ({ quote }) => quote?.state === 'approved' && quote.number,
    perishable: true,
    parts: [price, follow],
    en: {
      name: 'Quote approved',
      subject: 'You have approved the quote for job #{{id}}',
      lead: 'Thank you. We will write again when the work is done.',
    },
    ro: {
      name: 'Deviz aprobat',
      subject: 'Ai aprobat devizul lucrării #{{id}}',
      lead: 'Îți mulțumim! Îți scriem din nou când terminăm.',
    },
  }),
  job_declined: customerMail(jobs, {
    owed: ({ quote }) => quote?.state === 'declined' && quote.number,
    perishable: true,
    parts: [afterDeclining, follow],
    en: {
      name: 'Quote declined',
      subject: 'You have declined the quote for job #{{id}}',
      lead: 'Thank you for your answer.',
    },
    ro: {
      name: 'Deviz refuzat',
      subject: 'Ai refuzat devizul lucrării #{{id}}',
      lead: 'Îți mulțumim pentru răspuns.',
    },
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
    en: {
      name: 'Device taken in',
      subject: 'We have your device for job #{{id}}',
      lead: 'This is what we noted when we took it in. If anything is wrong, reply to this message.',
    },
    ro: {
      name: 'Aparat primit',
      subject: 'Am primit aparatul pentru lucrarea #{{id}}',
      lead: 'Iată ce am notat la primire. Dacă ceva nu este corect, răspunde la acest mesaj.',
    },
  }),
  job_note: customerMail(jobs, {
    owed: ({ timeline }) =>
      timeline.map(({ state, note }, place) => note !== '' && !MAILED_STATES.includes(state) && place),
    parts: [stepNote, follow],
    en: {
      name: 'Note from the workshop',
      subject: 'News about job #{{id}}',
      lead: 'The workshop has left you a message.',
    },
    ro: {
      name: 'Mesaj de la atelier',
      subject: 'Vești despre lucrarea #{{id}}',
      lead: 'Ai un mesaj de la atelier.',
    },
  }),
  job_awaiting_parts: customerMail(jobs, {
    owed: (job) => latestEntry(job, 'awaiting_parts'),
    perishable: true,
    parts: [stepNote, follow],
    en: {
      name: 'Waiting for parts',
      subject: 'Job #{{id}} is waiting for parts',
      lead: 'We will go on as soon as they arrive.',
    },
    ro: {
      name: 'În așteptarea pieselor',
      subject: 'Lucrarea #{{id}} așteaptă piese',
      lead: 'Continuăm imediat ce ajung.',
    },
  }),
  job_ready: customerMail(jobs, {
    owed: (job) => latestEntry(job, 'ready'),
    perishable: true,
    parts: [claimFacts, stepNote, payment, address, openingHours, follow],
    en: {
      name: 'Job ready',
      subject: 'Job #{{id}} is ready',
      lead: 'We have finished, and are expecting you at the workshop.',
    },
    ro: {
      name: 'Lucrare gata',
      subject: 'Lucrarea #{{id}} este gata',
      lead: 'Am terminat și te așteptăm la atelier.',
    },
  }),
  job_missed: customerMail(jobs, {
    owed: (job) => eachEntry(job, 'no_show'),
    parts: [stepNote],
    en: {
      name: 'Booking missed',
      subject: 'We missed you for booking #{{id}}',
      lead: 'You did not come, so we have closed the booking. You owe nothing, and can book again at any time.',
    },
    ro: {
      name: 'Neprezentare',
      subject: 'Nu ai ajuns la programarea #{{id}}',
      lead: 'Am închis programarea. Nu ai nimic de plată și poți face oricând alta.',
    },
  }),
};
