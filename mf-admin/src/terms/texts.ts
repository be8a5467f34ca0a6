import { defineTexts } from '@rigshop/ui/define-texts';

export const useText = defineTexts({
  en: {
    title: 'Payment terms',
    none: 'This company pays before its goods leave.',
    give: 'Give payment terms',
    giveByCui: 'Terms for a company',
    byCuiText: 'A company that has not ordered yet is listed from its first order.',
    change: 'Change the terms',
    end: 'End the terms',
    endText:
      'Nothing more leaves on terms, even an order that is already on them. What has left keeps its due date.',
    saved: 'The terms are saved.',
    ended: 'The terms have ended.',
    days: 'Days to pay',
    daysCount_one: '{{count}} day',
    daysCount_other: '{{count}} days',
    longDays:
      'Between companies, more than 60 days must be expressly agreed. Keep that agreement in writing.',
    limit: 'Credit limit',
    limitField: 'Credit limit (lei)',
    used: 'Unpaid on terms',
    available: 'Left of the limit',
    formText: 'No order goes on terms by itself, since anyone can type a CUI. Staff choose each one.',
    grant: 'Let it leave on terms',
    grantText:
      'The goods can leave with {{amount}} unpaid, and the invoice is due {{days}} after that. Anyone can type a CUI, so make sure that {{company}} did order this.',
    granted: 'The order can leave on terms.',
    aboveLimit:
      'The {{amount}} of this order are more than what is left of the limit. Take a part now, or ask the owner to raise it.',
    late: 'This company is late with {{amount}}.',
    waits: 'It leaves unpaid, and is due {{days}} after that.',
    termsEnded: 'The company has no terms any more, so this order cannot leave until it is paid.',
    dueOn: 'Due on {{day}}.',
    revoke: 'Take it off terms',
    revoked: 'The order is paid before it leaves.',
  },
  ro: {
    title: 'Plata la termen',
    none: 'Firma plătește înainte să plece marfa.',
    give: 'Acordă plata la termen',
    giveByCui: 'Termen pentru o firmă',
    byCuiText: 'O firmă care nu a comandat încă apare în listă de la prima comandă.',
    change: 'Modifică termenul',
    end: 'Retrage termenul',
    endText:
      'Nu mai pleacă nimic cu plata la termen, nici comenzile deja aprobate. Ce a plecat își păstrează scadența.',
    saved: 'Termenul a fost salvat.',
    ended: 'Termenul a fost retras.',
    days: 'Termen de plată (zile)',
    daysCount_one: '{{count}} zi',
    daysCount_few: '{{count}} zile',
    daysCount_other: '{{count}} de zile',
    longDays:
      'Între firme, un termen de peste 60 de zile trebuie convenit expres. Păstrează acordul în scris.',
    limit: 'Limită de credit',
    limitField: 'Limită de credit (lei)',
    used: 'Neachitat, la termen',
    available: 'Rămas din limită',
    formText:
      'Nicio comandă nu trece singură la termen, fiindcă oricine poate scrie un CUI. Echipa o aprobă pe fiecare.',
    grant: 'Aprobă plata la termen',
    grantText:
      'Marfa poate pleca cu {{amount}} de plată, iar factura este scadentă la {{days}} după aceea. Oricine poate scrie un CUI, așa că asigură-te că {{company}} chiar a comandat.',
    granted: 'Comanda poate pleca cu plata la termen.',
    aboveLimit:
      'Suma de {{amount}} depășește ce a rămas din limită. Încasează acum o parte sau cere-i proprietarului să o mărească.',
    late: 'Firma are restanțe de {{amount}}.',
    waits: 'Pleacă neplătită și este scadentă la {{days}} după aceea.',
    termsEnded: 'Firma nu mai are plata la termen, așa că această comandă pleacă doar după ce este plătită.',
    dueOn: 'Scadentă pe {{day}}.',
    revoke: 'Renunță la termen',
    revoked: 'Comanda se plătește înainte să plece.',
  },
} as const);
