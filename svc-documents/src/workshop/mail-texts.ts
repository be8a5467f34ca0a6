import type { JobMailKind } from '@rigshop/contracts/documents';

type Openings = Record<JobMailKind, [subject: string, lead: string]>;

const openingEn: Openings = {
  booked: ['We have received your booking #{order}', 'Thank you. You pay in store, when the work is done.'],
  claim_opened: [
    'We have received your warranty claim #{order}',
    'Please bring or send the item to our workshop. A claim costs you nothing.',
  ],
  booking_moved: ['Booking #{order} has changed', 'This is how your booking stands now.'],
  booking_reminder: ['A reminder of booking #{order}', 'We are expecting you at the workshop.'],
  job_missed: [
    'We missed you for booking #{order}',
    'You did not come, so we have closed the booking. You owe nothing, and can book again at any time.',
  ],
  job_received: [
    'We have your device for job #{order}',
    'This is what we noted when we took it in. If anything is wrong, reply to this message.',
  ],
  job_quote: [
    'Your quote for job #{order}',
    'We go on only once you approve this price. It replaces any earlier quote.',
  ],
  job_approved: [
    'You have approved the quote for job #{order}',
    'Thank you. We will write again when the work is done.',
  ],
  job_declined: ['You have declined the quote for job #{order}', 'Thank you for your answer.'],
  job_awaiting_parts: ['Job #{order} is waiting for parts', 'We will go on as soon as they arrive.'],
  job_ready: ['Job #{order} is ready', 'We have finished, and are expecting you at the workshop.'],
  job_note: ['News about job #{order}', 'The workshop has left you a message.'],
};

const openingRo: Openings = {
  booked: [
    'Am primit programarea ta #{order}',
    'Îți mulțumim! Plătești în magazin, după ce terminăm lucrarea.',
  ],
  claim_opened: [
    'Am primit solicitarea ta de garanție #{order}',
    'Te rugăm să aduci sau să trimiți produsul la atelier. Solicitarea nu te costă nimic.',
  ],
  booking_moved: ['Programarea #{order} s-a schimbat', 'Iată cum arată acum programarea ta.'],
  booking_reminder: ['Îți amintim de programarea #{order}', 'Te așteptăm la atelier.'],
  job_missed: [
    'Nu ai ajuns la programarea #{order}',
    'Am închis programarea. Nu ai nimic de plată și poți face oricând alta.',
  ],
  job_received: [
    'Am primit aparatul pentru lucrarea #{order}',
    'Iată ce am notat la primire. Dacă ceva nu este corect, răspunde la acest mesaj.',
  ],
  job_quote: [
    'Devizul lucrării #{order}',
    'Continuăm doar după ce aprobi acest preț. El înlocuiește orice deviz anterior.',
  ],
  job_approved: ['Ai aprobat devizul lucrării #{order}', 'Îți mulțumim! Îți scriem din nou când terminăm.'],
  job_declined: ['Ai refuzat devizul lucrării #{order}', 'Îți mulțumim pentru răspuns.'],
  job_awaiting_parts: ['Lucrarea #{order} așteaptă piese', 'Continuăm imediat ce ajung.'],
  job_ready: ['Lucrarea #{order} este gata', 'Am terminat și te așteptăm la atelier.'],
  job_note: ['Vești despre lucrarea #{order}', 'Ai un mesaj de la atelier.'],
};

const en = {
  callsBack: 'We will call you to arrange the time. You can also choose one with the link below.',
  mayMove: 'The attached file adds the time to your calendar. You can move or cancel it with the link below.',
  declineFee: 'If you decline it, you pay {amount} for the diagnosis.',
  workStopped: 'We have stopped the work. You can collect your device.',
  earlierStands: 'We are going on with the quote that you approved before.',
  declineKeepsEarlier: 'If you decline it, the quote that you approved before stands.',
  declineIsFree: 'If you decline it, you pay nothing.',
  outcome: {
    repair: 'We have repaired the item under warranty.',
    replacement: 'We are replacing the item with a new one.',
    refund: 'We are refunding the item, so there is no need to collect it.',
    rejection: 'We cannot accept the claim, for the reason below. If you disagree, reply to this message.',
  },
  service: 'Service',
  time: 'Time',
  device: 'Device',
  item: 'Item',
  serial: 'Serial number',
  newSerial: 'New serial number',
  condition: 'Condition',
  accessories: 'Accessories',
  remedyBy: 'Remedy by',
  answer: 'Approve or decline',
  follow: 'Follow the job',
};

const ro: typeof en = {
  callsBack: 'Te sunăm ca să stabilim ora. O poți alege și tu, din linkul de mai jos.',
  mayMove: 'Fișierul atașat adaugă ora în calendarul tău. O poți muta sau anula din linkul de mai jos.',
  declineFee: 'Dacă îl refuzi, plătești {amount} pentru diagnosticare.',
  workStopped: 'Am oprit lucrarea. Poți veni după aparat.',
  earlierStands: 'Continuăm după devizul pe care l-ai aprobat anterior.',
  declineKeepsEarlier: 'Dacă îl refuzi, rămâne valabil devizul aprobat anterior.',
  declineIsFree: 'Dacă îl refuzi, nu plătești nimic.',
  outcome: {
    repair: 'Am reparat produsul în garanție.',
    replacement: 'Înlocuim produsul cu unul nou.',
    refund: 'Îți restituim banii pentru produs, așa că nu mai este nevoie să vii după el.',
    rejection:
      'Nu putem accepta solicitarea, din motivul de mai jos. Dacă nu ești de acord, răspunde la acest mesaj.',
  },
  service: 'Serviciu',
  time: 'Ora',
  device: 'Aparat',
  item: 'Produs',
  serial: 'Serie',
  newSerial: 'Seria nouă',
  condition: 'Stare',
  accessories: 'Accesorii',
  remedyBy: 'Termen de remediere',
  answer: 'Aprobă sau refuză',
  follow: 'Urmărește lucrarea',
};

export const JOB_TEXTS = { en: { opening: openingEn, rest: en }, ro: { opening: openingRo, rest: ro } };
