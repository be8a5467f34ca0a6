import { defineTexts } from '@rigshop/service-kit/texts';
import { SHARED_TEXTS } from '../pdf/letterhead-view';

export const texts = defineTexts({
  en: {
    ...SHARED_TEXTS.en,
    title: 'Warranty certificate',
    seller: 'Seller and guarantor',
    start: 'Cover starts on',
    period: 'Period',
    from: 'from {{day}}',
    until: 'Valid until',
    check: 'Check the warranty online',
    fromDelivery:
      'Until the handover is recorded, the dates count from the order. Cover runs from the day on which you receive the goods.',
    months_one: '{{count}} month',
    months_other: '{{count}} months',
    days_one: '{{count}} day',
    days_other: '{{count}} days',
    calendarDays_one: '{{count}} calendar day',
    calendarDays_other: '{{count}} calendar days',
    years_one: '{{count}}',
    years_other: '{{count}}',
    ownMonths_one: 'ours: {{count}}',
    ownMonths_other: 'ours: {{count}}',
    byLaw: 'by law',
    legalTitle: {
      product: 'The legal guarantee',
      service: 'The legal guarantee of parts sold',
    },
    legal:
      'The seller answers for two years from delivery for any lack of conformity of the goods (Emergency Ordinance 140/2021). You are entitled, free of charge, to a repair or a replacement within {{remedy}} of your notice or, failing those, to a lower price or an end to the contract. Goods that fail in the first 30 days are replaced.{{extension}} The commercial warranty in this certificate does not affect these rights.',
    extension: ' If you choose a repair, the legal guarantee grows by {{months}}.',
    coverTitle: 'What the warranty covers',
    cover: {
      product:
        "Hardware defects and malfunctions, with free diagnostics, repairs and replacement of components. It does not cover physical damage or normal wear. The products' average service life, in years, is {{years}}.",
      service:
        'Our work: if the fault that we worked on returns, we diagnose it and redo the work free of charge. It does not cover physical damage or normal wear.',
    },
    claimTitle: 'How to claim',
    claim:
      'Tell us the order number, #{{id}}, and the fault, then bring or send the item to our workshop: {{contact}}. The time for the remedy is agreed in writing, and time spent in repair extends the warranty.',
  },
  ro: {
    ...SHARED_TEXTS.ro,
    title: 'Certificat de garanție',
    seller: 'Vânzător și garant',
    start: 'Garanția începe la',
    period: 'Perioadă',
    from: 'de la {{day}}',
    until: 'Valabilă până la',
    check: 'Verifică garanția online',
    fromDelivery:
      'Până înregistrăm predarea, termenele sunt socotite de la data comenzii. Ele curg din ziua în care primești produsele.',
    months_one: '{{count}} lună',
    months_few: '{{count}} luni',
    months_other: '{{count}} de luni',
    days_one: '{{count}} zi',
    days_few: '{{count}} zile',
    days_other: '{{count}} de zile',
    calendarDays_one: '{{count}} zi calendaristică',
    calendarDays_few: '{{count}} zile calendaristice',
    calendarDays_other: '{{count}} de zile calendaristice',
    years_one: '{{count}} an',
    years_few: '{{count}} ani',
    years_other: '{{count}} de ani',
    ownMonths_one: 'comercială: {{count}} lună',
    ownMonths_few: 'comercială: {{count}} luni',
    ownMonths_other: 'comercială: {{count}} de luni',
    byLaw: 'garanție legală',
    legalTitle: {
      product: 'Garanția legală',
      service: 'Garanția legală a pieselor vândute',
    },
    legal:
      'Vânzătorul răspunde timp de doi ani de la livrare pentru orice neconformitate a bunurilor (OUG 140/2021). Ai dreptul, fără costuri, la reparație sau înlocuire în cel mult {{remedy}} de la anunț, iar dacă acestea nu sunt posibile, la reducerea prețului sau la încetarea contractului. Un bun care se defectează în primele 30 de zile se înlocuiește.{{extension}} Garanția comercială din acest certificat nu îți afectează aceste drepturi.',
    extension: ' Dacă alegi reparația, garanția legală se prelungește cu {{months}}.',
    coverTitle: 'Ce acoperă garanția',
    cover: {
      product:
        'Defectele și disfuncționalitățile hardware, cu diagnosticare, reparație și înlocuirea componentelor gratuite. Nu acoperă deteriorările fizice și uzura normală. Durata medie de utilizare a produselor este de {{years}}.',
      service:
        'Manopera: dacă problema la care am lucrat reapare, diagnosticarea și refacerea lucrării sunt gratuite. Nu acoperă deteriorările fizice și uzura normală.',
    },
    claimTitle: 'Cum o soliciți',
    claim:
      'Anunță-ne cu numărul comenzii, #{{id}}, și descrie defectul, apoi adu sau trimite produsul la service: {{contact}}. Termenul de remediere se stabilește în scris, iar timpul petrecut în service prelungește garanția.',
  },
});
