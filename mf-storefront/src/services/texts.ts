import { defineTexts } from '@rigshop/ui/define-texts';

const en = {
  lead: 'Repairs, upgrades and builds, done in our own workshop. You pay when the work is finished.',
  none: ['No services found', 'Please check back later.'],
  why: 'Why choose us',
  reasons: {
    technicians: ['Certified technicians', 'Your PC is worked on by the people who build ours.'],
    speed: ['Quick turnaround', 'Most jobs are finished in 24-48 hours.'],
    warranty: [
      'Warranty',
      'Our work is covered for {{repairWarrantyDays}}, and new parts by their own warranty.',
    ],
    pricing: [
      'Transparent pricing',
      'You hear the price before we start, and nothing is added without your word.',
    ],
  },
  process: 'How it goes',
  steps: [
    ['Diagnostics', 'We find the cause and tell you what it costs to put right.'],
    ['Repair or build', 'We do the work that you approved.'],
    ['Quality check', 'We test it under load before it leaves the bench.'],
    ['Delivery or pickup', 'Collect it from the shop, or have it sent to you.'],
  ],
  schedule: 'Schedule service',
  scheduled: 'Service scheduled',
  ask: 'Contact us for details',
  expect: 'What to expect',
  expectations: [
    'We contact you to arrange the time.',
    'You approve the price before any work begins.',
    'Most jobs are finished in 24-48 hours.',
    'You pay at the store, once the work is done.',
  ],
  book: 'How to book',
  ways: {
    online: ['Online', 'Schedule it on this page. It takes a minute and costs nothing.'],
    phone: ['By phone', 'Call us during opening hours.\n{{phone}}'],
    appointment: ['Schedule an appointment', 'Write to us with a time that suits you.'],
    visit: ['Visit the store', 'Bring it in.\n{{address}}'],
  },
  confirm: [
    'Schedule this service',
    'It goes in your cart at no charge. You pay at the store, after the work.',
  ],
  confirmButton: 'Confirm',
} as const;

const ro = {
  lead: 'Reparații, upgrade-uri și asamblări, făcute în atelierul nostru. Plătești când lucrarea este gata.',
  none: ['Nu am găsit niciun serviciu', 'Te rugăm să revii mai târziu.'],
  why: 'De ce să ne alegi',
  reasons: {
    technicians: ['Tehnicieni certificați', 'De PC-ul tău se ocupă cei care le construiesc pe ale noastre.'],
    speed: ['Termene scurte', 'Cele mai multe lucrări sunt gata în 24-48 de ore.'],
    warranty: ['Garanție', 'Manopera are garanție {{repairWarrantyDays}}, iar piesele noi au garanția lor.'],
    pricing: ['Prețuri transparente', 'Afli prețul înainte să începem și nu adăugăm nimic fără acordul tău.'],
  },
  process: 'Cum decurge',
  steps: [
    ['Diagnosticare', 'Găsim cauza și îți spunem cât costă rezolvarea.'],
    ['Reparație sau asamblare', 'Facem lucrarea pe care ai aprobat-o.'],
    ['Controlul calității', 'Testăm totul în sarcină înainte să plece de pe banc.'],
    ['Livrare sau ridicare', 'Îl ridici din magazin sau ți-l trimitem.'],
  ],
  schedule: 'Programează serviciul',
  scheduled: 'Serviciu programat',
  ask: 'Cere detalii',
  expect: 'La ce să te aștepți',
  expectations: [
    'Te contactăm ca să stabilim ora.',
    'Aprobi prețul înainte să începem lucrul.',
    'Cele mai multe lucrări sunt gata în 24-48 de ore.',
    'Plătești în magazin, după ce lucrarea este gata.',
  ],
  book: 'Cum te programezi',
  ways: {
    online: ['Online', 'Programează-te din această pagină. Durează un minut și nu costă nimic.'],
    phone: ['La telefon', 'Sună-ne în timpul programului.\n{{phone}}'],
    appointment: ['Cu o oră stabilită', 'Scrie-ne când ți-ar conveni să vii.'],
    visit: ['În magazin', 'Adu-l direct la noi.\n{{address}}'],
  },
  confirm: [
    'Programezi acest serviciu',
    'Îl punem în coș fără niciun cost. Plătești în magazin, după lucrare.',
  ],
  confirmButton: 'Confirmă',
} as const;

export const useServiceText = defineTexts({ en, ro });
