import { defineTexts } from '@rigshop/ui/define-texts';

const en = {
  title: 'IT services for businesses',
  lead: 'From ten office PCs to a whole gaming venue: we plan it, build it and keep it running. Every job starts with a quote.',
  request: 'Request a quote',
  quote: 'Get a quote',
  call: 'Call now',
  offers: {
    infrastructure: [
      'IT infrastructure',
      'The network, servers and desks that your team works on.',
      [
        'Wired and Wi-Fi networks',
        'Servers and shared storage',
        'Workstations, set up and ready',
        'Backups that are tested',
      ],
    ],
    managed: [
      'Managed IT',
      'An IT department, without hiring one.',
      ['Help for your staff', 'Updates and monitoring', 'Security and access', 'Regular maintenance'],
    ],
    training: [
      'Training',
      'Short, practical sessions at your office.',
      ['Everyday security', 'Office and collaboration tools', 'Hardware upkeep', 'Linux from the start'],
    ],
    gaming: [
      'Gaming infrastructure',
      'Venues, clubs and tournament stages.',
      ['Fleets of identical PCs', 'Low-latency networks', 'Streaming desks', 'Support during events'],
    ],
    software: [
      'Custom software',
      'Tools that fit the way you work.',
      [
        'Internal web applications',
        'Links between your systems',
        'Automation of routine work',
        'Upkeep after launch',
      ],
    ],
  },
  why: 'Why choose us',
  reasons: {
    expertise: ['Expertise', 'We build and repair computers every day, so we know how they fail.'],
    availability: ['Availability', 'You have one contact, and response times agreed in writing.'],
    partnership: ['Partnership', 'We recommend what you need now, and plan for what you will need next.'],
  },
  closing: [
    'Tell us what you need',
    'Describe the job in a few lines, and we will come back with questions and a quote.',
  ],
  contact: 'Contact us',
} as const;

const ro = {
  title: 'Servicii IT pentru firme',
  lead: 'De la zece PC-uri de birou la o sală de gaming întreagă: proiectăm, construim și întreținem. Fiecare lucrare începe cu o ofertă.',
  request: 'Solicită o ofertă',
  quote: 'Cere ofertă',
  call: 'Sună acum',
  offers: {
    infrastructure: [
      'Infrastructură IT',
      'Rețeaua, serverele și stațiile pe care lucrează echipa ta.',
      [
        'Rețele pe cablu și Wi-Fi',
        'Servere și stocare partajată',
        'Stații de lucru gata configurate',
        'Copii de siguranță testate',
      ],
    ],
    managed: [
      'Administrare IT',
      'Un departament IT, fără să îl angajezi.',
      [
        'Asistență pentru angajați',
        'Actualizări și monitorizare',
        'Securitate și acces',
        'Mentenanță periodică',
      ],
    ],
    training: [
      'Instruire',
      'Cursuri scurte și practice, la sediul tău.',
      [
        'Securitatea de zi cu zi',
        'Aplicații de birou și colaborare',
        'Întreținerea echipamentelor',
        'Linux de la zero',
      ],
    ],
    gaming: [
      'Infrastructură de gaming',
      'Săli, cluburi și scene de turneu.',
      [
        'Flote de PC-uri identice',
        'Rețele cu latență mică',
        'Pupitre de streaming',
        'Asistență la evenimente',
      ],
    ],
    software: [
      'Software la comandă',
      'Unelte croite pe felul în care lucrezi.',
      [
        'Aplicații web interne',
        'Integrări între sistemele tale',
        'Automatizarea muncii de rutină',
        'Întreținere după lansare',
      ],
    ],
  },
  why: 'De ce să ne alegi',
  reasons: {
    expertise: ['Experiență', 'Construim și reparăm calculatoare în fiecare zi, așa că știm cum se strică.'],
    availability: [
      'Disponibilitate',
      'Ai o singură persoană de contact și timpi de răspuns stabiliți în scris.',
    ],
    partnership: ['Parteneriat', 'Îți recomandăm ce îți trebuie acum și planificăm ce îți va trebui.'],
  },
  closing: [
    'Spune-ne ce îți trebuie',
    'Descrie lucrarea în câteva rânduri, iar noi revenim cu întrebări și cu o ofertă.',
  ],
  contact: 'Contactează-ne',
} as const;

export const useBusinessText = defineTexts({ en, ro });
